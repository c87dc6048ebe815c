"""The home screen's panel of network tables."""

from functools import partial

from PySide6.QtCore import QRectF

from paizhuo.store.archive import unfinished
from paizhuo_desktop.art.ink import Ink
from paizhuo_desktop.art.palette import BRASS, HIGHLIGHT, QUIET, faded
from paizhuo_desktop.games import WORDS
from paizhuo_desktop.lan.desk import Desk
from paizhuo_desktop.lan.tables import TableRow, TablesSheet
from paizhuo_desktop.language import translate
from paizhuo_desktop.records.library import Library
from paizhuo_desktop.screens.screen import Screen, link
from paizhuo_desktop.table.layout import Canvas
from paizhuo_desktop.widgets.buttons import Pill

LAN_TOP, _TABLES_IN_SIGHT = 672, 2


def add_lan_buttons(home: Screen, canvas: Canvas, desk: Desk, library: Library) -> None:
    zoom, top = home.zoom, canvas.y(LAN_TOP, 0.5)
    host = Pill("host", translate("lan", "Host a table"), zoom, home)
    host.tone, host.tall = "brass", 48
    host.clicked.connect(lambda: desk.host())
    buttons = [
        host,
        link(home, zoom, "address", "plus", translate("lan", "Join by address"), desk.ask_address),
    ]
    for entry in unfinished(library.database, "hosted")[:1]:
        text = translate("lan", "Reopen my {game} table").format(
            game=WORDS[entry.setup.game].title()
        )
        buttons.append(link(home, zoom, "reopen", "auto", text, partial(library.resume, entry)))
    if len(desk.tables) > _TABLES_IN_SIGHT:
        text = translate("lan", "All {count} tables").format(count=len(desk.tables))
        buttons.append(
            link(
                home,
                zoom,
                "tables",
                "next",
                text,
                lambda: home.sheet_wanted.emit(TablesSheet(desk)),
            )
        )
    right = canvas.x(1504)
    for button in buttons:
        button.centre_on(right - button.face_size()[0] / 2, top + 34)
        right -= button.face_size()[0] + 16
        button.show()
    for index, table in enumerate(desk.tables[:_TABLES_IN_SIGHT]):
        row = TableRow(desk, table, zoom, home)
        row.centre_on(canvas.x(443 + index * 714), top + 103)
        row.show()


def paint_lan_panel(ink: Ink, desk: Desk) -> None:
    ink.panel(QRectF(72, 0, 1456, 148), 20)
    ink.icon("lan", 112, 34)
    ink.text(translate("lan", "Tables on this network"), 136, 34, 26, HIGHLIGHT, "left", serif=True)
    if not desk.tables:
        ink.line(100, 68, 1500, 68, faded(BRASS, 60))
        text = translate("lan", "None yet. A table that anyone here opens will appear by itself.")
        ink.text(text, 800, 107, 22, QUIET, bold=False)
