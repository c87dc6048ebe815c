"""Makes events known: banners and blasts, sounds, spoken calls, and words for screen readers."""

from collections.abc import Sequence
from typing import Any

from paizhuo.core.moves import Event
from paizhuo_desktop.access.narration import announce, event_in_words, turn_in_words
from paizhuo_desktop.sound.speaker import Speaker
from paizhuo_desktop.table import timing
from paizhuo_desktop.table.layout import Layout, Point
from paizhuo_desktop.table.presenter import Cue, Presenter
from paizhuo_desktop.table.signs import Banner, Blast, Note
from paizhuo_desktop.table.view import TableView

_SHORTEST_CALL = 200
"""In a shorter pause, the next call would cut a spoken one off."""


class Herald:
    def __init__(self, view: TableView, speaker: Speaker) -> None:
        self._view, self._scene, self._speaker = view, view.table, speaker

    def proclaim(
        self, presenter: Presenter[Any], cues: Sequence[tuple[Event, Cue]], layout: Layout
    ) -> None:
        if any(cue.banner for _, cue in cues):
            # At a quick pace the last banner is still up, and the new one would cover it.
            for seat in layout.calls_at:
                self._scene.end_flash(seat)
        for event, cue in cues:
            announce(self._view, event_in_words(presenter, event, cue))
            self._show(event.seat, cue, layout)
        calls = [cue for _, cue in cues if cue.call or cue.banner]
        if calls and calls[0].pause * self._scene.pace >= _SHORTEST_CALL:
            self._speaker.say(calls[0].call or calls[0].banner)
        if presenter.in_control:
            self._speaker.play("turn")
            announce(self._view, turn_in_words(layout))

    def tell(self, text: str, where: Point, key: object = "note") -> None:
        self._scene.flash(key, Note(text), where, timing.NOTE)
        announce(self._view, text)

    def _show(self, seat: int | None, cue: Cue, layout: Layout) -> None:
        scene = self._scene
        if cue.sound:
            self._speaker.play(cue.sound)
        if cue.banner:
            ms = max(timing.SHORTEST_BANNER, cue.pause * scene.pace)
            scene.flash(seat, Banner(cue.banner, cue.weight), layout.calls_at[seat], ms)
        if cue.blast:
            width, ms = 300 + 1300 * cue.blast, timing.BLAST * (1 + cue.blast)
            scene.spread(Blast(cue.blast), layout.calls_at[seat], width, ms)
        if cue.note:
            self.tell(cue.note, layout.note_at)
