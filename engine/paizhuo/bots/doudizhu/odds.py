"""Card counting that knows of the shown kitty, and that a clumped deal keeps ranks together."""

from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from math import comb, prod

from paizhuo.bots.climbing.odds import Odds, chance_of_at_least
from paizhuo.games.climbing.ranks import SMALL_JOKER, count_ranks
from paizhuo.games.doudizhu.state import View

_CLUMP_PULL = 1.0
"""Two cards of a rank share a packet about half of the time, which is pull / (1 + pull)."""


@lru_cache(maxsize=1 << 15)
def clumped_chance_of_at_least(wanted: int, copies: int, drawn: int, among: int) -> float:
    """As `chance_of_at_least`, by Pólya's urn: each copy pulls the next one to its own hand."""

    def ways(share: float, cards: int) -> float:
        return prod(share + _CLUMP_PULL * earlier for earlier in range(cards))

    share = drawn / among if among else 0.0
    weights = {
        hit: comb(copies, hit) * ways(share, hit) * ways(1 - share, copies - hit)
        for hit in range(max(0, drawn + copies - among), min(copies, drawn) + 1)
    }
    return sum(weight for hit, weight in weights.items() if hit >= wanted) / sum(weights.values())


class DealOdds(Odds):
    def __init__(self, view: View, side: Collection[int]) -> None:
        super().__init__(view, side)
        self._clumped = view.rules.deal == "clumped"
        self._chance = clumped_chance_of_at_least if self._clumped else chance_of_at_least
        kitty, nothing = _kitty_in_hand(view), count_ranks(())
        self._shown = [
            kitty if s == view.landlord else nothing for s in range(len(view.cards_left))
        ]
        self._hidden = [unseen - shown for unseen, shown in zip(self.unseen, kitty, strict=True)]
        self._among = sum(self._hidden)

    def _sets_by_rank(self, seat: int, width: int) -> list[float]:
        drawn = self._drawn(seat)
        return [
            self._chance(width - shown, copies, drawn, self._among) if shown < width else 1.0
            for shown, copies in zip(self._shown[seat], self._hidden, strict=True)
        ]

    def _any_from(self, seat: int, lowest: int) -> float:
        if any(self._shown[seat][lowest:]):
            return 1.0
        drawn = self._drawn(seat)
        # Clumps matter little to the last card or two, where this chance decides the hand.
        if self._clumped and drawn > 2:
            return 1 - prod(1 - chance for chance in self._set_chances(seat, 1)[lowest:])
        return chance_of_at_least(1, sum(self._hidden[lowest:]), drawn, self._among)

    def _all_jokers(self, seat: int) -> float:
        missing = 2 * self._view.ladder.decks - sum(self._shown[seat][SMALL_JOKER:])
        return self._chance(
            missing, sum(self._hidden[SMALL_JOKER:]), self._drawn(seat), self._among
        )

    def _drawn(self, seat: int) -> int:
        return self._view.cards_left[seat] - sum(self._shown[seat])


def _kitty_in_hand(view: View) -> list[int]:
    """By rank, the cards of the kitty that another seat is sure to hold still."""
    if view.seat == view.landlord:
        return count_ranks(())
    moves = (move for trick in (*view.tricks, view.trick) for move in trick)
    played = Counter(card for move in moves if move.seat == view.landlord for card in move.cards)
    return count_ranks((Counter(view.kitty) - played).elements())
