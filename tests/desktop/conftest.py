import os
import sys
from pathlib import Path

import pytest

from paizhuo_desktop.table import timing
from paizhuo_desktop.window import Window
from tests.desktop.player import Player

if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Windows compete for one screen's focus, so their tests all run in one process."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.xdist_group("window"))


@pytest.fixture
def open_window(qtbot, tmp_path, monkeypatch):
    """Each name has a data folder of its own. No window announces or looks for tables."""
    monkeypatch.setattr(timing, "GUARD", 1)

    def open_for(name):
        player = Player.at_home(Window(tmp_path / name), name, monkeypatch)
        qtbot.addWidget(player.window)
        return player

    return open_for


@pytest.fixture
def player(open_window):
    return open_window("Mei")
