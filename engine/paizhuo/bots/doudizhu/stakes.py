"""Whether a bomb pays: it raises what the side wins, and what it loses."""

from math import log, tanh

from paizhuo.bots.doudizhu.seats import Seats
from paizhuo.bots.doudizhu.valuation import Prospect
from paizhuo.bots.doudizhu.weights import WEIGHTS
from paizhuo.games.climbing.plays import Play
from paizhuo.games.doudizhu.scoring import raised
from paizhuo.games.doudizhu.state import View

_LOG_ODDS = {
    ("classic", True): (-0.8, -0.4, 0.6, 3.0, 0.5, 0.0),
    ("classic", False): (-1.2, -0.15, 0.25, 2.6, 0.85, -0.35),
    ("seven_star", True): (-0.7, -0.6, 0.8, 2.0, 1.0, 0.0),
    ("seven_star", False): (1.0, -0.3, 0.6, 2.0, 1.2, -0.6),
}
"""By game and for the landlord or not: the weights of `_signs`, as log odds of a win."""


def bomb_gain(view: View, seats: Seats, bomb: Play, kept: Prospect, holds: float) -> float:
    """What raising the stake is worth; minus infinity if losing as it stands would be cheaper."""
    signs = _signs(view, seats, kept, holds)
    weights = _LOG_ODDS[view.rules.game, seats.is_landlord]
    # The chance of winning less the chance of losing.
    edge = tanh(sum(sign * weight for sign, weight in zip(signs, weights, strict=True)) / 2)
    growth = raised(view.rules, view.multiplier, bomb) / view.multiplier
    if edge * growth < -1:
        return float("-inf")
    return WEIGHTS[view.rules.game].stake * edge * min(1.0, growth - 1)


def _signs(view: View, seats: Seats, kept: Prospect, holds: float) -> tuple[float, ...]:
    shortest_partner = min((view.cards_left[seat] for seat in seats.partners), default=1)
    cards = log(seats.shortest_opponent), log(shortest_partner)
    return 1.0, kept.losers, kept.winners, holds * kept.dash, *cards
