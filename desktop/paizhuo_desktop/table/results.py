"""How a hand ended, as a presenter tells it to the result sheet."""

from dataclasses import dataclass, field

from paizhuo_desktop.art.picture import Look


@dataclass(frozen=True)
class SeatResult:
    seat: int
    remark: str
    groups: list[list[Look]]


@dataclass(frozen=True)
class ResultLine:
    who: str
    what: str
    amounts: tuple[str, ...]
    """One for each column."""


@dataclass(frozen=True)
class HandResult:
    title: str
    seats: list[SeatResult]
    sections: dict[str, list[ResultLine]] = field(default_factory=dict)
