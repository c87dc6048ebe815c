"""What the cards kept in hand are worth, in points of margin. Self-play tuned the weights."""

from collections.abc import Sequence
from math import prod

from paizhuo.bots.climbing.odds import Odds
from paizhuo.bots.climbing.planning import Planner
from paizhuo.bots.wushik.seats import Seats
from paizhuo.games.climbing.plays import FIVE_TEN_KING, Play
from paizhuo.games.climbing.ranks import BIG_JOKER, RANK_OF
from paizhuo.games.wushik.rules import DECK, HAND_SIZE, POINTS, points_in
from paizhuo.games.wushik.state import View

_SINGLE_BURDEN = 18.0
_PAIR_BURDEN = 15.0
_TRIPLE_BURDEN = 10.0
_RUN_BURDEN = 8.5
"""What the lowest play of each kind costs to be rid of."""
_HEIGHT = 13.0
"""What the highest set gains on the lowest, by being easier to follow with."""
_SINGLE_CONTROL = 13.0
_PAIR_CONTROL = 12.0
_TRIPLE_CONTROL = 8.4
"""What a set gains by being sure to hold."""
_FIVE_TEN_KING = 30.0
_BOMB = 43.0
_BOMB_CONTROL = 48.0
"""What a 5-10-K and a larger bomb are worth, and what either gains by being sure to hold."""
_SPENT_BOMB_SHARE = 0.75
"""What is left of a bomb's worth when there are no more points to catch."""
_LAST_CHANCE_SHARE = 0.05
"""The same, when an opponent may end the hand before it is used."""
_POINTS_BROUGHT_HOME = 0.41
_POINTS_IN_A_BOMB = 1.3
"""For each point in a plain play, and in a bomb, that is sure to hold."""
_POINT_IN_RESERVE = 0.63
"""Early on a point in hand is an asset: it can wait for a trick that its side is winning."""
_LATE_POINT_BURDEN = 1.9
"""For each point in hand, by the time that the opponents have run out of cards."""
_FORFEIT_FACTOR = 1.5
"""Points left over weigh more when the other side also gains them."""
_BOMBING_A_DASH = 0.81
"""The chance that an opponent with a bomb spends it on a player who is running out."""

_POINTS_OF_RANK = {RANK_OF[card]: points for card, points in POINTS.items()}
_ALL_POINTS = points_in(DECK)
_SET_BURDENS = (_SINGLE_BURDEN, _PAIR_BURDEN, _TRIPLE_BURDEN)
_SET_CONTROLS = (_SINGLE_CONTROL, _PAIR_CONTROL, _TRIPLE_CONTROL)


class Valuation:
    def __init__(self, view: View, seats: Seats, odds: Odds) -> None:
        self._odds, self._opponents = odds, seats.opponents
        opposing_cards = sum(view.cards_left[seat] for seat in seats.opponents)
        lateness = max(0.0, 1 - opposing_cards / HAND_SIZE)
        forfeit = _FORFEIT_FACTOR if view.rules.left_points == "to_opponents" else 1.0
        self._point_burden = _LATE_POINT_BURDEN * lateness * forfeit - _POINT_IN_RESERVE
        to_catch = sum(_POINTS_OF_RANK[rank] * n for rank, n in enumerate(odds.unseen))
        plenty = min(1.0, 2 * to_catch / _ALL_POINTS)
        self._bomb_share = _SPENT_BOMB_SHARE + (1 - _SPENT_BOMB_SHARE) * plenty
        self._bomb_share *= 1 - (1 - _LAST_CHANCE_SHARE) * lateness
        self._dash_holds: dict[Play, float] = {}
        self._planner = Planner(view.ladder, self._play_worth)

    def of(self, hand: Sequence[str]) -> tuple[float, float]:
        """The hand's worth, and its chance of running out unstopped once it has the lead."""
        plan = self._planner.plan(hand)
        holds = sorted(map(self._holds_in_a_dash, plan.plays))
        # The weakest play goes last, where it need not hold.
        return plan.worth - self._point_burden * points_in(hand), prod(holds[1:])

    def _holds_in_a_dash(self, play: Play) -> float:
        if play not in self._dash_holds:
            self._dash_holds[play] = self._odds.holds(play, self._opponents, _BOMBING_A_DASH)
        return self._dash_holds[play]

    def _play_worth(self, play: Play) -> float:
        holds = self._odds.holds(play, self._opponents, bombing=play.is_bomb)
        points = (_POINTS_IN_A_BOMB if play.is_bomb else _POINTS_BROUGHT_HOME) * _points_of(play)
        if play.is_bomb:
            base = _FIVE_TEN_KING if play.kind == "mixed_510k" else _BOMB
            return points * holds + self._bomb_share * (base + _BOMB_CONTROL * holds)
        if play.links > 1:
            return points * holds - _RUN_BURDEN
        control, burden = _SET_CONTROLS[play.width - 1], _SET_BURDENS[play.width - 1]
        height = _HEIGHT * play.rank / BIG_JOKER
        return (points + control) * holds + height - burden


def _points_of(play: Play) -> int:
    if play.kind == "mixed_510k":
        return sum(_POINTS_OF_RANK[rank] for rank in FIVE_TEN_KING)
    ranks = range(play.rank, play.rank + play.links)
    return play.width * sum(_POINTS_OF_RANK[rank] for rank in ranks)
