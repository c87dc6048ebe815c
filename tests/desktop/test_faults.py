"""Faults and unusable files are reported, and the window stays."""

import json
import os
import subprocess
import sys

from PySide6.QtWidgets import QLabel

from paizhuo import __version__
from paizhuo_desktop.window import Window

FAULTY_APP = """
import json, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from paizhuo_desktop import app
from paizhuo_desktop.window import Window

def look():
    shown = [w for w in QApplication.topLevelWidgets() if w.isVisible()]
    boxes = [w.text() for w in shown if isinstance(w, QMessageBox)]
    if boxes:
        print(json.dumps([boxes, any(isinstance(w, Window) for w in shown)]))
        QApplication.exit()
    else:
        QTimer.singleShot(10, look)

def fail():
    raise ValueError("<b>boom</b>")

make = app.make_application
def make_faulty():
    application = make()
    for step in (fail, fail, look):
        QTimer.singleShot(0, step)
    return application

app.make_application = make_faulty
sys.exit(app.run(lan=False))
"""


def python(home, *arguments):
    environment = {**os.environ, "PAIZHUO_HOME": str(home)}
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)


def test_an_unexpected_exception_is_logged_and_shown_once(tmp_path):
    (text,), window_stays = json.loads(python(tmp_path, "-c", FAULTY_APP).stdout)
    assert "ValueError: <b>boom</b>" in text and "paizhuo.log" in text
    assert window_stays
    assert (tmp_path / "paizhuo.log").read_text(encoding="utf-8").count("in fail") == 2


def test_the_command_gives_its_version_and_one_line_for_a_mistake(tmp_path):
    assert __version__ in python(tmp_path, "-m", "paizhuo_desktop", "--version").stdout
    (tmp_path / "file").touch()
    for mistake in (["--nonsense"], ["--smoke-test", str(tmp_path / "file")]):
        result = python(tmp_path, "-m", "paizhuo_desktop", *mistake)
        assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)


def messages(qtbot, folder):
    window = Window(folder)
    qtbot.addWidget(window)
    window.preferences.change(speed="slow")
    assert window.preferences.settings.speed == "slow"
    return " ".join(label.text() for sheet in window.sheets for label in sheet.findChildren(QLabel))


def test_damaged_settings_are_set_aside_and_the_player_is_told(qtbot, tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": "fa')
    assert "settings.json.unreadable-1" in messages(qtbot, tmp_path)
    assert (tmp_path / "settings.json.unreadable-1").read_text() == '{"speed": "fa'


def test_settings_that_cannot_be_saved_warn_and_last_for_the_run(qtbot, tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in messages(qtbot, tmp_path / "file")
