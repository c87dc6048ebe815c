"""提示: the expert's top choices for the open prompt. Each press points at the next."""

from typing import Any

from PySide6.QtCore import QObject, Signal

from paizhuo.bots.coach import Choice
from paizhuo.bots.worker import Request, Worker
from paizhuo.core.chance import stream
from paizhuo.core.moves import Action
from paizhuo_desktop.coach.errand import Errand
from paizhuo_desktop.coach.strip import Advice, Strip, advice_for
from paizhuo_desktop.language import translate
from paizhuo_desktop.table.presenter import Presenter


class Hints(QObject):
    pointed = Signal(str)
    """The presenter has lifted other pieces; with the advice in words."""
    excused = Signal(str)

    def __init__(self, strip: Strip, presenter: Presenter[Any], worker: Worker | None) -> None:
        """Without a `worker` there is no coach, and only the presenter's plain hints."""
        super().__init__(strip)
        self._strip, self._presenter, self._worker = strip, presenter, worker
        self._errand = Errand(self, self._hear, self._give_up)
        self._choices: tuple[Choice, ...] = ()
        self._pointed = -1
        self.on_show = False
        strip.pressed.connect(self._point)

    def press(self) -> None:
        presenter = self._presenter
        if not presenter.in_control:
            self.excused.emit(translate("refusal", "It is not your turn yet"))
        elif self._worker and not self._choices:
            if not self._errand.running:
                chance = stream(0, "hint", presenter.update.hand, presenter.update.prompt)
                request = Request(presenter.game.id, "expert", presenter.view, chance)
                self._errand.await_(self._worker.hint(request))
            self.on_show = True
            self.draw()
        elif actions := self._actions():
            self._point((self._pointed + 1) % len(actions))

    def hide(self) -> None:
        """The next press starts from the best choice again."""
        self._errand.cancel()
        self._pointed, self.on_show = -1, False
        self.draw()

    def forget(self) -> None:
        self._choices = ()
        self.hide()

    def draw(self) -> None:
        thinking = [Advice(translate("coach", "The coach is thinking…"))] * self._errand.running
        self._strip.show((self._advice() or thinking) if self.on_show else [])

    def _advice(self) -> list[Advice]:
        return [
            advice_for(self._presenter, choice, str(index + 1), index == self._pointed)
            for index, choice in enumerate(self._choices)
        ]

    def _actions(self) -> list[Action]:
        """After the expert's choices come the other plays."""
        name, best = self._presenter.action_name, [choice.action for choice in self._choices]
        offered = set(map(name, best))
        return best + [each for each in self._presenter.plain_hints() if name(each) not in offered]

    def _hear(self, choices: tuple[Choice, ...]) -> None:
        self._choices = choices
        self._point(0)

    def _give_up(self) -> None:
        self.hide()
        self.excused.emit(translate("coach", "The coach could not answer. Please ask again."))

    def _point(self, index: int) -> None:
        if self._errand.running:
            return
        action = self._actions()[index]
        self._pointed, self.on_show = index, True
        self._presenter.point_at(action)
        self.draw()
        reasons = self._advice()[index].lines if index < len(self._choices) else ()
        self.pointed.emit(", ".join((self._presenter.action_name(action), *reasons)))
