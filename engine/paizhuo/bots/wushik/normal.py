"""The `normal` bot: the cheapest play, unless the trick is its partner's or not worth a bomb."""

from paizhuo.bots.turn import Turn
from paizhuo.core.moves import PASS, Action
from paizhuo.games.climbing.advice import hints
from paizhuo.games.climbing.plays import read_play
from paizhuo.games.climbing.trick import top_move
from paizhuo.games.wushik.rules import partner_of
from paizhuo.games.wushik.state import View

_PILE_WORTH_A_BOMB = 15
_NEARLY_OUT = 8


def normal_bot(turn: Turn[View]) -> Action:
    view, top = turn.view, top_move(turn.view.trick)
    cards = next(iter(hints(view.ladder, view.hand, view.to_beat)), ())
    play = read_play(view.ladder, cards)
    if play is None:
        return PASS
    if top and len(cards) < len(view.hand):
        urgent = view.pile >= _PILE_WORTH_A_BOMB or min(view.cards_left) <= _NEARLY_OUT
        if partner_of(top.seat) == view.seat or (play.is_bomb and not urgent):
            return PASS
    return Action("play", cards)
