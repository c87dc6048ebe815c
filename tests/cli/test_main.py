"""What holds for every command."""

import subprocess
import sys

import pytest

from paizhuo import __version__
from tests.cli.running import run

ARENA = "arena kawuxing --bots random,random"


def test_version():
    assert run("--version") == (0, [f"paizhuo-cli {__version__}"], [])


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("", "Missing command"),
        ("shuffle", "shuffle"),
        ("judge --fast", "--fast"),
        ("verify", "Missing argument"),
        ("verify absent.json", "absent.json"),
        ("verify folder", "folder"),
        ("verify empty", "not a readable record"),
        ("arena kawuxing", "--bots"),
        ("arena go --bots random,random", "unknown game"),
        ("arena kawuxing --bots random", "two bots"),
        ("arena kawuxing --bots random,genius", "unknown bot 'genius'"),
        ("arena kawuxing --bots random,math:pi", "not callable"),
        (f"{ARENA} --deals 0", "--deals"),
        (f"{ARENA} --seed lucky", "--seed"),
        (f"{ARENA} --jobs 0", "--jobs"),
        (f"{ARENA} --preset wuhan", "unknown preset"),
        (f"{ARENA} --rule cap", "KEY=VALUE"),
        (f"{ARENA} --rule cap=9", "cap cannot be"),
        (f"{ARENA} --save empty", "empty"),
    ],
)
def test_a_mistake_gives_one_line_that_names_it(command, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "folder").mkdir()
    (tmp_path / "empty").touch()
    status, out, (error,) = run(*command.split())
    assert status != 0
    assert out == []
    assert cause in error


def test_a_real_process_plays_without_importing_qt():
    script = (
        "import sys; from paizhuo.cli.main import main; status = main();"
        "print(status, [m for m in sys.modules if m.startswith(('PySide', 'paizhuo_'))])"
    )
    command = [sys.executable, "-c", script, *ARENA.split(), "--deals", "1"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stdout.splitlines()[-1] == "0 []"
