"""Each game's part of the window, found in the package that is named after it."""

from importlib import import_module
from typing import Any

from paizhuo.games import GAMES
from paizhuo_desktop.table.presenter import Presenter


def part_of(game: str, module: str, name: str) -> Any:
    """Imported only when it is wanted, which keeps the start quick."""
    return getattr(import_module(f"{__name__}.{game}.{module}"), name)


PRESENTERS: dict[str, type[Presenter[Any]]] = {
    game: part_of(game, "presenter", "PRESENTER") for game in GAMES
}
