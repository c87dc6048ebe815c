"""The registry of games."""

from paizhuo.core.errors import unknown
from paizhuo.core.game import AnyGame
from paizhuo.core.notation import tidy
from paizhuo.games.doudizhu.game import Doudizhu
from paizhuo.games.kawuxing.game import Kawuxing
from paizhuo.games.qixing.game import Qixing
from paizhuo.games.wushik.game import Wushik

GAMES: dict[str, AnyGame] = {game.id: game for game in (Kawuxing(), Wushik(), Qixing(), Doudizhu())}


def game_named(name: str) -> AnyGame:
    game = GAMES.get(tidy(name))
    if game is None:
        raise unknown("game", name, GAMES)
    return game
