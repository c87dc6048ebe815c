"""The expert as a teacher: what it would play and why, and a second look at a move made."""

from typing import Any

from msgspec import Struct

from paizhuo.bots import study_of
from paizhuo.bots.lookahead import Gap, is_spent, race
from paizhuo.bots.study import Reason
from paizhuo.bots.turn import Turn
from paizhuo.core.moves import Action

MOST_CHOICES = 3
_CERTAINTY = 3.0
"""In standard errors. A hand has dozens of decisions, so two would cry wolf in most hands."""
_FEWEST_ROUNDS = 12
"""Fewer say little about the noise itself."""


class Choice(Struct, frozen=True):
    action: Action
    points: float
    """Expected from it by the end of the hand."""
    reasons: tuple[Reason, ...]


class Slip(Struct, frozen=True):
    played: Choice
    better: Choice

    @property
    def loss(self) -> float:
        return self.better.points - self.played.points


def advise(turn: Turn[Any]) -> tuple[Choice, ...]:
    """The best first."""
    study = study_of(turn)
    ranked = list(race(study, turn, study.candidates()).items())[:MOST_CHOICES]
    return tuple(Choice(action, points, study.reasons(action)) for action, points in ranked)


def second_look(turn: Turn[Any], played: Action) -> Slip | None:
    """None unless another move is better beyond noise, and by more than a trifle."""
    study = study_of(turn)
    best = next(iter(race(study, turn, list(dict.fromkeys([played, *study.candidates()])))))
    if best == played:
        return None
    # The winner of a race was probably lucky in it, so the two meet again on fresh cards.
    study, rounds = study_of(turn), list[tuple[float, ...]]()
    while not rounds or not is_spent(study, turn) or _needs_more(rounds, study.exact, turn):
        rounds.append(tuple(study.sample((best, played))))
    ahead, behind = zip(*rounds, strict=True)
    gap = Gap(ahead[-1] - behind[-1], 0.0) if study.exact else Gap.between(ahead, behind)
    sure = gap.points + min(0.0, study.lean(best) - study.lean(played)) - _CERTAINTY * gap.error
    if gap.points < study.trifle or sure <= 0 or (len(rounds) < _FEWEST_ROUNDS and not study.exact):
        return None
    points = sum(ahead) / len(rounds)
    return Slip(
        Choice(played, points - gap.points, study.reasons(played)),
        Choice(best, points, study.reasons(best)),
    )


def _needs_more(rounds: list[tuple[float, ...]], exact: bool, turn: Turn[Any]) -> bool:
    return len(rounds) < _FEWEST_ROUNDS and not exact and not turn.hurried()
