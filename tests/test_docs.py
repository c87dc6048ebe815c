"""The docs' examples run, and their links and option tables are true."""

import re
from pathlib import Path

import msgspec
import pytest

from paizhuo import Setup, Table, Turn
from paizhuo.cli.judge import answer
from paizhuo.core.options import spell
from paizhuo.games import GAMES

ROOT = Path(__file__).parents[1]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_python_examples_run():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", read("docs/api.md"), re.DOTALL):
        exec(example, names)
    assert names["table"].match_over
    table = Table(Setup.of("kawuxing"), seed=1)
    table.start_hand()
    table.run_to_prompt()
    ((seat, prompt),) = table.prompts.items()
    action = names["greedy"](Turn(table.game, table.view(seat), table.bot_chance(seat)))
    assert table.answer(seat, prompt, action) is None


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
