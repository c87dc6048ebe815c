"""What the cards kept in hand are worth, and whether they can run out unstopped."""

from collections.abc import Sequence
from functools import cache
from math import prod
from typing import NamedTuple

from paizhuo.bots.climbing.odds import Odds
from paizhuo.bots.climbing.planning import Planner
from paizhuo.bots.doudizhu.seats import Seats
from paizhuo.bots.doudizhu.weights import WEIGHTS
from paizhuo.games.climbing.plays import SMALLEST_BOMB, Play
from paizhuo.games.climbing.ranks import BIG_JOKER
from paizhuo.games.doudizhu.state import View


class Prospect(NamedTuple):
    worth: float
    dash: float
    """The chance of running out unstopped, given the lead."""
    losers: float
    winners: float
    """How many of its plays should be beaten, and how many should hold."""


class Valuation:
    """It remembers its work, so make one for each decision."""

    def __init__(self, view: View, seats: Seats, odds: Odds) -> None:
        self._odds, self._opponents = odds, seats.opponents
        self._weights = WEIGHTS[view.rules.game]
        self._holds = cache(lambda play: odds.holds(play, seats.opponents))
        self._planner = Planner(view.ladder, self._play_worth)

    def of(self, hand: Sequence[str]) -> Prospect:
        plan = self._planner.plan(hand)
        holds = sorted(map(self._holds, plan.plays))
        # The weakest play goes last, where it need not hold.
        return Prospect(plan.worth, prod(holds[1:]), len(holds) - sum(holds), sum(holds))

    def _play_worth(self, play: Play) -> float:
        weights = self._weights
        if play.is_bomb:
            # Against one opponent at a time, or all but the largest bombs would look alike.
            holds = float(self._holds(play) ** (1 / len(self._opponents)))
            stars = weights.star * (play.size - SMALLEST_BOMB)
            return weights.bomb + stars + weights.bomb_control * holds
        holds = self._odds.holds(play, self._opponents, bombing=0)
        if play.links > 1:
            return weights.run_control * holds - weights.run_burden
        control = weights.single_control if play.width == 1 else weights.set_control
        burden = (weights.single_burden, weights.pair_burden, weights.triple_burden)[play.width - 1]
        return control * holds + weights.height * play.rank / BIG_JOKER - burden
