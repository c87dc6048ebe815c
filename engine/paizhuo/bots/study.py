"""What an expert must know how to do with one decision. Each game has its own `Study`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from paizhuo.bots.turn import Turn
from paizhuo.core.moves import Action


class Reason(Struct, frozen=True):
    """A true thing to say for a move: a stable `code` to translate, and the figures it names."""

    code: str
    numbers: tuple[int, ...] = ()


class Study(ABC):
    """Made from a `Turn`, and so from the seat's view and chance alone."""

    budget: int
    """The `work` that an expert gives this decision."""
    trifle: float
    """A loss of fewer points than this is never called a mistake."""
    work = 0
    """Done so far, in a unit of the game's choosing that follows time but is not a clock."""
    exact = False
    """Whether the last `sample` was the whole answer, so that another would add nothing."""
    patience = 8
    """Rounds before any candidate is dropped."""
    doubt = 2.5
    """A candidate is dropped when it trails the best by this many standard errors."""

    @abstractmethod
    def candidates(self) -> list[Action]:
        """The legal actions worth weighing. Among equals the earliest is chosen."""

    @abstractmethod
    def sample(self, actions: Sequence[Action]) -> Sequence[float]:
        """One short round: what each action gains by the end of the hand, in points.

        Any legal action may be asked about. All meet the same imagined cards, so that luck cancels.
        """

    @abstractmethod
    def reasons(self, action: Action) -> tuple[Reason, ...]:
        """One or two, the more telling first, for an action that has been sampled."""

    def lean(self, action: Action) -> float:
        """Points of benefit of the doubt, where rollouts are known to misjudge an action."""
        return 0.0


StudyMaker = Callable[[Turn[Any]], Study]
