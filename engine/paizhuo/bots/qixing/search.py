"""What each choice of cards to keep is worth, over all the hands that they could become."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from paizhuo.bots.qixing.building import SUIT_CHOICES, Builder, amount_for, worth_of_waiting
from paizhuo.bots.qixing.odds import Odds
from paizhuo.bots.qixing.shapes import COUNTS, ONE, shape_of, shapes_for
from paizhuo.core.cards import JOKERS, SUITS
from paizhuo.core.multiset import without
from paizhuo.games.qixing.rules import HAND_SIZE, TREASURE, Rules

_MOST_FREE = 4
_BUDGET = 700
"""Shapes to value for one decision."""
_COST = (0, 0, 30, 150, 400)
"""Roughly how many shapes it takes to value a core, by its free places."""
_WIDTH_DELAY = 0.3
"""For each suit allowed: cores of mixed suits are many and cheap, so they are looked at later."""
_TREASURE_HASTE = 0.5
_BREADTH_SHARE = 0.001
"""Of two hands with the same best plan, the one with more other plans is better."""
_FALLBACK_SHARE = 0.15
"""A hand that builds while it waits can still freeze if the better cards do not come."""


class _Core(NamedTuple):
    """Cards to build on; the others in the hand only keep their places."""

    order: float
    cards: tuple[str, ...]
    shape: int
    free: int
    builder: Builder


class Search:
    def __init__(self, rules: Rules, odds: Odds, cards: Sequence[str], bomb: Sequence[str]) -> None:
        self._odds = odds
        self._shapes = shapes_for(rules)
        self._cards = cards
        choices = SUIT_CHOICES if rules.blood_flow else (SUITS,)
        self._builders = [Builder(self._shapes, odds, suits, cards) for suits in choices]
        fixed = [*bomb, *[card for card in cards if card in JOKERS]][:HAND_SIZE]
        cores = (core for builder in self._builders for core in self._cores(builder, fixed))
        self._valued: list[tuple[int, int, float, list[tuple[str, float]]]] = []
        spent = 0
        for core in sorted(cores, key=lambda core: core.order):
            if core.free <= 1 or spent + _COST[core.free] <= _BUDGET:
                worth = core.builder.worth(core.shape, core.free)
                steps = list(self._next_steps(core))
                self._valued.append((self._members(core.cards), core.free, worth, steps))
                spent = sum(len(builder.worths) for builder in self._builders)

    def income(self, kept: Sequence[str]) -> float:
        """What these seven cards would collect, frozen, from the rest of the stock."""
        fitting = (each for each in self._builders if all(map(each.takes, kept)))
        return max(builder.income(shape_of(kept)) for builder in fitting)

    def worth(self, kept: Sequence[str], bomb: Sequence[str] = ()) -> float:
        """In base stakes, for a hand that has yet to freeze and must keep the bomb."""
        allowed, needed = self._members(kept), self._members(bomb)
        frozen, nearest = 0.0, HAND_SIZE
        best_after: dict[str, float] = {}
        most = breadth = 0.0
        for members, free, worth, steps in self._valued:
            if members & ~allowed or needed & ~members:
                continue
            breadth += worth
            if not free:
                frozen = max(frozen, worth)
            elif worth > most:
                most, nearest = worth, free
            for card, reached in steps:
                if reached > best_after.get(card, 0.0):
                    best_after[card] = reached
        chances = [(reached, self._odds.draw[card]) for card, reached in best_after.items()]
        building = max(most, worth_of_waiting(chances, nearest, self._odds.turns))
        building += _BREADTH_SHARE * breadth
        return amount_for(max(frozen, building + _FALLBACK_SHARE * min(frozen, building)))

    def _members(self, cards: Sequence[str]) -> int:
        """A bit for each card. Of two alike the first comes first, so a subset has one spelling."""
        members = 0
        for card in cards:
            place = self._cards.index(card)
            while members >> place & 1:
                place = self._cards.index(card, place + 1)
            members |= 1 << place
        return members

    def _cores(self, builder: Builder, fixed: Sequence[str]) -> Iterator[_Core]:
        if not all(map(builder.takes, fixed)):
            return
        optional = [card for card in without(self._cards, fixed) if builder.takes(card)]
        places = HAND_SIZE - len(fixed)
        for free in range(min(_MOST_FREE, places) + 1):
            seen = set()
            for chosen in combinations(optional, places - free):
                cards = (*fixed, *chosen)
                shape = shape_of(cards)
                if chosen not in seen and self._shapes.fits(shape):
                    seen.add(chosen)
                    treasures = shape // ONE[TREASURE] % COUNTS
                    order = free + _WIDTH_DELAY * len(builder.suits) - _TREASURE_HASTE * treasures
                    yield _Core(order, cards, shape, free, builder)

    def _next_steps(self, core: _Core) -> Iterator[tuple[str, float]]:
        """What the core would be worth with each card that helps it."""
        if core.free:
            for rank, _, grown in self._shapes.growths(core.shape):
                if worth := core.builder.worths.get(grown):
                    for card in core.builder.cards_of[rank]:
                        yield card, worth
