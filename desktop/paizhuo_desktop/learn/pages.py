"""What a rule page is made of. An example's verdict is the engine's, under the rules in force."""

from dataclasses import dataclass
from typing import Any

from paizhuo.core.ledger import Factor, amount_of
from paizhuo.core.question import Question
from paizhuo.table.setup import Setup
from paizhuo_desktop.art.picture import Look
from paizhuo_desktop.games import part_of
from paizhuo_desktop.table.words import Words

Groups = tuple[tuple[Look, ...], ...]


@dataclass(frozen=True)
class Text:
    words: str


@dataclass(frozen=True)
class OurChoice(Text):
    """A point that the sources leave open, and this project settled."""


@dataclass(frozen=True)
class Heading:
    words: str


@dataclass(frozen=True)
class Figure:
    """Pieces that claim nothing."""

    groups: Groups


@dataclass(frozen=True)
class Example:
    name: str
    note: str
    groups: Groups
    verdict: str
    question: Question[Any]
    claim: str
    """What it is there to show: a factor of the answer, `legal`, or `refused`."""
    ours: bool = False


Page = list[Text | Heading | Figure | Example]


def pages_of(setup: Setup) -> dict[str, Page]:
    """By title."""
    pages: dict[str, Page] = part_of(setup.game, "pages", "pages")(setup.typed_rules())
    return pages


def worked_out(words: Words, factors: tuple[Factor, ...]) -> str:
    return f"{words.working(factors)} → {amount_of(factors):,}"
