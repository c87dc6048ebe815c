"""Hands of 510K from a fixed deal, written the way a player would tell them."""

from collections import Counter
from itertools import islice

from paizhuo import Setup
from paizhuo.core.cards import PACK, parse_cards
from paizhuo.core.chance import shuffled, stream
from paizhuo.core.game import Deal
from paizhuo.games.climbing.ranks import sort_cards
from tests.scenario import BaseScenario


def fixed_deal(*hands, first=0):
    """`hands` are by seat. One that is short or left out is filled from the rest of the deck."""
    named = [parse_cards(hand) for hand in (*hands, "", "", "", "")[:4]]
    assert max(map(len, named)) <= 27, "a hand has 27 cards"
    left = Counter(PACK * 2)
    left.subtract(sum(named, ()))
    assert min(left.values()) >= 0, "a card is named more than twice"
    rest = iter(shuffled(left.elements(), stream(0, "deck")))
    return Deal(first, sum(((*hand, *islice(rest, 27 - len(hand))) for hand in named), ()))


class Scenario(BaseScenario):
    """A real table at its first prompt. Keywords other than `first` are house rules."""

    def __init__(self, *hands, first=0, **rules):
        super().__init__(Setup.of("wushik", None, rules))
        self.deal(*hands, first=first)

    def deal(self, *hands, first=0):
        return self.start(fixed_deal(*hands, first=first))

    def cut_to(self, *hands):
        """Skip to an ending: the seats hold only these cards, and nobody has taken a point."""
        held = tuple(sort_cards(parse_cards(hand)) for hand in hands)
        self.table.state = self.table.state.but(hands=held)
        return self

    def all_pass(self):
        """Until the trick is taken."""
        while self.view().trick:
            self.play_default()
        return self

    @property
    def outcome(self):
        return self.table.state.outcome


def ending(*hands, first=0, **rules):
    """The last cards of all four seats, with `first` to lead."""
    return Scenario(*hands, first=first, **rules).cut_to(*hands)
