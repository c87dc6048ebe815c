"""The judge's questions about 510K."""

from typing import Annotated

from msgspec import Meta

from paizhuo.core.errors import InputError
from paizhuo.core.ledger import balances
from paizhuo.core.question import Question
from paizhuo.games.climbing.question import judge_play
from paizhuo.games.wushik.rules import DECK, SEATS, SIDES, Rules, ladder_of, points_in
from paizhuo.games.wushik.settlement import is_over, settle, taking

_Seat = Annotated[int, Meta(ge=0, lt=SEATS)]
_Points = Annotated[int, Meta(ge=0, multiple_of=5)]
_BySeat = Annotated[list[_Points], Meta(min_length=SEATS, max_length=SEATS)]


class PlayQuestion(Question[Rules]):
    play: str
    over: str | None = None

    def answer(self, rules: Rules) -> dict[str, object]:
        return judge_play(ladder_of(rules), self.play, self.over)


class SettleQuestion(Question[Rules]):
    out: list[_Seat]
    captured: _BySeat
    left: _BySeat

    def answer(self, rules: Rules) -> dict[str, object]:
        self._check()
        ledger = [*map(taking, range(SEATS), self.captured), *settle(rules, self.out, self.left)]
        net = balances(ledger, SEATS)
        return {"scores": [sum(net[seat] for seat in side) for side in SIDES]}

    def _check(self) -> None:
        if len(set(self.out)) < len(self.out):
            raise InputError("out names a seat twice")
        if not is_over(self.out):
            raise InputError("the hand is not over until both players of one side are out")
        if is_over(self.out[:-1]):
            raise InputError("out goes on past the end: it stops once both of one side are out")
        for seat in self.out:
            if self.left[seat]:
                raise InputError(f"seat {seat} is out, so it has no points left")
        total, in_deck = sum(self.captured) + sum(self.left), points_in(DECK)
        if total > in_deck:
            raise InputError(f"captured and left add up to {total}; the cards hold {in_deck}")


QUESTIONS: dict[str, type[Question[Rules]]] = {"play": PlayQuestion, "settle": SettleQuestion}
