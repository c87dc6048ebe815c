"""Whole hands among three judges, recorded to train the network and the reading of hands."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from paizhuo.bots.kawuxing.kernel.dice import Dice
from paizhuo.bots.kawuxing.kernel.judge import Judge, can_win, kong_takings, may_claim
from paizhuo.bots.kawuxing.kernel.network import Inputs
from paizhuo.bots.kawuxing.kernel.outlook import INPUTS
from paizhuo.bots.kawuxing.kernel.table import (
    CLAIM,
    DRAW,
    KIND_BITS,
    KONG,
    OVER,
    PASS,
    PUNG,
    SEATS,
    SHOW,
    TURN,
    Table,
)
from paizhuo.bots.kawuxing.kernel.tiles import one, size

_MOST_MOVES: Final = 200
_CARRIED_BACK: Final = 0.5
"""The lambda of TD(lambda)."""


@final
class Recorder:
    """Each of `count` rows holds the inputs after a move, and then what came of it."""

    def __init__(self, rows: i64, seed: i64, straying: float) -> None:
        self.rows = vec[float]([0.0] * ((rows + _MOST_MOVES) * (INPUTS + 1)))
        self.count: i64 = 0
        self.dice = Dice(seed)
        self._straying = straying
        self._moves: list[_Move] = []

    def step(self, table: Table, judge: Judge) -> None:
        if table.phase == DRAW:
            table.draw(self.dice.tile(table.wall, table.left))
        elif table.phase == TURN:
            table.play(self._decide(table, judge, table.turn))
        else:
            first = self._decide(table, judge, (table.turn + 1) % SEATS)
            table.resolve(first, self._decide(table, judge, (table.turn + 2) % SEATS))

    def finish(self, table: Table, judge: Judge) -> None:
        """Play to the end, and fill in what came of each move."""
        while table.phase != OVER:
            self.step(table, judge)
        ahead = [table.seat(number).gain for number in range(SEATS)]
        for move in reversed(self._moves):
            if move.row >= 0:
                outcome = (ahead[move.seat] - move.banked) / move.scale
                self.rows[move.row * (INPUTS + 1) + INPUTS] = outcome
            carried = 0.0 if move.strayed else _CARRIED_BACK
            ahead[move.seat] = carried * ahead[move.seat] + (1.0 - carried) * move.expected
        self._moves = []

    def _decide(self, table: Table, judge: Judge, number: i64) -> i64:
        if table.phase == CLAIM and not may_claim(table, number):
            return PASS
        judge.look(table, number, judge.evenly)
        best = move = judge.best()
        gain = table.seat(number).gain
        noted = _Move(number, gain, gain + judge.worth(best), judge.outlook.scale)
        if self.dice.fraction() < self._straying and not table.seat(number).shown:
            move = self._stray(table, number, best)
            noted.strayed = move != best
            judge.worth(move)
        if move != PUNG and not judge.foreseen:
            if KONG <= move < PUNG:
                noted.banked += kong_takings(table, number, move & KIND_BITS)
            noted.row = self._record(judge)
        self._moves.append(noted)
        return move

    def _stray(self, table: Table, number: i64, best: i64) -> i64:
        """Another move, so that the network also learns what it would not choose."""
        seat, dice = table.seat(number), self.dice
        if table.phase == CLAIM:
            return PUNG if best == PASS and table.may_pung(number) else PASS
        kinds = table.discardable(number, seat.hand) & ~table.shown_waits(number)
        if not kinds or can_win(table, number):
            return best
        kind = best & KIND_BITS
        may_show = table.left >= table.house.show_needs_wall
        if best < KONG and may_show and seat.waits_with(seat.hand - one(kind)) and dice.below(4):
            return best ^ SHOW
        kind = dice.tile(kinds, size(kinds))
        return kind + SHOW if may_show and seat.waits_with(seat.hand - one(kind)) else kind

    def _record(self, judge: Judge) -> i64:
        at = self.count * (INPUTS + 1)
        for place in range(i64(INPUTS)):
            self.rows[at + place] = 0.0
        self._copy(judge.outlook.of_table, at)
        self._copy(judge.outlook.of_hand, at)
        self.count += 1
        return self.count - 1

    def _copy(self, inputs: Inputs, at: i64) -> None:
        for index in range(inputs.count):
            self.rows[at + inputs.places[index]] += inputs.values[index]


@final
class _Move:
    """`banked` and `expected` are the seat's points for the whole hand."""

    def __init__(self, seat: i64, banked: float, expected: float, scale: float) -> None:
        self.seat = seat
        self.banked = banked
        self.expected = expected
        self.scale = scale
        self.row: i64 = -1
        self.strayed = False
