"""The table screen: it shows updates one at a time, and turns gestures into answers."""

from collections import deque
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtWidgets import QWidget

from paizhuo.core.moves import Action
from paizhuo.table.table import Update
from paizhuo_desktop.games import PRESENTERS
from paizhuo_desktop.language import translate
from paizhuo_desktop.local_match import LocalMatch
from paizhuo_desktop.preferences import Preferences
from paizhuo_desktop.screens.action_buttons import ActionButtons
from paizhuo_desktop.screens.results import HandResultSheet, MatchResultSheet
from paizhuo_desktop.screens.review import ReviewSheet
from paizhuo_desktop.screens.rules import RulesSheet
from paizhuo_desktop.screens.screen import Screen
from paizhuo_desktop.screens.settings import SettingsSheet
from paizhuo_desktop.screens.toolbar import Tool, Toolbar
from paizhuo_desktop.sound import Speaker
from paizhuo_desktop.table import timing
from paizhuo_desktop.table.layout import Button, Canvas, Layout
from paizhuo_desktop.table.presenter import Cue, Doubt, Excuse, Intent, Person, Review, Skip, Toggle
from paizhuo_desktop.table.signs import Banner, Blast, Note
from paizhuo_desktop.table.view import TableView
from paizhuo_desktop.widgets.sheet import Message


def seat_people(seats: int, own_seat: int) -> list[Person]:
    bots = [
        Person(translate("people", "Guixiang"), 2),
        Person(translate("people", "Aunt Chen"), 3),
        Person(translate("people", "Old Zhou"), 1),
    ]
    # Old Zhou always sits on the left; Aunt Chen joins a table of four.
    by_place = [Person(translate("people", "You"), 0), *bots[: seats - 2], bots[-1]]
    return [by_place[(seat - own_seat) % seats] for seat in range(seats)]


class PlayScreen(Screen):
    def __init__(
        self, parent: QWidget, preferences: Preferences, speaker: Speaker, match: LocalMatch
    ) -> None:
        super().__init__(parent)
        self.match = match
        people = seat_people(match.seats, match.seat)
        self.presenter = presenter = PRESENTERS[match.setup.game](match.setup, match.seat, people)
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
        """Play waits while a sheet covers the table."""
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._show_next)
        self.setFocusProxy(view)
        match.updated.connect(self._enqueue)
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
        self.presenter.people = seat_people(self.match.seats, self.match.seat)
        self.presenter.settings = self._preferences.settings
        self._speaker.prepare()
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
        back = Tool("lobby", "back", translate("table", "Lobby"), self._ask_to_leave)
        self._toolbar.arrange(self.zoom, self.width(), back, tools)

    # Updates in.

    def _enqueue(self, update: Update[Any]) -> None:
        self._updates.append(update)
        if not self._pause.isActive():
            self._pause.start(0)

    def _show_next(self) -> None:
        self._dealing = False
        if not self.isEnabled():
            self._held = True
        elif self._updates:
            self._show(self._updates.popleft())
        elif self.presenter.update.outcome:
            resume = self.toggle_autopilot if self.match.autopilot else None
            self.sheet_wanted.emit(
                HandResultSheet(self.presenter, self._go_on, self._ask_to_leave, resume)
            )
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
        hand = [piece.look.face for piece in scene.pieces if piece.slot is not None]
        self.presenter.receive(update)
        cues = [(event.seat, self.presenter.cue(event)) for event in update.events]
        self._dealing = any(cue.deals for _, cue in cues)
        self._draw(timing.FLIGHT, timing.DEAL * self._dealing)
        if hand != [piece.look.face for piece in scene.pieces if piece.slot is not None]:
            self.view.let_go()
        for seat, cue in cues:
            self._announce(seat, cue)
        if not self.presenter.in_control or self._dealing:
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
        return prompt not in (None, self._answered) and not self.match.autopilot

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
                self._send(intent)
            case Doubt(action, question, yes):
                title = translate("table", "Are you sure?")
                self.sheet_wanted.emit(Message(title, question, yes, lambda: self._send(action)))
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

    def _send(self, action: Action) -> None:
        if self.presenter.in_control:
            self.view.spend_click()
            self._answer(action)

    def _answer(self, action: Action) -> None:
        prompt = self.presenter.update.prompt
        assert prompt is not None
        if refusal := self.match.answer(prompt, action):
            self._tell(self.presenter.words.refusal(refusal))
        else:
            self._answered = prompt

    def _deselect(self) -> None:
        if self._layout:
            self.presenter.deselect()
            self._draw(timing.LIFT)

    def _skip_deal(self) -> None:
        if self._dealing:
            self.view.table.animator.finish()
            self._pause.start(0)

    # Between hands.

    def _go_on(self) -> None:
        if not self.presenter.update.match_over:
            self.match.next_hand()
            return
        self.sheet_wanted.emit(
            MatchResultSheet(
                self.presenter,
                self.match.hand_scores(),
                again=lambda: self.match_wanted.emit(self.match.setup),
                leave=self.home_wanted.emit,
            )
        )

    def _ask_to_leave(self) -> None:
        title = translate("table", "Leave the table?")
        text = translate("table", "This match will end here.")
        leave = translate("table", "Leave")
        self.sheet_wanted.emit(Message(title, text, leave, self.home_wanted.emit))
