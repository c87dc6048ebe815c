"""Hands of 510K from a fixed deal, written the way a player would tell them."""

from paizhuo import Setup
from paizhuo.core.cards import PACK
from paizhuo.core.game import Deal
from tests.climbing.scenario import ClimbingScenario, stacked


def fixed_deal(*hands, first=0):
    """`hands` are by seat. One that is short or left out is filled from the rest of the deck."""
    return Deal(first, stacked(PACK * 2, (*hands, "", "", "", "")[:4], [27] * 4))


class Scenario(ClimbingScenario):
    """A real table at its first prompt. Keywords other than `first` are house rules."""

    def __init__(self, *hands, first=0, **rules):
        super().__init__(Setup.of("wushik", None, rules))
        self.deal(*hands, first=first)

    def deal(self, *hands, first=0):
        return self.start(fixed_deal(*hands, first=first))


def ending(*hands, first=0, **rules):
    """The last cards of all four seats, with `first` to lead."""
    return Scenario(*hands, first=first, **rules).cut_to(*hands)
