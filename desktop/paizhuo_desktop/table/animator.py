"""One timer for everything that moves. It runs only while something does."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from time import monotonic

from PySide6.QtCore import QObject, Qt, QTimer

from paizhuo_desktop.table import timing


@dataclass
class _Tween:
    start: float
    seconds: float
    step: Callable[[float], None]


class Animator(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._tweens: dict[Hashable, _Tween] = {}
        self._timer = QTimer(self, interval=timing.FRAME, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def run(
        self, key: Hashable, ms: float, step: Callable[[float], None], delay: float = 0
    ) -> None:
        """Call `step` from 0 to exactly 1, in place of whatever ran under the same key."""
        self.stop(key)
        if ms <= 0:
            step(1)
            return
        self._tweens[key] = _Tween(monotonic() + delay / 1000, ms / 1000, step)
        if not self.running:
            self._timer.start()

    def stop(self, key: Hashable) -> None:
        self._tweens.pop(key, None)

    def finish(self) -> None:
        tweens, self._tweens = self._tweens, {}
        self._timer.stop()
        for tween in tweens.values():
            tween.step(1)

    def _tick(self) -> None:
        now = monotonic()
        for key, tween in list(self._tweens.items()):
            progress = min(1.0, (now - tween.start) / tween.seconds)
            if progress == 1:
                del self._tweens[key]
            if progress >= 0:
                tween.step(1 - (1 - progress) ** 3)
        if not self._tweens:
            self._timer.stop()
