"""Tiles packed into one integer, a hex digit a kind, so that a draw is an addition.

A set of kinds is packed the same way, with one of each.
"""

from collections.abc import Iterable
from functools import lru_cache

from paizhuo.core.tiles import KINDS

DIGIT = 4
FULL_DIGIT = (1 << DIGIT) - 1
ONE = {tile: 1 << DIGIT * index for index, tile in enumerate(KINDS)}
EVERY_KIND = sum(ONE.values())
DOTS, BAMBOO, DRAGONS = (
    FULL_DIGIT * sum(one for tile, one in ONE.items() if tile[1] == suit) for suit in "psz"
)
SUIT_WIDTH = DOTS.bit_length()


def pack(tiles: Iterable[str]) -> int:
    return sum(ONE[tile] for tile in tiles)


@lru_cache(maxsize=8192)
def each(kinds: int) -> tuple[int, ...]:
    """One tile of each kind in the set."""
    return tuple(one for one in ONE.values() if kinds & one)


def held(hand: int) -> int:
    """The kinds of which the hand has any."""
    return (hand | hand >> 1 | hand >> 2) & EVERY_KIND


def paired(hand: int) -> int:
    """The kinds of which it has two or more."""
    return (hand >> 1 | hand >> 2) & EVERY_KIND


def tripled(hand: int) -> int:
    """The kinds of which it has exactly three."""
    return hand & hand >> 1 & EVERY_KIND


def quadrupled(hand: int) -> int:
    return hand >> 2 & EVERY_KIND
