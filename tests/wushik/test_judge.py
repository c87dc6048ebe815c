"""The judge's `play` and `settle`."""

from functools import partial

import pytest

from tests.climbing.asking import ask_judge

HAND = {"out": [0, 2], "captured": [60, 40, 50, 20], "left": [0, 10, 0, 20]}

ask = partial(ask_judge, "wushik")


@pytest.mark.parametrize(
    ("fields", "legal"),
    [
        ({"play": "3d 3d"}, True),
        ({"play": "3d 3d", "over": None}, True),
        ({"play": "SJ BJ"}, False),
        ({"play": "2d", "over": "As"}, True),
        ({"play": "As", "over": "As"}, False),
        ({"play": "黑桃5，黑桃10，黑桃K", "over": "5♥ T♥ K♥"}, True),
        ({"play": "5s Ts Ks", "over": "5h Th Kh", "rules": {"suited_510k_by_suit": False}}, False),
        ({"play": "3d 4d 5d 6d 7d", "preset": "standard"}, True),
        ({"play": "3d 4d 5d 6d 7d", "rules": {"straights": False}}, False),
    ],
)
def test_play(fields, legal):
    answer = ask("play", **fields)
    assert (answer["legal"], "reason" in answer) == (legal, not legal)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "play"),
        ({"play": ""}, "no cards"),
        ({"play": ["3d"]}, "play"),
        ({"play": "3d 1x"}, "1x"),
        ({"play": "3d", "over": "1x"}, "1x"),
        ({"play": "3d 3d 3d"}, "3 of 3d"),
        ({"play": "3d", "over": "BJ BJ BJ"}, "3 of BJ"),
        ({"play": "3d", "over": "4d 5d"}, "over is not a play"),
        ({"play": "3d", "over": "4d 4c 4h 5d", "rules": {"wings": "none"}}, "over is not a play"),
        ({"play": "3d", "rules": {"wings": "some"}}, "wings"),
        ({"play": "3d", "rules": {"chains": True}}, "chains"),
    ],
)
def test_a_bad_play_question_names_its_cause(fields, cause):
    assert cause in ask("play", **fields)["error"]


@pytest.mark.parametrize(
    ("out", "captured", "left", "deducted", "to_opponents"),
    [
        ([0, 2], [60, 40, 50, 20], [0, 10, 0, 20], [140, 0], [170, 0]),
        ([3, 1], [0, 100, 0, 0], [45, 0, 55, 0], [-130, 130], [-130, 230]),
        ([2, 1, 0], [50, 50, 50, 25], [0, 0, 0, 25], [115, 35], [140, 35]),
        ([1, 0, 3], [100, 50, 0, 50], [0, 0, 0, 0], [85, 115], [85, 115]),
        ([0, 3, 1], [80, 50, 0, 50], [0, 0, 20, 0], [60, 100], [60, 120]),
    ],
)
def test_settle(out, captured, left, deducted, to_opponents):
    hand = {"out": out, "captured": captured, "left": left}
    assert ask("settle", **hand) == {"scores": deducted}
    assert ask("settle", **hand, rules={"left_points": "to_opponents"}) == {"scores": to_opponents}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"out": []}, "not over"),
        ({"out": [0, 1]}, "not over"),
        ({"out": [0, 0, 2]}, "twice"),
        ({"out": [0, 4]}, "out"),
        ({"out": [-2, 0]}, "out"),
        ({"out": [0, 2, 1]}, "past the end"),
        ({"out": None}, "out"),
        ({"captured": [60, 40, 50]}, "captured"),
        ({"captured": [60, 40, 50, -5]}, "captured"),
        ({"captured": [60, 40, 50, 7]}, "captured"),
        ({"captured": [60, 40, 50, 25]}, "205"),
        ({"left": [10, 0, 0, 20]}, "seat 0 is out"),
        ({"left": [0, 10, 0, 20, 0]}, "left"),
    ],
)
def test_a_bad_settle_question_names_its_cause(changes, cause):
    assert cause in ask("settle", **HAND | changes)["error"]
