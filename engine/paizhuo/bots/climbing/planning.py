"""Splitting a hand into the plays that are worth most together."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from paizhuo.games.climbing.plays import FIVE_TEN_KING, SMALLEST_BOMB, Ladder, Play
from paizhuo.games.climbing.ranks import ACE, BIG_JOKER, RANK_OF, SMALL_JOKER

# A hand is one integer, with a digit for each rank.
_BITS = 4
_DIGIT = (1 << _BITS) - 1
_ONE = [1 << _BITS * rank for rank in range(BIG_JOKER + 1)]
_CAN_SPARE = {
    width: [
        held >= width and not max(width, held - width) < SMALLEST_BOMB <= held
        for held in range(_DIGIT + 1)
    ]
    for width in range(1, _DIGIT + 1)
}
"""By a run's width and the cards held of a rank: whether the run has them and breaks no bomb."""

_Split = tuple[float, tuple[Play, ...]]


class Plan(NamedTuple):
    worth: float
    plays: tuple[Play, ...]


class Planner:
    """Plans by ranks alone. It remembers its work, so make one for each decision.

    `worth` values a play without wings, and is negative for one that is a burden.
    Wings cost nothing: a body carries off the worst burdens that fit it.
    """

    def __init__(self, ladder: Ladder, worth: Callable[[Play], float]) -> None:
        self._ladder = ladder
        self._worth = worth
        self._worths: dict[Play, float] = {}
        self._splits: dict[int, _Split] = {0: (0.0, ())}
        self._prices: dict[tuple[int, int, int], tuple[float, Play]] = {}
        self._runs = [(w, links) for w in _CAN_SPARE if (links := ladder.shortest_run(w))]
        # Wings are fitted after the split, which meanwhile credits a triple with a likely one.
        self._wing_credit = max(0.0, -worth(Play("plain", 1, 1, 0))) / 2 if ladder.wings else 0.0

    def plan(self, hand: Sequence[str]) -> Plan:
        packed = sum(_ONE[RANK_OF[card]] for card in hand)
        plans = (
            self._with_wings(bombs + self._split(rest)[1])
            for bombs, rest in self._mixed_bombs(packed)
        )
        return max(plans, key=lambda plan: plan.worth)

    def _worth_of(self, play: Play) -> float:
        if play not in self._worths:
            self._worths[play] = self._worth(play)
        return self._worths[play]

    def _mixed_bombs(self, hand: int) -> Iterator[tuple[tuple[Play, ...], int]]:
        """Each choice of the bombs that are made of different ranks, and what it leaves."""
        decks, bombs = self._ladder.decks, tuple[Play, ...]()
        if _count(hand, SMALL_JOKER) == _count(hand, BIG_JOKER) == decks:
            bombs = (Play("jokers", 2 * decks, 1, BIG_JOKER),)
            hand %= _ONE[SMALL_JOKER]
        yield bombs, hand
        while self._ladder.five_ten_king != "off" and all(_count(hand, r) for r in FIVE_TEN_KING):
            hand -= sum(_ONE[rank] for rank in FIVE_TEN_KING)
            bombs += (Play("mixed_510k", 1, 3, 0),)
            yield bombs, hand

    def _split(self, hand: int) -> _Split:
        """The lowest rank goes as one set or starts a run, and the rest is split likewise."""
        splits = self._splits
        if known := splits.get(hand):
            return known
        low = ((hand & -hand).bit_length() - 1) // _BITS
        held = _count(hand, low)
        most, lone = self._priced(held, 1, low)
        worth, plays = self._split(hand - held * _ONE[low])
        most, best = most + worth, (lone, *plays)
        for width, shortest in self._runs:
            if width > held:
                break
            rest, spare = hand, _CAN_SPARE[width]
            for high in range(low, ACE + 1):
                if not spare[hand >> _BITS * high & _DIGIT]:
                    break
                rest -= width * _ONE[high]
                if high - low + 1 >= shortest:
                    price, run = self._priced(width, high - low + 1, low)
                    worth, plays = splits.get(rest) or self._split(rest)
                    if price + worth > most:
                        most, best = price + worth, (run, *plays)
        splits[hand] = most, best
        return most, best

    def _priced(self, width: int, links: int, rank: int) -> tuple[float, Play]:
        if known := self._prices.get((width, links, rank)):
            return known
        play = Play("bomb" if width >= SMALLEST_BOMB else "plain", width, links, rank)
        price = self._worth_of(play) + (self._wing_credit * links if width == 3 else 0)
        self._prices[width, links, rank] = price, play
        return price, play

    def _with_wings(self, bodies: tuple[Play, ...]) -> Plan:
        worth = self._worth_of
        plays = sorted(bodies, key=worth)
        carriers = [play for play in plays if play.width == 3 and not play.is_bomb]
        for body in carriers if self._ladder.wings else ():
            loads = [
                [play for play in plays if play.width == wing and play.links == 1][: body.links]
                for wing in self._ladder.wings
            ]
            fitting = (load for load in loads if len(load) == body.links)
            load = min(fitting, key=lambda load: sum(map(worth, load)), default=[])
            if sum(map(worth, load)) < 0 or (load and len(plays) == len(load) + 1):
                for wing in load:
                    plays.remove(wing)
                winged = body._replace(wing=load[0].width)
                self._worths[winged] = worth(body)
                plays[plays.index(body)] = winged
        return Plan(sum(map(worth, plays)), tuple(plays))


def _count(hand: int, rank: int) -> int:
    return hand >> _BITS * rank & _DIGIT
