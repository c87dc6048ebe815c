"""The judge's `win`."""

import json

import pytest

from tests.cli.running import run

QUESTION = {"game": "qixing", "ask": "win", "hand": "As 2h 3d 4c 5s 6s 7d", "card": "8h"}


def ask(**changes):
    (line,) = run("judge", stdin=json.dumps(QUESTION | changes).encode()).out
    return json.loads(line)


def test_a_win_comes_with_its_breakdown():
    answer = ask()
    steps = [(step["name"], step["value"]) for step in answer["breakdown"]]
    assert (answer["multiplier"], steps) == (4, [("eight_run", 2), ("treasure", 2)])


def test_house_rules_and_typed_names_are_read():
    answer = ask(hand="红桃6，7♥ 8H 9h Th Jh Qh", card="大王", rules={"cap": 256})
    assert answer["multiplier"] == 512


@pytest.mark.parametrize(
    ("hand", "cause"), [("As 2h 3d 4c 5s 6s Kd", "complete"), ("3s 3h 3d 9s 9h 9c SJ", "joker")]
)
def test_no_win_says_why(hand, cause):
    answer = ask(hand=hand)
    assert answer["win"] is False
    assert cause in answer["reason"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"hand": ""}, "has 0"),
        ({"hand": "As 2h 3d 4c 5s 6s"}, "has 6"),
        ({"hand": "As 2h 3d 4c 5s 6s 7d 8h"}, "has 8"),
        ({"hand": ["As"]}, "hand"),
        ({"hand": "As 2h 3d 4c 5s 6s 1x"}, "1x"),
        ({"card": None}, "card"),
        ({"card": ""}, "one card"),
        ({"card": "8h 8s"}, "one card"),
        ({"hand": "8h 8h 3d 4c 5s 6s 7d"}, "3 of 8h"),
        ({"hand": "BJ BJ BJ 4c 5s 6s 7d", "card": "BJ"}, "4 of BJ"),
        ({"rules": {"cap": 100}}, "cap"),
        ({"rules": {"wild": False}}, "wild"),
        ({"preset": "suizhou"}, "suizhou"),
        ({"ask": "waits"}, "waits"),
    ],
)
def test_a_bad_question_names_its_cause(changes, cause):
    assert cause in ask(**changes)["error"]
