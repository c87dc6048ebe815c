"""The kinds of winning hand that are worth steering for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from paizhuo.bots.kawuxing.distance import (
    ANY_FORM,
    OUT_OF_REACH,
    SETS,
    Form,
    Gap,
    gap_to_pairs,
    gap_to_sets,
)
from paizhuo.bots.kawuxing.packed import BAMBOO, DOTS, DRAGONS

_NO_WAY: Gap = (OUT_OF_REACH, 0, 0)
_NO_RUNS = Form(runs=False)
_ONE_SUIT = {DOTS: Form(only_suit=0), BAMBOO: Form(only_suit=1)}
_DRAGONS_AFTER_MELDS = tuple(Form(least_dragons=tiles) for tiles in (8, 5, 2, 0))


class Plan(NamedTuple):
    gap: Callable[[int, int, int], Gap]
    """From the concealed tiles, the declared kinds and the kinds that must not be discarded."""
    detour: int
    """How many more tiles than the nearest plan it may lack and still be weighed."""
    farthest: int = 3
    """The most that it may lack in all: each tile more makes the search several times longer."""


def _any_sets(tiles: int, melds: int, stuck: int) -> Gap:
    return gap_to_sets(tiles, SETS - melds.bit_count(), ANY_FORM, stuck)


def _seven_pairs(tiles: int, melds: int, stuck: int) -> Gap:
    return _NO_WAY if melds else gap_to_pairs(tiles, stuck)


def _all_triplets(tiles: int, melds: int, stuck: int) -> Gap:
    return gap_to_sets(tiles, SETS - melds.bit_count(), _NO_RUNS, stuck)


def _pure(suit: int, tiles: int, melds: int, stuck: int) -> Gap:
    if melds & ~suit:
        return _NO_WAY
    return gap_to_sets(tiles, SETS - melds.bit_count(), _ONE_SUIT[suit], stuck)


def _dragons(tiles: int, melds: int, stuck: int) -> Gap:
    form = _DRAGONS_AFTER_MELDS[(melds & DRAGONS).bit_count()]
    return gap_to_sets(tiles, SETS - melds.bit_count(), form, stuck)


ANY_SETS = Plan(_any_sets, detour=1)
SEVEN_PAIRS = Plan(_seven_pairs, detour=1)
PLANS = (
    ANY_SETS,
    SEVEN_PAIRS,
    Plan(_all_triplets, detour=1),
    Plan(partial(_pure, DOTS), detour=2, farthest=4),
    Plan(partial(_pure, BAMBOO), detour=2, farthest=4),
    Plan(_dragons, detour=2),
)
