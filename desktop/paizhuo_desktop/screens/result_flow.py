"""What follows a hand: its result, then the next hand or the result of the match."""

from collections.abc import Callable
from typing import Any

from paizhuo_desktop.language import translate
from paizhuo_desktop.match import Match
from paizhuo_desktop.screens.results import BetweenHandsSheet, MatchResultSheet
from paizhuo_desktop.table.presenter import Presenter
from paizhuo_desktop.widgets.sheet import Message, Sheet


class ResultFlow:
    def __init__(
        self, match: Match, presenter: Presenter[Any], open_sheet: Callable[[Sheet], None]
    ) -> None:
        self._match, self._presenter, self._open = match, presenter, open_sheet
        self._shown_for = 0
        self._sheet: BetweenHandsSheet | None = None

    def show(self, take_seat_back: Callable[[], None]) -> None:
        """Once a hand, though a reconnection sends its end again."""
        if self._shown_for != self._presenter.update.hand:
            self._shown_for = self._presenter.update.hand
            resume = take_seat_back if self._match.autopilot else None
            self._sheet = BetweenHandsSheet(self._presenter, self._go_on, self.ask_to_leave, resume)
            if self._match.live:
                self._sheet.tools = self._match.tools()
                self._match.said.connect(self._sheet.hear)
            self._sheet.closed.connect(self._forget)
            self._open(self._sheet)

    def put_away(self) -> None:
        """The others have gone on to the next hand."""
        if self._sheet:
            self._sheet.dismiss()

    def ask_to_leave(self) -> None:
        title, leave = translate("table", "Leave the table?"), translate("table", "Leave")
        self._open(
            Message(title, self._match.cost_of_leaving(), leave, self._match.quit_wanted.emit)
        )

    def _forget(self) -> None:
        self._sheet = None

    def _go_on(self) -> None:
        match = self._match
        if self._presenter.update.match_over:
            again, leave = match.again_wanted.emit, match.quit_wanted.emit
            self._open(MatchResultSheet(self._presenter, match.hand_scores(), again, leave))
        else:
            match.next_hand()
