"""Bidding by the worth of the hand, without the kitty."""

from paizhuo.core.moves import PASS, Action
from paizhuo.games.doudizhu.legality import ALL_BIDS
from paizhuo.games.doudizhu.state import View

_LEAST_WORTH = {
    ("classic", "shuffled"): (-18, -9, -2),
    ("classic", "clumped"): (42, 52, 62),
    ("seven_star", "shuffled"): (-38, -26, -16),
    ("seven_star", "clumped"): (11, 21, 27),
}
"""For a bid of 1, 2 and 3. Below the first, a landlord loses points in self-play."""


def bid_for(view: View, worth: float) -> Action:
    points = sum(worth >= least for least in _LEAST_WORTH[view.rules.game, view.rules.deal])
    return ALL_BIDS[points - 1] if points > view.bid else PASS
