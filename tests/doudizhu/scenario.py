"""Hands of Dou Dizhu from a fixed deal, written the way a player would tell them."""

from paizhuo import Setup
from paizhuo.core.cards import PACK
from paizhuo.core.game import Deal
from tests.climbing.scenario import ClimbingScenario, stacked

# Decks, and the cards of each seat and then of the kitty.
_TABLES = {"seven_star": (2, (25, 25, 25, 25, 8)), "classic": (1, (17, 17, 17, 3))}


def fixed_deal(*hands, kitty="", first=0, preset="seven_star"):
    """`hands` are by seat. What is short or left out is filled from the rest of the deck.

    Each redeal has other cards, and is opened by the next seat.
    """
    decks, sizes = _TABLES[preset]
    seats = len(sizes) - 1
    named = (*hands, *[""] * (seats - len(hands)), kitty)
    redeals = (stacked(PACK * decks, [""] * len(sizes), sizes, seed) for seed in (1, 2))
    cards = sum(redeals, stacked(PACK * decks, named, sizes))
    return Deal(first, cards, ((first + 1) % seats, (first + 2) % seats))


class Scenario(ClimbingScenario):
    """A real table at its first bid."""

    def __init__(self, *hands, kitty="", first=0, preset="seven_star"):
        super().__init__(Setup.of("doudizhu", preset))
        self.start(fixed_deal(*hands, kitty=kitty, first=first, preset=preset))
