"""The panel that teaches: lines of text, patterns spelled in chips, and waits."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QRectF

from paizhuo_desktop.art.ink import Ink
from paizhuo_desktop.art.palette import BRASS, HIGHLIGHT, IVORY, QUIET, ROSE, faded
from paizhuo_desktop.art.picture import Picture
from paizhuo_desktop.games.qixing.looks import CardChip

WIDTH, TALLEST = 624, 296
_INSET, _CHIP, _MOST_COLUMNS = 18, 33, 7
_INNER = WIDTH - 2 * _INSET


@dataclass(frozen=True)
class Heading:
    text: str
    aside: str = ""
    height = 38

    def paint(self, ink: Ink) -> None:
        taken = ink.text(self.aside, _INNER, 18, 21, QUIET, "right", fit=_INNER / 2)
        ink.text(self.text, 0, 18, 23, HIGHLIGHT, "left", fit=_INNER - taken - 16)
        ink.line(0, 35, _INNER, 35, faded(BRASS, 90))


@dataclass(frozen=True)
class Line:
    text: str
    height = 28

    def paint(self, ink: Ink) -> None:
        ink.text(self.text, 0, 12, 20, QUIET, "left", bold=False, fit=_INNER)


@dataclass(frozen=True)
class Pattern:
    groups: tuple[tuple[CardChip, ...], ...]
    name: str
    detail: str
    height = 74

    def paint(self, ink: Ink) -> None:
        x = 0
        for group in self.groups:
            for chip in group:
                chip.paint_at(ink, x, 4, _CHIP)
                x += _CHIP + 2
            x += 8
        ink.text(self.name, 322, 21, 23, IVORY, "left", fit=_INNER - 322)
        ink.text(self.detail, 322, 53, 21, HIGHLIGHT, "left", fit=_INNER - 322)


@dataclass(frozen=True)
class WaitCell:
    rank: str
    unseen: int
    unseen_text: str
    value: str


@dataclass(frozen=True)
class Waits:
    cells: tuple[WaitCell, ...]

    @property
    def height(self) -> float:
        return 54 * ceil(len(self.cells) / _MOST_COLUMNS)

    def paint(self, ink: Ink) -> None:
        columns = ceil(len(self.cells) / ceil(len(self.cells) / _MOST_COLUMNS))
        pitch = min(150, (_INNER + 4) / columns)
        for index, cell in enumerate(self.cells):
            with ink.at(index % columns * pitch, index // columns * 54 + 2):
                ink.box(QRectF(0, 0, pitch - 4, 51), 7, faded("#000", 70))
                ink.box(QRectF(3, 2, 28, 25), 5, IVORY if cell.unseen else faded(IVORY, 110))
                ink.text(cell.rank, 17, 14, 21, "#22201C", fit=25)
                colour = IVORY if cell.unseen else ROSE
                ink.text(cell.unseen_text, 35, 14, 20, colour, "left", fit=pitch - 42)
                ink.text(cell.value, 5, 39, 20, HIGHLIGHT, "left", fit=pitch - 13)


Row = Heading | Line | Pattern | Waits


@dataclass(frozen=True)
class LessonPanel(Picture):
    rows: tuple[Row, ...]
    urgent: bool = False

    @property
    def size(self) -> tuple[float, float]:
        return WIDTH, sum(row.height for row in self.rows) + 10

    def paint(self, ink: Ink) -> None:
        edge = (HIGHLIGHT, 2.4) if self.urgent else (None, 1.2)
        ink.panel(QRectF(0, 0, *self.size), 16, *edge)
        y = 4.0
        for row in self.rows:
            with ink.at(_INSET, y):
                row.paint(ink)
            y += row.height


@dataclass(frozen=True)
class LatestWin(Picture):
    headline: str
    factors: str

    @property
    def size(self) -> tuple[float, float]:
        return 496, 66

    def paint(self, ink: Ink) -> None:
        ink.box(QRectF(0, 0, *self.size), 12, faded("#0A2620", 170))
        ink.text(self.headline, 14, 19, 22, HIGHLIGHT, "left", fit=468)
        ink.text(self.factors, 14, 47, 20, QUIET, "left", bold=False, fit=468)
