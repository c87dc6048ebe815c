"""Hands are tuples in which equal cards are interchangeable."""

from collections.abc import Iterable


def without(cards: Iterable[str], taken: Iterable[str]) -> tuple[str, ...]:
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)


def contains(cards: Iterable[str], wanted: Iterable[str]) -> bool:
    try:
        without(cards, wanted)
    except ValueError:
        return False
    return True
