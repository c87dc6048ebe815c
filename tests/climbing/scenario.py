"""What the scenarios of the climbing games share."""

from collections import Counter
from itertools import islice

from paizhuo.core.cards import parse_cards
from paizhuo.core.chance import shuffled, stream
from paizhuo.games.climbing.ranks import sort_cards
from tests.scenario import BaseScenario


def stacked(deck, blocks, sizes, seed=0):
    """The deck in blocks of these sizes, each starting with the cards that are named for it."""
    named = list(zip(map(parse_cards, blocks), sizes, strict=True))
    assert all(len(cards) <= size for cards, size in named), f"the sizes are {sizes}"
    left = Counter(deck)
    left.subtract(card for cards, _ in named for card in cards)
    assert min(left.values()) >= 0, "a card is named more often than the deck has it"
    rest = iter(shuffled(left.elements(), stream(seed, "deck")))
    return sum(((*cards, *islice(rest, size - len(cards))) for cards, size in named), ())


class ClimbingScenario(BaseScenario):
    def cut_to(self, *hands):
        """Skip to an ending: the seats hold only these cards, and nothing else has happened."""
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
