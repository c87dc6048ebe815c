"""The table screen: it shows updates one at a time, and turns gestures into answers."""

from collections import deque
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QWidget

from paizhuo.core.moves import Action, Refusal
from paizhuo.table.table import Update
from paizhuo_desktop.games import PRESENTERS
from paizhuo_desktop.language import translate
from paizhuo_desktop.match import Match
from paizhuo_desktop.preferences import Preferences
from paizhuo_desktop.screens.action_buttons import ActionButtons
from paizhuo_desktop.screens.company import company_decor
from paizhuo_desktop.screens.result_flow import ResultFlow
from paizhuo_desktop.screens.review import ReviewSheet
from paizhuo_desktop.screens.rules import RulesSheet
from paizhuo_desktop.screens.screen import Screen
from paizhuo_desktop.screens.settings import SettingsSheet
from paizhuo_desktop.screens.toolbar import Tool, Toolbar
from paizhuo_desktop.sound import Speaker
from paizhuo_desktop.table import timing
from paizhuo_desktop.table.layout import Button, Canvas, Layout
from paizhuo_desktop.table.presenter import Cue, Doubt, Excuse, Intent, Review, Skip, Toggle
from paizhuo_desktop.table.signs import Banner, Blast, Note
from paizhuo_desktop.table.view import TableView
from paizhuo_desktop.widgets.sheet import Message


