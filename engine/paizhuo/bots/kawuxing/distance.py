"""How far a hand is from winning, and which tiles bring it closer.

Each suit is solved alone, once, for every share of the hand that it might supply. A share is
numbered `2 * sets + pairs`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from paizhuo.bots.kawuxing.packed import (
    DIGIT,
    DOTS,
    EVERY_KIND,
    FULL_DIGIT,
    ONE,
    SUIT_WIDTH,
    paired,
    quadrupled,
)
from paizhuo.core.tiles import COPIES, DRAGONS

SETS = 4
OUT_OF_REACH = 99

_PAIRS = 7
_PAIR, _SET = 1, 2
_SHARE_SIZES = bytes(3 * sets + 2 * pairs for sets in range(SETS + 1) for pairs in (0, 1))
_SHARES = range(len(_SHARE_SIZES))
_SHARES_WITH = {0: _SHARES, _PAIR: _SHARES[1::2], _SET: _SHARES[2:]}
_SUIT_KINDS = EVERY_KIND & DOTS
_ONES = tuple(ONE.values())


class Form(NamedTuple):
    """Limits on a hand of four sets and a pair."""

    runs: bool = True
    only_suit: int | None = None
    """0 for dots, 1 for bamboo."""
    least_dragons: int = 0


ANY_FORM = Form()

Gap = tuple[int, int, int]
"""How many tiles a win lacks, the kinds that lessen that, and the kinds that it can spare."""


class _Suit(NamedTuple):
    """By share."""

    missing: bytes
    marks: tuple[int, ...]
    """The useful kinds, and one bit higher the spare ones."""


_EMPTY_SUIT = _Suit(_SHARE_SIZES, tuple(_SUIT_KINDS if share else 0 for share in _SHARES))


def distance(counts: Sequence[int], melds: int = 0) -> int:
    """Exchanges needed to be ready (shanten): 0 is ready and -1 a win.

    Two or more steps from a win, it may count on a fifth copy of a tile.
    """
    row = bytes(counts)
    dots, dot_pairs = _summary(row[:9])
    bamboo, bamboo_pairs = _summary(row[9:18])
    dragons, dragon_pairs = _summary(row[18:])
    missing = _best_splits(dots, bamboo, dragons, SETS - melds, ANY_FORM)[0]
    if missing == 1 and COPIES in row:
        hand = sum(map(mul, row, _ONES))
        missing += not gap_to_sets(hand, SETS - melds)[1] & ~quadrupled(hand)
    if not melds:
        missing = min(missing, _PAIRS - dot_pairs - bamboo_pairs - dragon_pairs)
    return missing - 1


def gap_to_sets(hand: int, sets: int, form: Form = ANY_FORM, stuck: int = 0) -> Gap:
    """To `sets` more sets and a pair that use every tile of the `stuck` kinds."""
    runs = form.runs
    dots, dot_marks = _suit(hand & DOTS, runs, stuck & DOTS)
    bamboo, bamboo_marks = _suit(hand >> SUIT_WIDTH & DOTS, runs, stuck >> SUIT_WIDTH & DOTS)
    dragons, dragon_marks = _suit(hand >> 2 * SUIT_WIDTH, False, stuck >> 2 * SUIT_WIDTH)
    missing, splits = _best_splits(dots, bamboo, dragons, sets, form)
    marks = 0
    for first, second, third in splits:
        marks |= (dragon_marks[third] << SUIT_WIDTH | bamboo_marks[second]) << SUIT_WIDTH
        marks |= dot_marks[first]
    return missing, marks & EVERY_KIND, marks >> 1 & EVERY_KIND


def gap_to_pairs(hand: int, stuck: int = 0) -> Gap:
    """To seven pairs that use every tile of the `stuck` kinds."""
    missing = _PAIRS - paired(hand).bit_count() - quadrupled(hand).bit_count()
    odd = hand & EVERY_KIND
    if (odd & stuck).bit_count() > missing:
        return OUT_OF_REACH, 0, 0
    return missing, odd, odd & ~stuck


@lru_cache(maxsize=65536)
def _summary(counts: bytes) -> tuple[bytes, int]:
    """Of one suit: the tiles missing by share, and its pairs."""
    table = _suit(sum(map(mul, counts, _ONES)), len(counts) > len(DRAGONS), 0)
    return table.missing, sum(count // 2 for count in counts)


@lru_cache(maxsize=32768)
def _best_splits(
    dots: bytes, bamboo: bytes, dragons: bytes, sets: int, form: Form
) -> tuple[int, tuple[tuple[int, int, int], ...]]:
    """The fewest tiles missing, and each way to share the hand among the suits for that."""
    splits = _splits(sets, form)
    missing = [dots[first] + bamboo[second] + dragons[third] for first, second, third in splits]
    fewest = min(missing, default=OUT_OF_REACH)
    if fewest >= OUT_OF_REACH:
        return OUT_OF_REACH, ()
    return fewest, tuple(split for split, n in zip(splits, missing, strict=True) if n == fewest)


@lru_cache(maxsize=256)
def _splits(sets: int, form: Form) -> tuple[tuple[int, int, int], ...]:
    whole = sets * _SET + _PAIR
    shares = range(whole + 1)
    splits = ((a, b, whole - a - b) for a in shares for b in shares if a + b <= whole)
    return tuple(
        split
        for split in splits
        if sum(share % _SET for share in split) == 1
        and _SHARE_SIZES[split[2]] >= form.least_dragons
        and (form.only_suit is None or split[form.only_suit] == whole)
    )


@lru_cache(maxsize=32768)
def _suit(tiles: int, runs: bool, stuck: int) -> _Suit:
    if not tiles:
        return _EMPTY_SUIT
    missing = [OUT_OF_REACH] * len(_SHARES)
    marks = [0] * len(_SHARES)
    for used, group, lacks, mark in _uses_of_lowest(tiles, runs, stuck):
        rest_missing, rest_marks = _suit(tiles - used, runs, stuck)
        for share in _SHARES_WITH[group]:
            total = rest_missing[share - group] + lacks
            if total < missing[share]:
                missing[share], marks[share] = total, rest_marks[share - group] | mark
            elif total == missing[share]:
                marks[share] |= rest_marks[share - group] | mark
    return _Suit(bytes(missing), tuple(marks))


def _uses_of_lowest(tiles: int, runs: bool, stuck: int) -> Iterator[tuple[int, int, int, int]]:
    """The tiles taken, the group that they begin, how many tiles that lacks, and its marks."""
    low = 1 << ((tiles & -tiles).bit_length() - 1) // DIGIT * DIGIT
    copies = tiles // low & FULL_DIGIT
    if not low & stuck:
        yield low, 0, 0, low << 1
    for group, size in ((_PAIR, 2), (_SET, 3)):
        for taken in range(1, min(copies, size) + 1):
            yield taken * low, group, size - taken, low if taken < size else 0
    if not runs:
        return
    below, second, third = low >> DIGIT, low << DIGIT, low << 2 * DIGIT
    yield low, _SET, 2, (below >> DIGIT | below | second | third) & _SUIT_KINDS
    if has_second := tiles & second * FULL_DIGIT:
        yield low + second, _SET, 1, (below | third) & _SUIT_KINDS
    if tiles & third * FULL_DIGIT:
        yield low + third, _SET, 1, second
        if has_second:
            yield low + second + third, _SET, 0, 0
