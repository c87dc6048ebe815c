"""The one window: a screen, and a stack of sheets over it."""

from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QResizeEvent,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QWidget

from paizhuo.bots.worker import Worker
from paizhuo.core.game import Deal
from paizhuo.store.journal import Journal
from paizhuo.table.record import About, Record
from paizhuo.table.setup import Setup
from paizhuo.table.table import Table
from paizhuo_desktop.access.shortcuts import ShortcutsSheet
from paizhuo_desktop.art.picture import DESIGN_HEIGHT, DESIGN_WIDTH
from paizhuo_desktop.lan.desk import Desk
from paizhuo_desktop.language import translate
from paizhuo_desktop.learn.guide import guide_of
from paizhuo_desktop.learn.guided_match import GuidedMatch
from paizhuo_desktop.local_match import LocalMatch
from paizhuo_desktop.match import Match
from paizhuo_desktop.preferences import Preferences
from paizhuo_desktop.records.library import Library
from paizhuo_desktop.records.list_sheet import RecordsSheet
from paizhuo_desktop.records.replay_screen import ReplayScreen
from paizhuo_desktop.screens.home import HomeScreen
from paizhuo_desktop.screens.play import PlayScreen
from paizhuo_desktop.screens.screen import Screen
from paizhuo_desktop.services import Services
from paizhuo_desktop.sound import Speaker
from paizhuo_desktop.widgets.guard import Guard
from paizhuo_desktop.widgets.sheet import Message, Sheet

SMALLEST = QSize(1024, 640)


