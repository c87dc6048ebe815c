import os
import sys

import pytest

from paizhuo_desktop.table import timing
from paizhuo_desktop.window import Window
from tests.desktop.player import Player

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture
def player(qtbot, tmp_path, monkeypatch):
    """Someone at the home screen, in English, at instant speed, with a short guard on buttons."""
    monkeypatch.setattr(timing, "GUARD", 1)
    window = Window(tmp_path)
    qtbot.addWidget(window)
    window.preferences.change(language="en", speed="instant", sound=False)
    window.resize(1280, 720)
    with qtbot.waitExposed(window):
        window.show()
    window.activateWindow()
    player = Player(window, monkeypatch)
    player.wait(lambda: window.page.size() == window.size())
    return player
