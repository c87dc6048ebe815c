"""What part of a hand is worth if its free places are filled from certain suits.

Worths here are utilities: see `utility`.
"""

from collections.abc import Sequence

from paizhuo.bots.qixing.odds import Odds
from paizhuo.bots.qixing.shapes import COUNTS, JOKER, KINDS, Shapes, rank_of, slot
from paizhuo.core.cards import JOKERS, PACK, SUITS

_COLOURS = ("dh", "cs")
SUIT_CHOICES = (*SUITS, *_COLOURS, SUITS)
_BOLDNESS = 0.5
"""Below 1, so that a remote chance of a vast amount does not decide every hand."""
_IMPATIENCE = (0.0, 1.2, 1.6, 2.0, 2.4, 2.8, 3.2, 3.6)
"""By free places: a card that is due n times more is worth n / (n + this) of having it."""
_CARDS_OF = [[card for card in PACK if rank_of(card) == rank] for rank in KINDS]

Chance = tuple[float, float]
"""A worth, and the chance of reaching it in one turn."""


def utility(amount: float) -> float:
    return float(amount**_BOLDNESS)


def amount_for(worth: float) -> float:
    return float(worth ** (1 / _BOLDNESS))


def worth_of_waiting(chances: list[Chance], free: int, turns: float) -> float:
    """Wait for one of the chances, and let pass those that are worth less than waiting on."""
    if turns <= free - 1:
        return 0.0
    gained, worth = 0.0, 0.0
    weight = _IMPATIENCE[free] / (turns - free + 1)
    for reached, chance in sorted(chances, reverse=True):
        if reached <= worth:
            break
        gained += reached * chance
        weight += chance
        worth = gained / weight
    return worth


class Builder:
    """Values shapes whose natural cards, held or to come, are all in the given suits."""

    def __init__(self, shapes: Shapes, odds: Odds, suits: str, cards: Sequence[str]) -> None:
        self.suits = suits
        self.worths: dict[int, float] = {}
        self._shapes = shapes
        self._turns = odds.turns
        self._rounds = odds.rounds
        self._draw = [0.0] * slot(len(KINDS), 0)
        self._payments = [(0.0, 0.0, 0.0)] * len(self._draw)
        self.cards_of = [[card for card in alike if self.takes(card)] for alike in _CARDS_OF]
        held = [rank_of(card) for card in cards if self.takes(card)]
        for rank in KINDS:
            self._stock_up(odds, rank, held.count(rank))

    def takes(self, card: str) -> bool:
        return card in JOKERS or card[-1] in self.suits

    def worth(self, shape: int, free: int) -> float:
        known = self.worths.get(shape)
        if known is None:
            if free:
                draw = self._draw
                chances = [
                    (self.worth(grown, free - 1), draw[place])
                    for _, place, grown in self._shapes.growths(shape)
                    if draw[place]
                ]
                known = worth_of_waiting(chances, free, self._turns)
            else:
                known = utility(self.income(shape))
            self.worths[shape] = known
        return known

    def income(self, shape: int) -> float:
        """What seven cards would collect if they froze for the rest of the hand."""
        total, payments = 0.0, self._payments
        for place, mixed, one_colour, one_suit in self._shapes.waits(shape):
            off_colour, in_colour, in_suit = payments[place]
            total += mixed * off_colour + one_colour * in_colour + one_suit * in_suit
        return total * self._rounds

    def _stock_up(self, odds: Odds, rank: int, held: int) -> None:
        """Each card that a shape has beyond those held is one fewer left to draw or win on."""
        wanted = self.cards_of[rank]
        colour = next((pair for pair in _COLOURS if self.suits in pair), "")
        own_class = 2 if len(self.suits) == 1 else 1 if colour else 0
        others = [0.0, 0.0, 0.0]
        if rank != JOKER:
            for card in _CARDS_OF[rank]:
                if card not in wanted:
                    others[card[-1] in colour] += odds.payments[card]
        copies = sum(odds.copies[card] for card in wanted)
        draw = sum(odds.draw[card] for card in wanted)
        paid = sum(odds.payments[card] for card in wanted)
        for count in range(COUNTS // 2):
            share = min(1.0, max(0, copies + held - count) / copies) if copies else 0.0
            others[own_class] = paid * share
            self._draw[slot(rank, count)] = draw * share
            self._payments[slot(rank, count)] = (others[0], others[1], others[2])
