"""The `normal` bot: the move that does best by the trick and by the hand that it leaves."""

from paizhuo.bots.climbing.odds import Odds
from paizhuo.bots.climbing.shortlist import shortlist
from paizhuo.bots.turn import Turn
from paizhuo.bots.wushik.contest import Contest
from paizhuo.bots.wushik.seats import Seats
from paizhuo.bots.wushik.valuation import Valuation
from paizhuo.core.moves import PASS, Action
from paizhuo.core.multiset import without
from paizhuo.games.climbing.trick import Move
from paizhuo.games.wushik.state import View

_DASH = 34.0
"""What it is worth to have the lead and a hand that cannot be stopped."""
_LATER_LEAD = 0.56
"""The chance of getting the lead in time without taking this trick."""


def normal_bot(turn: Turn[View]) -> Action:
    view = turn.view
    plays = shortlist(view)
    if not plays:
        return PASS
    if last := next((cards for _, cards in plays if len(cards) == len(view.hand)), None):
        return Action("play", last)
    seats = Seats(view)
    odds = Odds(view, seats.side)
    valuation, contest = Valuation(view, seats, odds), Contest(view, seats, odds)

    def worth(move: Move) -> float:
        kept, dash = valuation.of(without(view.hand, move.cards))
        gain, lead = contest.after(move)
        return kept + gain + _DASH * dash * (lead + (1 - lead) * _LATER_LEAD)

    moves = [Move(seats.me)] if view.trick else []
    moves += (Move(seats.me, cards, play) for play, cards in plays)
    best = max(moves, key=worth)
    return Action("play", best.cards) if best.play else PASS
