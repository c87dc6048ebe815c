"""Bidding by what the hand's plan costs and by its top cards, without the kitty."""

from paizhuo.bots.climbing.kernel.counts import held
from paizhuo.bots.climbing.kernel.plans import Planner
from paizhuo.core.moves import PASS, Action
from paizhuo.games.climbing.ranks import BIG_JOKER, SMALL_JOKER, TWO
from paizhuo.games.doudizhu.legality import ALL_BIDS
from paizhuo.games.doudizhu.rules import Rules

_CONTROL = {"classic": 18, "seven_star": 0}
"""What a two takes off the cost, and a joker twice. Among so many bombs they add nothing."""
_DEAREST = {
    ("classic", "shuffled"): (-2, -22, -42),
    ("classic", "clumped"): (-155, -185, -210),
    ("seven_star", "shuffled"): (5, -15, -30),
    ("seven_star", "clumped"): (-190, -210, -230),
}
"""For a bid of 1, 2 and 3. At about the first, a landlord breaks even in self-play.

In clumped seven-star that is at the second, which alone would throw in three deals of four.
"""


def points_for(rules: Rules, planner: Planner, hand: int) -> int:
    controls = held(hand, TWO) + 2 * (held(hand, SMALL_JOKER) + held(hand, BIG_JOKER))
    cost = planner.plan(hand) - _CONTROL[rules.game] * controls
    return sum(cost <= dearest for dearest in _DEAREST[rules.game, rules.deal])


def bid_over(highest: int, points: int) -> Action:
    return ALL_BIDS[points - 1] if points > highest else PASS
