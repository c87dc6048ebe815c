"""The `normal` bot: it keeps the cards that belong together and takes its first win."""

from paizhuo.bots.turn import Turn
from paizhuo.core.moves import PASS, WIN, Action
from paizhuo.games.qixing.rules import RANK_OF
from paizhuo.games.qixing.view import View

_JOKER_WORTH = 100
_WORTH_BY_GAP = {0: 4, 1: 1}


def normal_bot(turn: Turn[View]) -> Action:
    legal = turn.legal
    if WIN in legal:
        return WIN
    if PASS in legal:
        return PASS
    ranks = [RANK_OF[card] for card in turn.view.me.cards if card in RANK_OF]

    def worth(card: str) -> int:
        if card not in RANK_OF:
            return _JOKER_WORTH
        return sum(_WORTH_BY_GAP.get(abs(rank - RANK_OF[card]), 0) for rank in ranks)

    partings = (action for action in legal if action.kind != "bomb")
    return min(partings, key=lambda action: sum(map(worth, action.cards)))