class Window(QWidget):
    def __init__(self, folder: Path, lan: bool = False) -> None:
        """Without `lan`, tables are neither announced nor sought, and are hosted on loopback."""
        super().__init__()
        self.preferences = Preferences(folder)
        self.speaker = Speaker(self.preferences)
        self.sheets: list[Sheet] = []
        self.page: Screen | None = None
        self.guard = Guard(self)
        self._focus_left_at = WeakKeyDictionary[QWidget, str]()
        # Many resize events cost one new layout.
        self._stale = QTimer(self, singleShot=True)
        self._stale.timeout.connect(self._refresh)
        self.setMinimumSize(SMALLEST)
        room = self.screen().availableSize() * 0.92
        design = QSize(DESIGN_WIDTH, DESIGN_HEIGHT)
        self.resize(design.scaled(room.boundedTo(design), Qt.AspectRatioMode.KeepAspectRatio))
        self.preferences.trouble.connect(self._warn)
        self.preferences.load()
        self.restoreGeometry(self.preferences.settings.window)
        self.preferences.changed.connect(self._stale.start)
        self.library = library = Library(self, folder)
        self.services = Services(self.preferences, self.speaker, Worker(), library)
        QShortcut(Qt.Key.Key_F1, self, self._show_keys)
        QShortcut(Qt.Key.Key_F11, self, self._toggle_full_screen)
        library.sheet_wanted.connect(self.open_sheet)
        library.resume_wanted.connect(self._play_locally)
        library.replay_wanted.connect(self._replay)
        self.setAcceptDrops(True)
        self.desk = desk = Desk(self.preferences, library, lan)
        library.reopen_wanted.connect(desk.reopen)
        desk.sheet_wanted.connect(self.open_sheet)
        desk.home_wanted.connect(self.go_home)
        desk.table_wanted.connect(self._sit_at)
        self._turn_to(HomeScreen(self, self.services, desk))
        QTimer.singleShot(0, self, self._come_back)

    def _come_back(self) -> None:
        """Unless the app was started on a file."""
        if isinstance(self.page, HomeScreen):
            self.desk.come_back()

    def go_home(self) -> None:
        self._close_sheets()
        self._turn_to(HomeScreen(self, self.services, self.desk))

    def play(self, setup: Setup, deal: Deal | None = None, seed: int | None = None) -> PlayScreen:
        table = Table(setup, seed)
        table.record.about = About(seat=0)
        return self._play_locally(table, Journal(self.library.database, "local"), deal)

    def _play_locally(self, table: Table, journal: Journal, deal: Deal | None = None) -> PlayScreen:
        table.record.about = table.record.about.dated()
        match = LocalMatch(table, journal, self.services.worker, self.preferences)
        return self._begin(match, deal, again=table.record.setup)

    def guide(self, game: str) -> PlayScreen:
        self.preferences.change(guided=tuple(sorted({*self.preferences.settings.guided, game})))
        match = GuidedMatch(game, self.services.worker, self.preferences)
        match.repeat_wanted.connect(lambda: self.guide(game))
        return self._begin(match, guide_of(game).deal, again=self.preferences.setup_of(game))

    def _begin(self, match: LocalMatch, deal: Deal | None, again: Setup) -> PlayScreen:
        self.desk.abandon()
        match.again_wanted.connect(lambda: self.play(again))
        match.quit_wanted.connect(self.go_home)
        screen = self._sit_at(match)
        match.begin(deal)
        return screen

    def _replay(self, record: Record, hand: int) -> None:
        self.desk.abandon()
        self._close_sheets()
        screen = ReplayScreen(self, self.services, record, hand)
        screen.back_wanted.connect(self._back_to_records)
        self._turn_to(screen)

    def _back_to_records(self) -> None:
        self.go_home()
        self.open_sheet(RecordsSheet(self.library))

    def _sit_at(self, match: Match) -> PlayScreen:
        self._close_sheets()
        screen = PlayScreen(self, self.services, match)
        self._turn_to(screen)
        return screen

    def _turn_to(self, page: Screen) -> None:
        if self.page:
            self.page.leave()
            self.page.hide()
            self.page.deleteLater()
        self.page = page
        page.sheet_wanted.connect(self.open_sheet)
        page.match_wanted.connect(self.play)
        page.guide_wanted.connect(self.guide)
        self.desk.network.browse(isinstance(page, HomeScreen))
        page.lower()
        page.show()
        self._refresh()
        self._focus_top()

    def open_sheet(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        sheet.closed.connect(lambda: self._close_sheet(sheet))
        sheet.sheet_wanted.connect(self.open_sheet)
        sheet.setParent(self)
        sheet.setGeometry(self.rect())
        sheet.show()
        sheet.refresh()
        self.sheets.sort(key=lambda each: each.stays_on_top)
        self.sheets[-1].raise_()
        self._focus_top()

    def _close_sheet(self, sheet: Sheet) -> None:
        if sheet in self.sheets:
            self.sheets.remove(sheet)
            sheet.leave()
            sheet.hide()
            sheet.deleteLater()
            self._focus_top()

    def _close_sheets(self) -> None:
        for sheet in list(self.sheets):
            self._close_sheet(sheet)

    def _layers(self) -> list[Screen | Sheet]:
        return [*filter(None, [self.page]), *self.sheets]

    def _focus_top(self) -> None:
        """Only the top layer takes input, and not the tail of the click that uncovered it."""
        self.guard.put_up()
        *under, top = self._layers()
        focus = self.focusWidget()
        for layer in under:
            if focus and layer.isEnabled() and layer.isAncestorOf(focus):
                self._focus_left_at[layer] = focus.objectName()
        top.setEnabled(True)
        # The keyboard carries on from the button that opened the sheet.
        name = self._focus_left_at.pop(top, "")
        found = (widget for widget in top.findChildren(QWidget, name) if widget.isVisible())
        (next(found, top) if name else top).setFocus()
        for layer in under:
            layer.setEnabled(False)

    def _show_keys(self) -> None:
        if not any(isinstance(sheet, ShortcutsSheet) for sheet in self.sheets):
            self.open_sheet(ShortcutsSheet())

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _warn(self, text: str) -> None:
        self.open_sheet(Message(translate("settings", "Settings"), text))

    def _refresh(self) -> None:
        self._stale.stop()
        self.setWindowTitle(translate("home", "Paizhuo"))
        for layer in self._layers():
            layer.setGeometry(self.rect())
            layer.refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Not at a network table, which opening a replay would leave."""
        urls = event.mimeData().urls()
        if urls and urls[0].isLocalFile() and not (self.desk.visit and self.desk.visit.room):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        path = Path(event.mimeData().urls()[0].toLocalFile())
        QTimer.singleShot(0, self, lambda: self.library.import_file(path))

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self.guard)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.page and self.page.size() != self.size():
            self._stale.start()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DevicePixelRatioChange, QEvent.Type.WindowStateChange):
            self._stale.start()
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.change(window=bytes(self.saveGeometry().data()))
        self._stale.stop()
        for layer in self._layers():
            layer.leave()
        self.services.worker.close()
        self.desk.network.close()
        self.library.database.close()
