"""The chance of each card, and how many turns are left to meet it."""

from paizhuo.core.cards import JOKERS, PACK
from paizhuo.games.qixing.rules import SEATS
from paizhuo.games.qixing.view import View

OPPONENTS = SEATS - 1
_DISCARDED_SHARE = 0.7
"""Of the natural cards that opponents draw. They keep a joker, or win on it."""
_HOARDING = 0.6
"""The share of an opponent's discards that were chances to keep a joker instead."""
_TURNS_TO_FIRST_WIN = 5
_UNCLAIMED_SHARE = 0.75
"""Of discards, those that one frozen hand does not win on."""


class Odds:
    def __init__(self, view: View) -> None:
        unseen = view.unseen()
        total = max(1, unseen.total())
        sifted = sum(len(player.discards) for player in view.players) - len(view.me.discards)
        self.copies = unseen
        self.draw = {card: unseen[card] / total for card in PACK}
        """The chance of drawing each card in one turn."""
        self.payments = {
            card: chance * OPPONENTS * (1 + _DISCARDED_SHARE) for card, chance in self.draw.items()
        }
        """How many payments a wait on each card collects in one round of the table."""
        for joker in JOKERS:
            self.draw[joker] = unseen[joker] / (total + _HOARDING * sifted)
            self.payments[joker] = self.draw[joker] * OPPONENTS
        self.rounds = view.stock / SEATS
        """How long a frozen hand has to collect."""
        if not view.rules.blood_flow:
            self.rounds = min(self.rounds, _TURNS_TO_FIRST_WIN)
        self.turns = self.rounds * _share_of_draws(view) * SEATS
        """How many draws this seat has left to build with."""


def _share_of_draws(view: View) -> float:
    """Play resumes after a winner, so the further a seat is from there the more it is skipped."""
    assert view.seat is not None
    frozen = [seat for seat, player in enumerate(view.players) if player.frozen]
    reached = [
        _UNCLAIMED_SHARE ** sum((seat - winner - 1) % SEATS for winner in frozen)
        for seat in range(SEATS)
    ]
    return reached[view.seat] / sum(reached)
