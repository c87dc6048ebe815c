"""The registry of games."""

from importlib import import_module

from paizhuo.core.errors import unknown
from paizhuo.core.game import AnyGame
from paizhuo.core.notation import tidy

_IN_ORDER = ("kawuxing", "wushik", "qixing", "doudizhu")

GAMES: dict[str, AnyGame] = {id_: import_module(f"{__name__}.{id_}.game").GAME for id_ in _IN_ORDER}


def game_named(name: str) -> AnyGame:
    game = GAMES.get(name) or GAMES.get(tidy(name))
    if game is None:
        raise unknown("game", name, GAMES)
    return game
