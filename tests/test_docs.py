"""The docs' examples run, and their links and option tables are true."""

import re
from pathlib import Path

import msgspec
import pytest

from paizhuo import Setup
from paizhuo.cli.judge import answer
from paizhuo.core.options import spell
from paizhuo.games import GAMES
from paizhuo.table.arena import Contest, run_arena

ROOT = Path(__file__).parents[1]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def examples():
    return re.findall(r"```python\n(.*?)```", read("docs/api.md"), re.DOTALL)


def test_the_python_examples_run():
    names = {}
    for example in examples():
        exec(example, names)
    assert names["table"].match_over


@pytest.mark.parametrize("game", GAMES)
def test_the_outside_bot_plays_in_the_arena(game, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(examples()[-1], encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    report = run_arena(Contest(Setup.of(game, hands=1), ("mine:greedy", "random"), seed=1), deals=2)
    assert report.hands >= 4 and report.moves > report.hands


def test_the_judge_example_gives_its_answer():
    example = re.search(r"echo '(.*)' \| paizhuo-cli judge\n(.*)", read("docs/cli.md"))
    assert msgspec.json.encode(answer(example[1])).decode() == example[2]


@pytest.mark.parametrize("game", GAMES)
def test_a_games_page_lists_every_option_and_choice(game):
    rows = read(f"docs/{game}.md").splitlines()
    for key, option in GAMES[game].options.declared.items():
        (row,) = (row for row in rows if row.startswith(f"| `{key}`"))
        assert all(f"`{spell(choice)}`" in row for choice in option.choices), row


def test_links_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
