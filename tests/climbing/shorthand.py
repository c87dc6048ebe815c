"""Cards by rank alone, for where suits do not matter."""

from collections import Counter

from paizhuo.core.cards import parse_cards

LETTERS = "3456789TJQKA2sb"
"""Low to high; `s` and `b` are the small and the big joker."""
_NAMES = {"T": "10", "s": "SJ", "b": "BJ"}


def cards(text):
    """`333 TT b` in suits that make `5TK` a mixed one, or `=5s 10s Ks` for exactly those cards."""
    if text.startswith("="):
        return parse_cards(text[1:])
    copies, found = Counter(), []
    for letter in text.replace(" ", ""):
        suit = "" if letter in "sb" else "dchs"[(LETTERS.index(letter) + copies[letter]) % 4]
        found.append(_NAMES.get(letter, letter) + suit)
        copies[letter] += 1
    return tuple(found)


def letters(hand):
    """The other way round, low to high."""
    named = ({"SJ": "s", "BJ": "b"}.get(card, card[0].replace("1", "T")) for card in hand)
    return "".join(sorted(named, key=LETTERS.index))
