"""The expert's study of a 510K turn."""

from collections.abc import Iterator

from paizhuo.bots.climbing.study import ClimbingStudy, Method
from paizhuo.bots.study import Reason
from paizhuo.bots.turn import Turn
from paizhuo.bots.wushik.laws import outlook_of
from paizhuo.bots.wushik.reasons import reasons_from_points
from paizhuo.core.moves import Action
from paizhuo.games.wushik.state import View

METHOD = Method(budget=1_200_000, trust=0.3, least_judged=50)


class WushikStudy(ClimbingStudy):
    trifle = 5.0

    def __init__(self, turn: Turn[View]) -> None:
        super().__init__(outlook_of(turn.view), turn, METHOD, stake=1)
        self._view = turn.view

    def own_reasons(self, action: Action) -> Iterator[Reason]:
        return reasons_from_points(self._view, action)
