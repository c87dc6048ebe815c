"""The waits of a hand and their value: `waits` and `appraise` for packed tiles, but faster."""

from functools import lru_cache

from paizhuo.bots.kawuxing.distance import SETS, gap_to_sets
from paizhuo.bots.kawuxing.packed import (
    BAMBOO,
    DOTS,
    DRAGONS,
    EVERY_KIND,
    ONE,
    each,
    held,
    pack,
    quadrupled,
    tripled,
)
from paizhuo.games.kawuxing.rules import Rules

_FIVE_STAR_RUNS = {ONE[f"5{suit}"]: pack(number + suit for number in "456") for suit in "ps"}


Waits = tuple[tuple[int, int], ...]
"""Each wait and its pattern product."""


@lru_cache(maxsize=32768)
def valued_waits(rules: Rules, tiles: int, melds: int) -> Waits:
    missing, useful, _ = gap_to_sets(tiles, SETS - melds.bit_count())
    waits = as_sets = useful if missing == 1 else 0
    if not melds and (odd := tiles & EVERY_KIND).bit_count() == 1:
        waits |= odd
    return tuple(
        (one, _pattern_product(rules, tiles + one, melds, one, bool(one & as_sets)))
        for one in each(waits & ~quadrupled(tiles + 3 * melds))
    )


def _pattern_product(rules: Rules, tiles: int, melds: int, last: int, as_sets: bool) -> int:
    """`tiles` win, `last` among them; `as_sets` tells whether they read as sets and a pair."""
    everything = tiles | melds
    pure = 4 if everything & DOTS == everything or everything & BAMBOO == everything else 1
    product = _as_sets(rules, tiles, melds, last) if as_sets else 1
    if not melds and not tiles & EVERY_KIND:
        product = max(product, rules.seven_pairs << quadrupled(tiles).bit_count())
    return pure * product


def _as_sets(rules: Rules, tiles: int, melds: int, last: int) -> int:
    sets, kinds, triplets = SETS - melds.bit_count(), held(tiles), tripled(tiles)
    product = 1 if triplets.bit_count() < sets or kinds.bit_count() > sets + 1 else 2 if sets else 4
    run = _FIVE_STAR_RUNS.get(last)
    if run and kinds & run == run and not gap_to_sets(tiles - run, sets - 1)[0]:
        product = max(product, rules.five_star)
    if ((kinds | melds) & DRAGONS).bit_count() == 3:
        product *= 8 if ((triplets | melds) & DRAGONS).bit_count() == 3 else 4
    counted = EVERY_KIND if rules.channel == "full" else last
    hidden_fours = (quadrupled(tiles) & counted).bit_count()
    open_fours = (kinds & melds & counted).bit_count()
    return product << 2 * hidden_fours + open_fours
