"""The result of a hand, and of a match."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, Qt

from paizhuo.core.ledger import places
from paizhuo_desktop.art.ink import Ink
from paizhuo_desktop.art.palette import BRASS, HIGHLIGHT, IVORY, QUIET, ROSE, faded
from paizhuo_desktop.art.picture import Look, Picture
from paizhuo_desktop.language import signed, translate
from paizhuo_desktop.table.presenter import Person, Presenter, ResultLine
from paizhuo_desktop.table.words import place_name
from paizhuo_desktop.widgets.buttons import Pill
from paizhuo_desktop.widgets.kit import Kit, Part
from paizhuo_desktop.widgets.sheet import Sheet

_RIGHT, _CENTRE = Qt.AlignmentFlag.AlignRight, Qt.AlignmentFlag.AlignHCenter


def _colour_of(points: int) -> str:
    return HIGHLIGHT if points > 0 else ROSE if points < 0 else QUIET


@dataclass(frozen=True)
class _SeatRow(Picture):
    """A player, their pieces in groups, and their points."""

    person: Person
    remark: str
    groups: Sequence[Sequence[Look]]
    points: int
    total: str
    won: bool
    width: float

    @property
    def size(self) -> tuple[float, float]:
        return self.width, 98

    def paint(self, ink: Ink) -> None:
        row, right = QRectF(1, 1, self.width - 2, 96), self.width - 20
        edge = faded(HIGHLIGHT, 200) if self.won else None
        ink.box(row, 14, faded(BRASS, 40) if self.won else faded("#000", 45), edge, 1.5)
        ink.avatar(self.person.avatar, 52, 49, 34)
        ink.text(self.person.name, 100, 32 if self.remark else 49, 26, IVORY, "left", fit=150)
        ink.text(self.remark, 100, 68, 22, HIGHLIGHT if self.won else QUIET, "left", fit=150)
        ink.text(signed(self.points), right, 34, 38, _colour_of(self.points), "right", fit=170)
        ink.text(self.total, right, 73, 20, QUIET, "right", bold=False, fit=170)
        self._paint_pieces(ink, 262, self.width - 262 - 200)

    def _paint_pieces(self, ink: Ink, x: float, room: float) -> None:
        count, gap = sum(map(len, self.groups)), 14
        if not count:
            return
        shape = next(look for group in self.groups for look in group).size
        width = 76 * shape[0] / shape[1]
        spare = room - (gap + width) * len(self.groups)
        step = min(width + 2, spare / max(1, count - len(self.groups)))
        for group in self.groups:
            for look in group:
                look.paint_at(ink, x, 10, width)
                x += step
            x += gap + width - step


class HandResultSheet(Sheet):
    panel_width = 1440
    dismissible = False

    def __init__(
        self,
        presenter: Presenter[Any],
        go_on: Callable[[], None],
        leave: Callable[[], None],
        resume: Callable[[], None] | None,
    ) -> None:
        """`resume` takes the seat back, if a bot has it."""
        super().__init__()
        self._presenter, self._go_on, self._leave, self._resume = presenter, go_on, leave, resume

    def title(self) -> str:
        return self._presenter.result().title

    def body(self, kit: Kit) -> Iterable[Part]:
        presenter = self._presenter
        result, update = presenter.result(), presenter.update
        scores = presenter.game.scores(presenter.setup.typed_rules(), update.ledger)
        assert update.outcome
        for each in result.seats:
            seat = each.seat
            total = translate("result", "Total {points}").format(points=signed(update.totals[seat]))
            won = seat in update.outcome.winners
            person, width = presenter.people[seat], self.panel_width - 90
            row = _SeatRow(person, each.remark, each.groups, scores[seat], total, won, width)
            yield kit.row(None, kit.picture(row), None, gap=0)
        for heading, lines in result.sections.items():
            yield kit.column(kit.heading(heading), *(_line(kit, line) for line in lines), gap=2)
        if not result.sections:
            yield kit.label(translate("result", "Nobody pays."), 24, QUIET, align=_CENTRE)

    def buttons(self, kit: Kit) -> list[Pill]:
        go_on = self.closing(self._go_on)
        if self._presenter.update.match_over:
            return [kit.pill("next", translate("result", "Match result"), "red", go_on)]
        buttons = [kit.pill("leave", translate("table", "Lobby"), "jade", self._leave)]
        if self._resume:
            text = translate("table", "Take my seat back")
            buttons.append(kit.pill("resume", text, "brass", self._take_seat_back))
        return [*buttons, kit.pill("next", translate("result", "Next hand"), "red", go_on)]

    def _take_seat_back(self) -> None:
        if self._resume:
            self._resume()
        self._resume = None
        self.refresh()


def _line(kit: Kit, line: ResultLine) -> Part:
    row = kit.row(kit.label(line.who, bold=True, width=330))
    row.addWidget(kit.label(line.what, 22, QUIET), 1)
    row.addWidget(kit.label(line.amount, 26, HIGHLIGHT, bold=True, wrap=False, align=_RIGHT))
    row.setContentsMargins(kit.px(20), 0, kit.px(30), 0)
    return row


@dataclass(frozen=True)
class _Standing(Picture):
    person: Person
    place: str
    total: int
    first: bool

    @property
    def size(self) -> tuple[float, float]:
        return 210, 232

    def paint(self, ink: Ink) -> None:
        edge = HIGHLIGHT if self.first else None
        fill = faded(BRASS, 46) if self.first else faded("#000", 45)
        ink.box(QRectF(2, 2, 206, 228), 18, fill, edge, 2)
        ink.text(self.place, 105, 30, 26, HIGHLIGHT if self.first else QUIET, serif=True, fit=190)
        ink.avatar(self.person.avatar, 105, 96, 42)
        ink.text(self.person.name, 105, 160, 24, fit=190)
        ink.text(signed(self.total), 105, 200, 38, _colour_of(self.total), fit=190)


class MatchResultSheet(Sheet):
    panel_width = 1160
    dismissible = False

    def __init__(
        self,
        presenter: Presenter[Any],
        hands: Sequence[tuple[int, ...]],
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._presenter, self._hands, self._again, self._leave = presenter, hands, again, leave

    def _places(self) -> dict[int, int]:
        """By seat; partners share their side's place."""
        presenter = self._presenter
        sides = presenter.game.sides(presenter.setup.typed_rules())
        ranks = places(tuple(presenter.update.totals[side[0]] for side in sides))
        return {seat: rank for side, rank in zip(sides, ranks, strict=True) for seat in side}

    def title(self) -> str:
        first = [seat for seat, place in self._places().items() if place == 1]
        if len(first) == len(self._presenter.people):
            return translate("result", "The match is a draw")
        return translate("result", "First place: {names}").format(
            names=self._presenter.names(first)
        )

    def body(self, kit: Kit) -> Iterable[Part]:
        people, totals, ranks = (
            self._presenter.people,
            self._presenter.update.totals,
            self._places(),
        )
        order = sorted(ranks, key=ranks.__getitem__)
        cards = (
            _Standing(people[seat], place_name(ranks[seat]), totals[seat], ranks[seat] == 1)
            for seat in order
        )
        margin = 90
        yield kit.row(None, *map(kit.picture, cards), None, gap=10)
        rows = []
        for number, scores in enumerate(self._hands, 1):
            name = translate("result", "Hand {number}").format(number=number)
            cells = (
                kit.label(
                    signed(scores[seat]), 22, _colour_of(scores[seat]), width=211, align=_CENTRE
                )
                for seat in order
            )
            heading = kit.label(name, 22, QUIET, width=margin, wrap=False)
            rows.append(kit.row(None, heading, *cells, kit.label("", width=margin), None, gap=10))
        yield kit.column(*rows, gap=2)

    def buttons(self, kit: Kit) -> list[Pill]:
        return [
            kit.pill("leave", translate("table", "Lobby"), "jade", self._leave),
            kit.pill("again", translate("result", "Play again"), "red", self._again),
        ]
