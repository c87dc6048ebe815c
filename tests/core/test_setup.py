"""Choosing a game, a preset and house rules."""

import pytest

from paizhuo import InputError, Setup
from paizhuo.core.options import spell
from paizhuo.games import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_read_as_itself_and_from_its_spelling(game):
    for option in GAMES[game].options.declared.values():
        for choice in option.choices:
            for given in (choice, spell(choice), spell(choice).upper()):
                rules = Setup.of(game, rules={option.key: given}).typed_rules()
                assert repr(getattr(rules, option.key)) == repr(choice)


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_holds_declared_choices(game):
    options = GAMES[game].options
    for preset, rules in options.presets.items():
        assert (
            options.rules(preset, {key: getattr(rules, key) for key in options.declared}) == rules
        )


def test_a_whole_number_may_have_the_point_that_spreadsheets_give_it():
    assert repr(Setup.of("kawuxing", rules={"cap": 32.0}).rules["cap"]) == "32"


def test_a_house_rule_changes_the_preset_in_that_rule_alone():
    setup = Setup.of(" KaWuXing", "Xiaogan", {"ＣＡＰ": "none"})
    assert (setup.game, setup.preset) == ("kawuxing", "xiaogan")
    assert setup.rules == Setup.of("kawuxing", "xiaogan").rules | {"cap": None}


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"game": "go"}, "unknown game 'go'; choose from .*kawuxing"),
        ({"preset": "wuhan"}, "unknown preset 'wuhan'; choose from suizhou"),
        ({"rules": {"chow": True}}, "unknown option 'chow'"),
        ({"rules": {"cap": 9}}, "cap cannot be 9; choose from 8, 16, 32, null"),
        ({"rules": {"cap": [8]}}, "cap cannot be"),
        ({"rules": {"piao": 1}}, "piao cannot be 1"),
        ({"rules": {"show_needs_wall": False}}, "show_needs_wall cannot be False"),
        ({"game": "doudizhu", "rules": {"game": "classic"}}, "unknown option 'game'"),
        ({"hands": 0}, "1 to 1000 hands"),
    ],
)
def test_a_bad_choice_is_named(choices, cause):
    with pytest.raises(InputError, match=cause):
        Setup.of(**{"game": "kawuxing"} | choices)
