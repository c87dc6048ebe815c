"""The home screen: a card for each game."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from paizhuo.store.archive import Entry, unfinished
from paizhuo.table.setup import Setup
from paizhuo_desktop.art.backdrop import backdrop_pixmap
from paizhuo_desktop.art.fonts import text_width
from paizhuo_desktop.art.ink import Ink
from paizhuo_desktop.art.palette import BRASS, HIGHLIGHT, INK, IVORY, PAPER, QUIET, downward, faded
from paizhuo_desktop.games import PRESENTERS
from paizhuo_desktop.lan.desk import Desk
from paizhuo_desktop.lan.tables import TableRow, TablesSheet
from paizhuo_desktop.language import brief_signed, translate
from paizhuo_desktop.preferences import Preferences
from paizhuo_desktop.records.library import Library
from paizhuo_desktop.records.list_sheet import RecordsSheet
from paizhuo_desktop.screens.rules import RulesSheet
from paizhuo_desktop.screens.screen import Screen, link
from paizhuo_desktop.screens.settings import SettingsSheet
from paizhuo_desktop.screens.setup import SetupSheet
from paizhuo_desktop.table.layout import Canvas
from paizhuo_desktop.widgets.buttons import PaintedButton, Pill

_CARD_WIDTH, _CARD_PITCH, _FOOTER = 346, 370, 64
_LAN_TOP, _TABLES_IN_SIGHT = 672, 2


class GameCard(PaintedButton):
    padding = 12
    tagline = ""
    players = ""

    def face_size(self) -> tuple[float, float]:
        return _CARD_WIDTH, 386

    def paint_face(self, ink: Ink, face: QRectF) -> None:
        ink.shadow(face, 20, blur=8, drop=4, alpha=150)
        ink.box(face, 20, downward(0, face.height(), *PAPER))
        cover = QRectF(10, 10, 326, 252)
        with ink.at():
            ink.clip(cover, 13)
            ink.svg(f"covers/{self.objectName()}", cover)
        ink.box(cover, 13, None, PAPER[0], 1.6)
        taken = ink.text(self.players, 322, 306, 23, "#5E4A28", "right")
        ink.icon("person", 306 - taken, 305)
        ink.text(self.text(), 24, 303, 44, INK, "left", serif=True, fit=260 - taken)
        ink.text(self.tagline, 24, 353, 24, "#40331E", "left", bold=False, fit=298)
        self.paint_attention(ink, face, 20)


class ResumeButton(PaintedButton):
    """It lies on the cover of a game that has an unfinished match."""

    padding = 8
    standing = ""

    def face_size(self) -> tuple[float, float]:
        return 310, 62

    def paint_face(self, ink: Ink, face: QRectF) -> None:
        ink.panel(face, 31, HIGHLIGHT, 1.8)
        ink.text(self.standing, 20, 31, 21, IVORY, "left", fit=146)
        ink.box(QRectF(172, 6, 132, 50), 25, downward(6, 50, "#E0563B", "#A3271A"), HIGHLIGHT, 1.6)
        ink.text(self.text(), 238, 31, 26, IVORY, serif=True, fit=112)
        self.paint_attention(ink, face, 31)


class SetupCard(PaintedButton):
    """The set-up that a click on the game above it would play."""

    padding = 12
    rules = ""
    length = ""

    def face_size(self) -> tuple[float, float]:
        return _CARD_WIDTH, 72

    def paint_face(self, ink: Ink, face: QRectF) -> None:
        ink.panel(face, 20)
        ink.text(self.rules, 22, 22, 22, IVORY, "left", fit=256)
        ink.text(self.length, 22, 51, 20, QUIET, "left", bold=False, fit=256)
        ink.line(288, 14, 288, 58, faded(BRASS, 70))
        ink.icon("sliders", 316, 36, 32)
        self.paint_attention(ink, face, 20)


class HomeScreen(Screen):
    def __init__(
        self, parent: QWidget, preferences: Preferences, library: Library, desk: Desk
    ) -> None:
        super().__init__(parent)
        self._library, self._desk = library, desk
        desk.tables_changed.connect(self.refresh)
        self._preferences = preferences
        self._backdrop = QPixmap()

    def refresh(self) -> None:
        for old in self.findChildren(PaintedButton):
            old.hide()
            old.deleteLater()
        canvas = Canvas(self.width() / self.zoom, self.height() / self.zoom)
        self._paint_backdrop(canvas)
        kept = {entry.setup.game: entry for entry in unfinished(self._library.database, "local")}
        for index, game in enumerate(PRESENTERS):
            x = canvas.width / 2 + (index - (len(PRESENTERS) - 1) / 2) * _CARD_PITCH
            self._add_game(self._preferences.setup_of(game), x, canvas.y(379, 0.5))
            if game in kept:
                self._add_resume(kept[game], x, canvas.y(408, 0.5))
        self._add_lan(canvas)
        setups = [self._preferences.setup_of(game) for game in PRESENTERS]
        links = (
            (
                "records",
                "records",
                translate("records", "Records"),
                partial(RecordsSheet, self._library),
            ),
            ("rules", "book", translate("home", "Rules"), partial(RulesSheet, setups)),
            (
                "settings",
                "settings",
                translate("settings", "Settings"),
                partial(SettingsSheet, self._preferences),
            ),
        )
        for index, (name, symbol, text, sheet) in enumerate(links):
            opens = partial(lambda make: self.sheet_wanted.emit(make()), sheet)
            button = link(self, self.zoom, name, symbol, text, opens)
            button.centre_on(canvas.width / 2 + (index - 1) * 180, canvas.height - _FOOTER / 2)
            button.show()
        self.update()

    def _add_game(self, setup: Setup, x: float, y: float) -> None:
        words = PRESENTERS[setup.game].words
        card = GameCard(setup.game, words.title(), self.zoom, self)
        card.tagline = words.tagline()
        card.players = translate("home", "{count}").format(count=setup.seats)
        card.clicked.connect(lambda: self.match_wanted.emit(setup))
        card.centre_on(x, y)
        strip = SetupCard(f"setup-{setup.game}", translate("home", "House rules"), self.zoom, self)
        strip.rules = words.rules_name(setup)
        strip.length = words.terms(setup)
        strip.clicked.connect(
            lambda: self.sheet_wanted.emit(
                SetupSheet(self._preferences, setup.game, self.match_wanted.emit)
            )
        )
        strip.centre_on(x, y + 241)
        card.show()
        strip.show()

    def _add_resume(self, entry: Entry, x: float, y: float) -> None:
        button = ResumeButton(
            f"resume-{entry.setup.game}", translate("home", "Continue"), self.zoom, self
        )
        hand = translate("result", "Hand {number}").format(number=entry.hands)
        button.standing = f"{hand} · {brief_signed(entry.totals[entry.about.seat or 0])}"
        button.clicked.connect(lambda: self._library.resume(entry))
        button.centre_on(x, y)
        button.show()

    def _add_lan(self, canvas: Canvas) -> None:
        desk, zoom, top = self._desk, self.zoom, canvas.y(_LAN_TOP, 0.5)
        host = Pill("host", translate("lan", "Host a table"), zoom, self)
        host.tone, host.tall = "brass", 48
        host.clicked.connect(lambda: desk.host())
        buttons = [
            host,
            link(
                self, zoom, "address", "plus", translate("lan", "Join by address"), desk.ask_address
            ),
        ]
        for entry in unfinished(self._library.database, "hosted")[:1]:
            text = translate("lan", "Reopen my {game} table").format(
                game=PRESENTERS[entry.setup.game].words.title()
            )
            buttons.append(
                link(self, zoom, "reopen", "auto", text, partial(self._library.resume, entry))
            )
        if len(desk.tables) > _TABLES_IN_SIGHT:
            text = translate("lan", "All {count} tables").format(count=len(desk.tables))
            buttons.append(
                link(
                    self,
                    zoom,
                    "tables",
                    "next",
                    text,
                    lambda: self.sheet_wanted.emit(TablesSheet(desk)),
                )
            )
        right = canvas.x(1504)
        for button in buttons:
            button.centre_on(right - button.face_size()[0] / 2, top + 34)
            right -= button.face_size()[0] + 16
            button.show()
        for index, table in enumerate(desk.tables[:_TABLES_IN_SIGHT]):
            row = TableRow(desk, table, zoom, self)
            row.centre_on(canvas.x(443 + index * 714), top + 103)
            row.show()

    def _paint_lan_panel(self, ink: Ink) -> None:
        ink.panel(QRectF(72, 0, 1456, 148), 20)
        ink.icon("lan", 112, 34)
        ink.text(
            translate("lan", "Tables on this network"), 136, 34, 26, HIGHLIGHT, "left", serif=True
        )
        if not self._desk.tables:
            ink.line(100, 68, 1500, 68, faded(BRASS, 60))
            text = translate(
                "lan", "None yet. A table that anyone here opens will appear by itself."
            )
            ink.text(text, 800, 107, 22, QUIET, bold=False)

    def _paint_backdrop(self, canvas: Canvas) -> None:
        ratio = self.devicePixelRatioF()
        self._backdrop = backdrop_pixmap(self.size(), ratio, bottom=_FOOTER, scenery=True)
        with QPainter(self._backdrop) as painter:
            ink = Ink(painter)
            with ink.at(scale=self.zoom), ink.at(canvas.x(0), canvas.y(_LAN_TOP, 0.5)):
                self._paint_lan_panel(ink)
            with ink.at(scale=self.zoom), ink.at(canvas.x(0), canvas.y(0, 0.3)):
                ink.svg("home/logo", QRectF(60, 36, 480, 140))
                motto = translate("home", "Brew some tea and stay for a few hands")
                ink.text(motto, 312, 134, 28, IVORY, "left", serif=True)
                ink.svg("home/teapot", QRectF(332 + text_width(motto, 28, serif=True), 80, 160, 90))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
