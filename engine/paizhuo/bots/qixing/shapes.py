"""Hands by rank alone: how they can grow towards a pattern, and what their waits pay."""

from collections.abc import Iterable
from functools import lru_cache

from paizhuo.core.cards import PACK
from paizhuo.core.ledger import amount_of
from paizhuo.games.qixing.forms import RANKS, form_index
from paizhuo.games.qixing.rules import RANK_OF, TREASURE, Rules

JOKER = 0
"""The rank that stands for a joker."""
KINDS = (JOKER, *RANKS)
COUNTS = 16
"""A shape is an integer in this base, whose digits count the cards of each rank."""
ONE = tuple(COUNTS**rank for rank in KINDS)
_ONE_OF = {card: ONE[RANK_OF.get(card, JOKER)] for card in PACK}
ONE_COLOUR, ONE_SUIT = 4, 8
_JOKER_BONUS = {4: 4, 5: 8, 6: 8}
_ANY_WIN = 100
"""Where the first win ends the hand, being first matters and its value does not."""
_CACHED_SHAPES = 1 << 15

Growth = tuple[int, int, int]
"""A rank, its slot, and the shape with one more of it."""
Wait = tuple[int, int, int, int]
"""A slot, and the win's value in mixed colours, in one colour and in one suit."""


def rank_of(card: str) -> int:
    return RANK_OF.get(card, JOKER)


def shape_of(cards: Iterable[str]) -> int:
    return sum(map(_ONE_OF.__getitem__, cards))


def slot(rank: int, held: int) -> int:
    """Stands for the next card of a rank, given how many the shape has already."""
    return rank * COUNTS + held


class Shapes:
    """The scoring of one set of rules, without the breakdown that a search has no time for."""

    def __init__(self, rules: Rules) -> None:
        names_replace = rules.named_hands == "replace"
        self._rules = rules
        self._index = form_index(names_replace)
        self._values = [amount_of(form.factors(names_replace)) for form in self._index.forms]
        self.fits = lru_cache(_CACHED_SHAPES)(self._fits)
        self.growths = lru_cache(_CACHED_SHAPES)(self._growths)
        self.waits = lru_cache(_CACHED_SHAPES)(self._waits)
        self._worth = lru_cache(_CACHED_SHAPES)(self._worth_of_forms)

    def _fits(self, shape: int) -> bool:
        return bool(self._read(shape)[1])

    def _read(self, shape: int) -> tuple[list[int], int]:
        """The count of each rank, and the forms that have room for them all."""
        counts = [shape // one % COUNTS for one in ONE]
        fitting, room_for = -1, self._index.room_for
        for rank in RANKS:
            if counts[rank]:
                fitting &= room_for[rank][counts[rank]]
        return counts, fitting

    def _growths(self, shape: int) -> tuple[Growth, ...]:
        counts, fitting = self._read(shape)
        room_for = self._index.room_for
        ranks = (rank for rank in RANKS if fitting & room_for[rank][counts[rank] + 1])
        return tuple((r, slot(r, counts[r]), shape + ONE[r]) for r in (JOKER, *ranks))

    def _waits(self, shape: int) -> tuple[Wait, ...]:
        counts, fitting = self._read(shape)
        index, jokers, treasures = self._index, counts[JOKER], counts[TREASURE]
        found = [(slot(JOKER, jokers), *self._worth(fitting, jokers + 1, treasures))]
        for rank in RANKS:
            if forms := fitting & index.room_for[rank][counts[rank] + 1]:
                if not counts[rank]:
                    forms &= ~index.only_in_a_pair[rank]
                if forms:
                    worth = self._worth(forms, jokers, treasures + (rank == TREASURE))
                    found.append((slot(rank, counts[rank]), *worth))
        return tuple(found)

    def _worth_of_forms(self, fitting: int, jokers: int, treasures: int) -> tuple[int, int, int]:
        rules, index = self._rules, self._index
        mixed = suited = _JOKER_BONUS.get(jokers, 1) if rules.joker_bonus else 1
        families = 0
        for family in index.families.values():
            if forms := fitting & family:
                families += 1
                suited *= self._values[forms.bit_length() - 1]
                mixed *= self._values[(forms & index.any_suits).bit_length() - 1]
        if not families:
            return 0, 0, 0
        if not rules.blood_flow:
            return _ANY_WIN, _ANY_WIN, _ANY_WIN
        treasure = 1 << treasures * (families if rules.treasure == "per_pattern" else 1)
        cap = rules.cap or suited * ONE_SUIT
        return (
            min(cap, mixed) * treasure,
            min(cap, mixed * ONE_COLOUR) * treasure,
            min(cap, suited * ONE_SUIT) * treasure,
        )


@lru_cache(maxsize=2)
def shapes_for(rules: Rules) -> Shapes:
    return Shapes(rules)
