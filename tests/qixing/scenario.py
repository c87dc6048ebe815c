"""Hands of Qixing from a fixed deal, written the way a player would tell them."""

from collections import Counter
from itertools import combinations

from paizhuo import Setup
from paizhuo.core.cards import FACES, JOKERS, PACK, face_of, parse_cards
from paizhuo.core.chance import shuffled, stream
from paizhuo.core.game import Deal
from paizhuo.games.qixing.rules import Rules
from paizhuo.games.qixing.scoring import waits
from tests.scenario import BaseScenario

SEATS_MOVED = {"anticlockwise": 1, "across": 2, "clockwise": 3}


def fixed_deal(*hands, draws="", dealer=0, direction="across"):
    """`hands` are by seat and `draws` start the stock.

    A hand that is short or left out is filled with cards that give it no wait and no bomb.
    """
    named = [parse_cards(hand) for hand in (*hands, "", "", "", "")[:4]]
    assert max(map(len, named)) <= 7, "a hand has 7 cards"
    left = Counter((*PACK, *PACK, *JOKERS))
    left.subtract(sum(named, parse_cards(draws)))
    assert min(left.values()) >= 0, "a card is named more often than the deck has it"
    rest = list(shuffled(left.elements(), stream(0, "deck")))
    full = [_filled(hand, rest) for hand in named]
    dealt = sum(full[dealer:] + full[:dealer], ())
    return Deal(dealer, (*dealt, *parse_cards(draws), *rest), (SEATS_MOVED[direction] - 1,))


def _filled(hand, rest):
    """Takes single cards of new ranks out of `rest`. Only a hand rich in jokers may still wait."""
    new = set(FACES) - set(map(face_of, hand))
    singles = {face_of(card): card for card in rest if face_of(card) in new}
    fillers = list(combinations(singles.values(), 7 - len(hand)))
    filler = next((cards for cards in fillers if not waits(Rules(), hand + cards)), fillers[0])
    for card in filler:
        rest.remove(card)
    return hand + filler


class Scenario(BaseScenario):
    """A real table at its first prompt. Other keywords are house rules; `exchange` is off."""

    def __init__(self, *hands, draws="", dealer=0, direction="across", **rules):
        super().__init__(Setup.of("qixing", None, {"exchange": False} | rules))
        self.start(fixed_deal(*hands, draws=draws, dealer=dealer, direction=direction))

    def leave_in_stock(self, count):
        """Skip to an ending: only the next few cards are left to draw."""
        self.table.state = self.table.state.but(stock=self.table.state.stock[:count])
        return self

    def hand(self, seat):
        return Counter(self.view(seat).me.cards)

    @property
    def outcome(self):
        return self.table.state.outcome