class PlayScreen(Screen):
    def __init__(
        self, parent: QWidget, preferences: Preferences, speaker: Speaker, match: Match
    ) -> None:
        super().__init__(parent)
        self.match = match
        people = match.people()
        self.presenter = presenter = PRESENTERS[match.setup.game](match.setup, match.seat, people)
        presenter.live = match.live
        self._results = ResultFlow(match, presenter, self.sheet_wanted.emit)
        self.view = view = TableView(self, presenter.sweeps)
        self._preferences, self._speaker = preferences, speaker
        self._toolbar = Toolbar(self)
        self._buttons = ActionButtons(self)
        self._canvas = Canvas()
        self._layout: Layout | None = None
        self._updates: deque[Update[Any]] = deque()
        self._answered: int | None = None
        self._dealing = False
        self._held = False
        """Offline, play waits while a sheet covers the table."""
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._show_next)
        self.setFocusProxy(view)
        match.updated.connect(self._enqueue)
        match.changed.connect(self._follow_company)
        match.sheet_wanted.connect(self.sheet_wanted)
        match.refused.connect(self._explain)
        match.said.connect(self._show_words)
        self._buttons.pressed.connect(self._press)
        view.tapped.connect(lambda slot: self._act(presenter.tap(slot)))
        view.thrown.connect(lambda slot: self._act(presenter.throw(slot)))
        view.sweeping.connect(lambda first, last: self._act(presenter.sweep(first, last, False)))
        view.swept.connect(lambda first, last: self._act(presenter.sweep(first, last, True)))
        view.confirmed.connect(lambda: self._layout and self._act(presenter.confirm()))
        view.felt_tapped.connect(self._deselect)
        view.pressed.connect(self._skip_deal)

    def refresh(self) -> None:
        self.view.setGeometry(self.rect())
        self._canvas = self.view.fit()
        self.view.table.pace = timing.SPEED_FACTORS[self._preferences.settings.speed]
        self.view.table.end_flashes()
        self.presenter.settings = self._preferences.settings
        self._speaker.prepare()
        self.presenter.people = self.match.people()
        self._arrange_toolbar()
        if self._layout:
            self._draw(0)

    def leave(self) -> None:
        self.match.close()
        self._pause.stop()
        self.view.table.animator.finish()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.EnabledChange and self.isEnabled() and self._held:
            self._held = False
            self._pause.start(0)

    def toggle_autopilot(self) -> None:
        if self.presenter.in_control:
            # The bot pauses as any other, which leaves time to undo a slip.
            self.match.hold()
            self._pause.start(round(timing.THINKING * self.view.table.pace))
        self.match.set_autopilot(not self.match.autopilot)
        self._arrange_toolbar()
        self._deselect()

    def _arrange_toolbar(self) -> None:
        preferences, sound = self._preferences, self._preferences.settings.sound
        tools = [
            *self.match.tools(),
            *(
                Tool(tool.name, tool.symbol, tool.text, partial(self._use, tool.name), tool.lit)
                for tool in self.presenter.tools()
            ),
            Tool(
                "autopilot",
                "auto",
                translate("table", "Autoplay"),
                self.toggle_autopilot,
                self.match.autopilot,
            ),
            Tool(
                "rules",
                "book",
                translate("home", "Rules"),
                lambda: self.sheet_wanted.emit(RulesSheet([self.match.setup])),
            ),
            Tool(
                "sound",
                "sound" if sound else "mute",
                translate("settings", "Sound"),
                partial(preferences.toggle, "sound"),
            ),
            Tool(
                "settings",
                "settings",
                translate("settings", "Settings"),
                lambda: self.sheet_wanted.emit(SettingsSheet(preferences)),
            ),
        ]
        if self.presenter.watching:
            tools = [tool for tool in tools if tool.name != "autopilot"]
        back = Tool("lobby", "back", translate("table", "Lobby"), self._results.ask_to_leave)
        self._toolbar.arrange(self.zoom, self.width(), back, tools)

    # Updates in.

    def _enqueue(self, update: Update[Any]) -> None:
        if not update.events and update.prompt is not None:
            self._updates.clear()
        self._updates.append(update)
        # A live table has its own pace, and the screen must not fall behind it.
        if not self._pause.isActive() or (self.match.live and not self._dealing):
            self._pause.start(0)

    def _follow_company(self) -> None:
        self.presenter.people = self.match.people()
        self._arrange_toolbar()
        if self._layout:
            self._draw(timing.LIFT)

    def _explain(self, refusal: Refusal) -> None:
        self._answered = None
        if self._layout:
            self._tell(self.presenter.words.refusal(refusal))
            self._draw(timing.LIFT)

    def _show_words(self, seat: int | None, words: str) -> None:
        if self._layout:
            where = self._layout.note_at if seat is None else self._layout.calls_at[seat]
            self.view.table.flash(("said", seat), Note(words), where, timing.NOTE)

    def _show_next(self) -> None:
        self._dealing = False
        if not (self.isEnabled() or self.match.live):
            self._held = True
        elif self._updates:
            self._show(self._updates.popleft())
        elif self.presenter.update.outcome:
            self._results.show(self.toggle_autopilot)
        elif action := self._automatic():
            self._answer(action)
        else:
            self.match.caught_up()

    def _show(self, update: Update[Any]) -> None:
        scene = self.view.table
        # Whatever goes wrong in the drawing, the next update still gets its turn.
        self._pause.start(0)
        if self._layout and update.hand != self.presenter.update.hand:
            scene.clear_pieces()
            self._results.put_away()
        if not update.events:
            # The table as it stands, after a move taken back or an answer lost with the line.
            self._answered = None
        hand = [piece.look.face for piece in scene.pieces if piece.slot is not None]
        self.presenter.receive(update)
        cues = [(event.seat, self.presenter.cue(event)) for event in update.events]
        self._dealing = any(cue.deals for _, cue in cues)
        self._draw(timing.FLIGHT, timing.DEAL * self._dealing)
        if hand != [piece.look.face for piece in scene.pieces if piece.slot is not None]:
            self.view.let_go()
        if any(cue.banner for _, cue in cues):
            # At a quick pace the last banner is still up, and the new one would cover it.
            for seat in (None, *range(len(self.presenter.people))):
                scene.end_flash(seat)
        for seat, cue in cues:
            self._announce(seat, cue)
        behind = self.match.live and self._updates
        if not behind and (not self.presenter.in_control or self._dealing):
            self._pause.start(round(max((cue.pause for _, cue in cues), default=0) * scene.pace))
        if self.presenter.in_control:
            self._speaker.play("turn")

    def _announce(self, seat: int | None, cue: Cue) -> None:
        assert self._layout
        scene = self.view.table
        if cue.sound:
            self._speaker.play(cue.sound)
        if cue.banner:
            ms = max(timing.SHORTEST_BANNER, cue.pause * scene.pace)
            scene.flash(seat, Banner(cue.banner, cue.weight), self._layout.calls_at[seat], ms)
        if cue.blast:
            width, ms = 300 + 1300 * cue.blast, timing.BLAST * (1 + cue.blast)
            scene.spread(Blast(cue.blast), self._layout.calls_at[seat], width, ms)
        if cue.note:
            self._tell(cue.note)

    def _draw(self, ms: float, stagger: float = 0) -> None:
        presenter, prompt = self.presenter, self.presenter.update.prompt
        autopilot = self.match.autopilot
        presenter.in_control = self._awaited() and not presenter.automatic()
        self._layout = layout = presenter.layout(self._canvas)
        layout.decor += company_decor(self.match, layout, self._canvas, presenter.in_control)
        self.view.table.show(layout, ms, stagger)
        buttons = layout.buttons
        if autopilot and not buttons and not presenter.update.outcome:
            text = translate("table", "Take my seat back")
            buttons = [Button("resume", text, "brass", *layout.resume_at, width=260)]
        self._buttons.show(buttons, self.zoom, None if autopilot else prompt)
        self._toolbar.set_titles(presenter.words.title(), presenter.subtitle())
        # A setting, or the seat taken back, can make an automatic answer due.
        if self._automatic() and not self._pause.isActive():
            self._pause.start(0)

    def _awaited(self) -> bool:
        prompt = self.presenter.update.prompt
        by_hand = self.match.reachable and not self.match.autopilot
        return by_hand and prompt not in (None, self._answered)

    def _automatic(self) -> Action | None:
        return self.presenter.automatic() if self._awaited() else None

    def _tell(self, text: str) -> None:
        assert self._layout
        self.view.table.flash("note", Note(text), self._layout.note_at, timing.NOTE)

    # Gestures out.

    def _press(self, button: Button) -> None:
        if button.name == "resume":
            self.toggle_autopilot()
        elif button.barred:
            self._act(Excuse(button.barred))
        else:
            self._act(button.action or self.presenter.press(button.name))

    def _use(self, tool: str) -> None:
        if self._layout:
            self._act(self.presenter.press(tool))

    def _act(self, intent: Intent) -> None:
        self.view.table.end_flash("note")
        if self.match.autopilot and isinstance(intent, Action | Doubt):
            intent = Excuse(
                translate("table", "A bot is playing for you: take your seat back first")
            )
        match intent:
            case Action():
                self._send(intent, self.presenter.update.prompt)
            case Doubt(action, question, yes):
                title = translate("table", "Are you sure?")
                send = partial(self._send, action, self.presenter.update.prompt)
                self.sheet_wanted.emit(Message(title, question, yes, send))
            case Excuse(text):
                self._speaker.play("refuse")
                self._tell(text)
            case Review():
                self.sheet_wanted.emit(ReviewSheet(intent, self.presenter.people))
            case Skip():
                self.match.skip()
                self._updates = deque(list(self._updates)[-1:])
                self._pause.start(0)
            case Toggle(setting):
                self._preferences.toggle(setting)
                self.presenter.settings = self._preferences.settings
        self._draw(timing.LIFT)

    def _send(self, action: Action, prompt: int | None) -> None:
        """The turn clock may have answered `prompt` while a question about it was open."""
        if self.presenter.in_control and prompt == self.presenter.update.prompt:
            self.view.spend_click()
            self._answer(action)

    def _answer(self, action: Action) -> None:
        self._answered = prompt = self.presenter.update.prompt
        assert prompt is not None
        self.match.answer(prompt, action)

    def _deselect(self) -> None:
        if self._layout:
            self.presenter.deselect()
            self._draw(timing.LIFT)

    def _skip_deal(self) -> None:
        if self._dealing:
            self.view.table.animator.finish()
            self._pause.start(0)
