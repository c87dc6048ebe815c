"""Earlier moves, one player's to a line."""

from collections.abc import Iterable, Sequence

from paizhuo_desktop.screens.seat_row import SeatRow
from paizhuo_desktop.table.intents import LookBack
from paizhuo_desktop.table.people import Person
from paizhuo_desktop.widgets.kit import Kit, Part
from paizhuo_desktop.widgets.sheet import Sheet


class LookBackSheet(Sheet):
    panel_width = 1100

    def __init__(self, trick: LookBack, people: Sequence[Person]) -> None:
        super().__init__()
        self.trick, self._people = trick, people

    def title(self) -> str:
        return self.trick.title

    def body(self, kit: Kit) -> Iterable[Part]:
        rows = (
            SeatRow(
                self._people[row.seat], row.remark, row.groups, self.panel_width - 90, won=not index
            )
            for index, row in enumerate(self.trick.rows)
        )
        yield kit.column(*(kit.row(None, kit.picture(row), None, gap=0) for row in rows), gap=5)
