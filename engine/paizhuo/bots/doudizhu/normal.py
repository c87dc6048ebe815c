"""The `normal` bot: the move that leaves the best planned hand."""

from paizhuo.bots.climbing.planning import Planner
from paizhuo.bots.climbing.shortlist import shortlist
from paizhuo.bots.turn import Turn
from paizhuo.core.moves import PASS, Action
from paizhuo.core.multiset import without
from paizhuo.games.climbing.plays import Play
from paizhuo.games.climbing.ranks import KING
from paizhuo.games.climbing.trick import top_move
from paizhuo.games.doudizhu.state import View

_BOMB = 12.0
_PLAYING = 6.0
_FEW_CARDS = 5


def normal_bot(turn: Turn[View]) -> Action:
    view = turn.view
    planner = Planner(view.ladder, _worth)
    if view.phase == "bid":
        return turn.legal[0] if planner.plan(view.hand).worth > 0 else PASS
    plays, top = shortlist(view), top_move(view.trick)
    if not plays:
        return PASS
    worth, cards = max(
        (planner.plan(rest).worth if (rest := without(view.hand, cards)) else float("inf"), cards)
        for _, cards in plays
    )
    if top and len(cards) < len(view.hand):
        if view.landlord not in (view.seat, top.seat):
            return PASS
        urgent = view.cards_left[top.seat] <= _FEW_CARDS
        if not urgent and worth + _PLAYING < planner.plan(view.hand).worth:
            return PASS
    return Action("play", cards)


def _worth(play: Play) -> float:
    return _BOMB + play.size if play.is_bomb else play.rank - KING
