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
        self.turns = view.stock / SEATS
        if not view.rules.blood_flow:
            self.turns = min(self.turns, _TURNS_TO_FIRST_WIN)
