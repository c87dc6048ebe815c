"""A match of every game against the real bots, each of the player's moves made by clicks."""

from random import Random

import pytest

from paizhuo import Setup, Turn, bot_named
from paizhuo.games import GAMES
from paizhuo_desktop.screens.results import HandResultSheet, MatchResultSheet

SETUPS = [
    Setup.of("kawuxing", hands=2),
    Setup.of("kawuxing", "xiaogan", {"piao": True, "horse": "self_draw"}, hands=2),
    Setup.of("wushik", hands=2),
    Setup.of("qixing", hands=2),
    Setup.of("doudizhu", hands=2),
    Setup.of("doudizhu", "classic", hands=2),
]


def play_by_clicks(player, action):
    if action.kind in ("play", "exchange"):
        player.choose(action.cards).press(action.kind)
    elif action.kind == "bomb":
        player.press(next(name for name in player.buttons() if name.startswith("bomb")))
    elif action.kind not in ("discard", "show"):
        player.press(str(action))
    elif "pass" in player.buttons():
        player.press("pass")
    else:
        piece = [piece for piece in player.hand if piece.look.face in action.cards][-1]
        player.tap(piece)
        player.press("show") if action.kind == "show" else player.tap(piece)
    if "yes" in player.buttons():
        player.press("yes")


def test_no_game_is_left_out():
    assert {setup.game for setup in SETUPS} == GAMES.keys()


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: f"{setup.game}-{setup.preset}")
def test_a_whole_match(player, setup):
    player.window.play(setup, seed=11)
    advisor = bot_named(setup.game, "normal")
    while not isinstance(player.wait_for_turn().top, MatchResultSheet):
        if isinstance(player.top, HandResultSheet):
            player.press("next")
        else:
            prompt = player.presenter.update.prompt
            play_by_clicks(player, advisor(Turn(player.presenter.game, player.view, Random(0))))
            assert not player.presenter.in_control or player.presenter.update.prompt != prompt
    assert f"Hand {setup.hands}" in player.text()
    player.press("again").wait_for_turn()
    assert (player.presenter.update.hand, player.presenter.setup) == (1, setup)
