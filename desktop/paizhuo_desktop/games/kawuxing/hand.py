"""The player's own tiles and what is being done with them, modelled without the window."""

from dataclasses import dataclass

from paizhuo.core.moves import Action
from paizhuo.core.multiset import without
from paizhuo.games.kawuxing.view import View


def tiles_in_order(view: View) -> tuple[str, ...]:
    """Sorted, with the tile just drawn last."""
    tiles = view.me.tiles
    return (*without(tiles, [view.drawn]), view.drawn) if view.drawn else tiles


@dataclass
class Hand:
    tiles: tuple[str, ...] = ()
    lifted: int | None = None
    showing: bool = False
    """The player has pressed 亮 and is choosing the discard that goes with it."""

    @property
    def lifted_tile(self) -> str | None:
        return None if self.lifted is None else self.tiles[self.lifted]

    def action_for(self, tile: str) -> Action:
        return Action("show" if self.showing else "discard", (tile,))
