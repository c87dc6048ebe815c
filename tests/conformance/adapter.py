"""What the conformance suite must be told about a game.

Each game has a module `adapters/GAME.py` with a subclass named `GameAdapter`. Write it from the
rule book and never through the game's view code, which is what it is there to check.
"""

from abc import ABC, abstractmethod
from importlib import import_module


class Adapter(ABC):
    first_deal: tuple[int, str]
    """Who starts, and the top 13 cards, at a default table with seed 1."""
    golden_totals: tuple[int, ...]
    """Of tests/golden/GAME.json."""
    further_goldens: tuple[tuple[str, tuple[int, ...]], ...] = ()
    """The name and the totals of each tests/golden/GAME-SOMETHING.json."""
    table_pays = False
    """Whether points may come from or go to the table."""

    @abstractmethod
    def cards(self, state):
        """Every card, wherever it lies."""

    @abstractmethod
    def reshuffle(self, state, seat, rng):
        """`state` with all that `seat` cannot know drawn anew. None is a spectator."""

    @abstractmethod
    def reveals_nothing(self, state, seat, action):
        """Whether `seat` learns no secret from its `action` or, if None, the table's own step."""

    def essence(self, state, seat, action):
        """Equal for actions of `seat` of which `legal` lists only one."""
        return action


def adapter_for(game_id):
    return import_module(f"tests.conformance.adapters.{game_id}").GameAdapter()
