"""The judge's `play`, beyond the examples."""

import pytest

from tests.climbing.asking import ask_judge


@pytest.mark.parametrize(("preset", "legal"), [(None, False), ("Classic", True)])
def test_the_preset_decides(preset, legal):
    assert ask_judge("doudizhu", "play", play="小王，大王", preset=preset)["legal"] is legal


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"play": " "}, "no cards"),
        ({"play": 3}, "play"),
        ({"play": "11s"}, "11s"),
        ({"play": "3d 3d 3d"}, "3 of 3d"),
        ({"play": "3d 3d", "preset": "classic"}, "2 of 3d"),
        ({"over": "SJ SJ", "preset": "classic"}, "2 of SJ"),
        ({"over": "SJ BJ"}, "over is not a play"),
        ({"preset": "wild"}, "unknown preset"),
        ({"rules": {"deal": "stacked"}}, "deal cannot be"),
        ({"rules": {"game": "classic"}}, "unknown option"),
    ],
)
def test_a_bad_question_names_its_cause(fields, cause):
    assert cause in ask_judge("doudizhu", "play", **{"play": "As"} | fields)["error"]
