"""`paizhuo --smoke-test`: bots play a hand of each game in the real window."""

import json
import sys
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from PySide6.QtCore import QCoreApplication, QEvent, QObject

from paizhuo.games import GAMES
from paizhuo.table.arena import percentile_99
from paizhuo.table.setup import Setup
from paizhuo.table.table import Update
from paizhuo_desktop.app import make_application
from paizhuo_desktop.games import PRESENTERS
from paizhuo_desktop.window import Window

_SEED = 2
_MID_HAND_UPDATES = (3, 12, 24)
_IDLE_PASS_S = 0.0002
_PATIENCE_S = 120


class FrameMeter(QObject):
    """A frame is all the work from the end of one paint to the end of the next, idle time apart."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.frames: list[float] = []
        self._busy = 0.0
        self._painted = False
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self._painted |= event.type() in (QEvent.Type.UpdateRequest, QEvent.Type.Paint)
        return False

    def pump(self) -> None:
        """Run the event loop once."""
        self._painted = False
        started = time.perf_counter()
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        spent = time.perf_counter() - started
        self._busy += spent if spent > _IDLE_PASS_S else 0
        if self._painted:
            self.frames.append(self._busy)
            self._busy = 0


class SmokeTest:
    def __init__(self, folder: Path, screenshots: Path) -> None:
        self._screenshots = screenshots
        self._faults: list[BaseException] = []
        sys.excepthook = lambda kind, error, trace: self._faults.append(error)
        self.window = Window(folder)
        self._meter = FrameMeter(self.window)

    def run(self) -> dict[str, object]:
        process = psutil.Process()
        self.window.show()
        self._wait_for("the first frame", lambda: bool(self._meter.frames))
        first_frame = _age_of(process)
        self._save("home")
        self.window.preferences.change(speed="fastest")
        frames = []
        for game in PRESENTERS:
            frames += self._play(Setup.of(game, hands=1), game)
            # A preset with another number of seats is another table.
            for preset, rules in GAMES[game].options.presets.items():
                if GAMES[game].seats(rules) != GAMES[game].seats(Setup.of(game).typed_rules()):
                    frames += self._play(Setup.of(game, preset, hands=1), f"{game}-{preset}")
        return {
            "games": list(PRESENTERS),
            "first_frame_s": round(first_frame, 3),
            "frame_ms_p99": round(1000 * percentile_99(frames), 2),
            "rss_mib": round(process.memory_info().rss / 2**20, 1),
        }

    def _play(self, setup: Setup, game: str) -> list[float]:
        screen = self.window.play(setup, seed=_SEED)
        self._meter.frames.clear()
        updates: list[Update[Any]] = []
        screen.match.updated.connect(updates.append)
        screen.toggle_autopilot()

        def reached(moment: int) -> bool:
            return len(updates) >= moment or any(update.outcome for update in updates[-1:])

        # The last of these moments that the hand lives to see is the one that is kept.
        for moment in _MID_HAND_UPDATES:
            self._wait_for(f"the play of {game}", partial(reached, moment))
            if not updates[-1].outcome:
                screen.view.table.animator.finish()
                self._save(f"{game}-play")
        self._wait_for(f"the result of {game}", lambda: bool(self.window.sheets))
        self._save(f"{game}-result")
        return list(self._meter.frames)

    def _wait_for(self, what: str, done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + _PATIENCE_S
        while not done():
            time.sleep(0.001)
            self._meter.pump()
            if self._faults:
                raise self._faults[0]
            if time.monotonic() > deadline:
                raise TimeoutError(f"{what} did not come within {_PATIENCE_S} s")

    def _save(self, name: str) -> None:
        path = self._screenshots / f"{name}.png"
        if not self.window.grab().save(str(path)):
            raise OSError(f"cannot write {path}")


def _age_of(process: psutil.Process) -> float:
    if sys.platform == "linux":
        # The boot time that dates a process there is only good to a second; the uptime is exact.
        return time.clock_gettime(time.CLOCK_BOOTTIME) - (
            process.create_time() - psutil.boot_time()
        )
    return time.time() - process.create_time()


def run_smoke_test(screenshots: Path) -> int:
    application = make_application()
    with TemporaryDirectory() as folder:
        test = SmokeTest(Path(folder), screenshots)
        try:
            print(json.dumps(test.run()), flush=True)
        except OSError as error:
            print(f"paizhuo: {error}", file=sys.stderr)
            return 1
        except Exception:
            traceback.print_exc()
            return 1
        finally:
            test.window.close()
            application.processEvents()
    return 0
