"""The `normal` bot: the move that does best by the trick, the hand it leaves and the stake."""

from paizhuo.bots.climbing.shortlist import shortlist
from paizhuo.bots.doudizhu.bidding import bid_for
from paizhuo.bots.doudizhu.contest import Contest
from paizhuo.bots.doudizhu.odds import DealOdds
from paizhuo.bots.doudizhu.seats import Seats
from paizhuo.bots.doudizhu.stakes import bomb_gain
from paizhuo.bots.doudizhu.valuation import Valuation
from paizhuo.bots.doudizhu.weights import WEIGHTS
from paizhuo.bots.turn import Turn
from paizhuo.core.moves import PASS, Action
from paizhuo.core.multiset import without
from paizhuo.games.climbing.plays import Play
from paizhuo.games.climbing.search import Cards
from paizhuo.games.doudizhu.state import View

_LATER_LEAD = 0.5
"""The chance of getting the lead in time without taking this trick."""
_FINISH = 25.0
"""For starting a run to the finish now. Its chance is cubed, so that long shots get little."""
_SURE = 0.98
"""A run to the finish that is this likely to hold is taken before all else."""


def normal_bot(turn: Turn[View]) -> Action:
    view = turn.view
    if view.phase == "bid":
        seats = Seats(view)
        return bid_for(view, Valuation(view, seats, DealOdds(view, seats.side)).of(view.hand).worth)
    plays = shortlist(view)
    last = next((cards for _, cards in plays if len(cards) == len(view.hand)), None)
    cards = last or (_best(view, plays) if plays else ())
    return Action("play", cards) if cards else PASS


def _best(view: View, plays: list[tuple[Play, Cards]]) -> Cards:
    """No cards for a pass."""
    seats = Seats(view)
    odds = DealOdds(view, seats.side)
    valuation, contest = Valuation(view, seats, odds), Contest(view, seats, odds)
    dash = WEIGHTS[view.rules.game].dash

    def merit(move: tuple[Play | None, Cards]) -> tuple[bool, float]:
        play, cards = move
        kept = valuation.of(without(view.hand, cards))
        gain, lead = contest.after(play)
        holds = odds.holds(play, seats.opponents) if play else 0.0
        if play and play.is_bomb:
            gain += bomb_gain(view, seats, play, kept, holds)
        gain += dash * kept.dash * (lead + (1 - lead) * _LATER_LEAD)
        finish = holds * kept.dash
        return finish >= _SURE, kept.worth + gain + _FINISH * finish**3

    passes = [(None, ())] if view.trick else []
    return max([*passes, *plays], key=merit)[1]
