"""What a gesture can mean, beside an action."""

from dataclasses import dataclass

from paizhuo.core.moves import Action
from paizhuo_desktop.table.results import SeatResult


@dataclass(frozen=True)
class Doubt:
    """An action to ask about before it is sent."""

    action: Action
    question: str
    yes: str


@dataclass(frozen=True)
class Excuse:
    text: str


@dataclass(frozen=True)
class LookBack:
    """Earlier moves, to be shown on a sheet."""

    title: str
    rows: list[SeatResult]
    """The decisive one first."""


@dataclass(frozen=True)
class Toggle:
    setting: str


@dataclass(frozen=True)
class Skip:
    """Go straight on to the next decision, or to the hand's end."""


Intent = Action | Doubt | Excuse | LookBack | Toggle | Skip | None
