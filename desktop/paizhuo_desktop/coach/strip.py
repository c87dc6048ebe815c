"""The coach's cards, side by side across the top of the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtWidgets import QWidget

from paizhuo.bots import reason_codes
from paizhuo.bots.coach import Choice
from paizhuo_desktop.art.ink import Ink
from paizhuo_desktop.art.palette import BRASS, INK, PAPER, VERMILION, downward, faded
from paizhuo_desktop.art.picture import Look, in_words
from paizhuo_desktop.language import brief, translate
from paizhuo_desktop.table.presenter import Presenter
from paizhuo_desktop.table.view import TableView
from paizhuo_desktop.widgets.buttons import PaintedButton

_WIDTH, _HEIGHT, _PITCH, _MIDDLE = 500, 122, 514, 126
_BROWN = "#4A3718"


@dataclass(frozen=True)
class Advice:
    headline: str
    lines: tuple[str, ...] = ()
    aside: str = ""
    seal: str = ""
    look: Look | None = None
    lit: bool = False
    progress: float | None = None


def about(points: float) -> str:
    """As precise as an estimate deserves."""
    return brief(round(abs(points))) if abs(points) >= 10 else f"{abs(points):.1f}"


def advice_for(presenter: Presenter[Any], choice: Choice, seal: str, lit: bool) -> Advice:
    sentences, cards = reason_codes(presenter.game.id), choice.action.cards
    lines = tuple(
        translate("advice", sentences[reason.code]).format(*map(brief, reason.numbers))
        for reason in choice.reasons
    )
    sign = "−" if round(choice.points, 1) < 0 else "+"
    return Advice(
        presenter.action_name(choice.action),
        tuple(line[:1].upper() + line[1:] for line in lines),
        f"≈ {sign}{about(choice.points)}",
        seal,
        presenter.look_of(cards[0]) if len(cards) == 1 else None,
        lit,
    )


class AdviceCard(PaintedButton):
    padding = 8
    guarded = False
    advice = Advice("")

    def face_size(self) -> tuple[float, float]:
        return _WIDTH, _HEIGHT

    def paint_face(self, ink: Ink, face: QRectF) -> None:
        advice, left, right = self.advice, 18.0, face.right() - 18
        ink.shadow(face, 16, blur=6, drop=2, alpha=170)
        paper = ("#FFF3C6", "#F9E2A0") if advice.lit else PAPER
        edge = (VERMILION, 4.0) if advice.lit else (BRASS, 1.5)
        ink.box(face.adjusted(1, 1, -1, -1), 16, downward(0, _HEIGHT, *paper), *edge)
        if advice.seal:
            ink.seal(advice.seal, QRectF(14, 11, 38, 38), 24)
            left = 62
        taken = ink.text(advice.aside, right, 30, 22, _BROWN, "right", fit=150)
        ink.text(advice.headline, left, 30, 27, INK, "left", fit=right - left - taken - 12)
        if advice.look:
            advice.look.paint_at(ink, 15, 57, 36)
        for line, y in zip(advice.lines, (68, 98), strict=False):
            ink.text(line, left, y, 22, _BROWN, "left", bold=False, fit=right - left)
        if advice.progress is not None:
            ink.line(left, 100, right, 100, faded(_BROWN, 60), 10)
            ink.line(left, 100, left + (right - left) * advice.progress, 100, VERMILION, 10)
        self.paint_attention(ink, face, 16)


class Strip(QObject):
    pressed = Signal(int)

    def __init__(self, screen: QWidget, view: TableView) -> None:
        super().__init__(screen)
        self._screen, self._view = screen, view
        self._cards: list[AdviceCard] = []

    def show(self, advice: Sequence[Advice]) -> None:
        zoom = self._view.table.lens.zoom
        while len(self._cards) < len(advice):
            self._cards.append(AdviceCard(f"advice{len(self._cards)}", "", zoom, self._screen))
            self._cards[-1].clicked.connect(partial(self._press, len(self._cards) - 1))
        for card in self._cards[len(advice) :]:
            if card.hasFocus():
                self._screen.setFocus()
            card.hide()
        for index, (card, each) in enumerate(zip(self._cards, advice, strict=False)):
            card.advice, card.zoom = each, zoom
            expected = translate("coach", "≈ gives the points to expect by the end of the hand")
            card.setToolTip(expected * each.aside.startswith("≈"))
            card.setText(in_words(each.headline, *each.lines, each.aside))
            across = (index - (len(advice) - 1) / 2) * _PITCH
            card.centre_on(self._view.width() / zoom / 2 + across, _MIDDLE)
            card.show()
            card.update()

    def _press(self, index: int, _checked: bool = False) -> None:
        self.pressed.emit(index)
