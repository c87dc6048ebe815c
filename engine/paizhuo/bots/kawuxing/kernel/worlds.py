"""Deals of the unseen tiles that fit the play so far, by a Metropolis walk of swaps."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from paizhuo.bots.kawuxing.kernel.dice import Dice
from paizhuo.bots.kawuxing.kernel.reading import Reading
from paizhuo.bots.kawuxing.kernel.scoring import face_down
from paizhuo.bots.kawuxing.kernel.seat import Seat
from paizhuo.bots.kawuxing.kernel.table import Table
from paizhuo.bots.kawuxing.kernel.tiles import KINDS, copies, held, one, size

_SWAPS_A_TALLY: Final = 10
_EVEN_TALLIES: Final = 60.0
"""Until there are many more tallies than this, the tiles are taken to lie evenly."""


@final
class _Holder:
    """An opponent, and so many tiles of its hand that are not face up."""

    def __init__(self, weights: vec[float], table: Table, number: i64, count: i64) -> None:
        self.seat = table.seat(number)
        self.reading = Reading(weights, table, number % 3)
        self.loose = count * i64(not self.seat.shown)
        self.triplets = count // 3 * i64(self.seat.shown)
        self.fit = 0.0


@final
class Worlds:
    """Takes a table with all that `me` cannot see in its wall, and keeps moving those tiles."""

    def __init__(
        self, weights: vec[float], table: Table, me: i64, right: i64, left: i64, dice: Dice
    ) -> None:
        """`right` and `left` count the hidden tiles of the next seat and of the one after."""
        self.in_wall = vec[float]([1.0] * KINDS)
        self._table = table
        self._dice = dice
        self._unseen = table.wall
        self._right = _Holder(weights, table, me + 1, right)
        self._left = _Holder(weights, table, me + 2, left)
        self._tallies = 0.0
        self._tally = vec[float]([0.0] * KINDS)
        if not self._turn_down(self._right, self._right.triplets):
            raise ValueError("no face-down triplets fit the shown waits")
        self._fill(self._right)
        self._fill(self._left)

    def is_certain(self) -> bool:
        """Whether both hands are wholly face up."""
        return size(self._unseen) == self._table.left

    def walk(self, tallies: i64) -> None:
        """On to another world. `in_wall` follows the average of all that were passed."""
        table, right, left = self._table, self._right, self._left
        for _tally in range(tallies):
            for _swap in range(_SWAPS_A_TALLY * i64(right.loose + left.loose > 0)):
                self._swap()
            self._change_triplet(right)
            self._change_triplet(left)
            for kind in range(i64(KINDS)):
                self._tally[kind] += float(copies(table.wall, kind))
            self._tallies += 1.0
        for kind in range(i64(KINDS)):
            even = float(copies(self._unseen, kind) * table.left)
            if even > 0.0:
                found = self._tally[kind] * float(size(self._unseen)) / even
                self.in_wall[kind] = (found + _EVEN_TALLIES) / (self._tallies + _EVEN_TALLIES)
        if right.loose:
            right.seat.waits = right.seat.waits_with(right.seat.hand)
        if left.loose:
            left.seat.waits = left.seat.waits_with(left.seat.hand)

    def _turn_down(self, holder: _Holder, lacking: i64) -> bool:
        """Find face-down triplets for the shown hands, going back on those that lead nowhere."""
        seat, table = holder.seat, self._table
        if not lacking:
            if holder.triplets and not _fits_showing(seat, seat.hand):
                return False
            return holder is self._left or self._turn_down(self._left, self._left.triplets)
        first = self._dice.below(KINDS)
        for step in range(i64(KINDS)):
            kind = (first + step) % KINDS
            if copies(table.wall, kind) >= 3:
                self._take(seat, 3 * one(kind))
                if self._turn_down(holder, lacking - 1):
                    return True
                self._take(seat, -3 * one(kind))
        return False

    def _take(self, seat: Seat, tiles: i64) -> None:
        seat.hand += tiles
        self._table.wall -= tiles

    def _fill(self, holder: _Holder) -> None:
        table = self._table
        for _ in range(holder.loose):
            self._take(holder.seat, one(self._dice.tile(table.wall, size(table.wall))))
        if holder.loose:
            holder.fit = holder.reading.fit(holder.seat.hand)

    def _swap(self) -> None:
        """A hidden tile of one hand for any tile of the wall or of the other hand."""
        dice, table, giver, other = self._dice, self._table, self._right, self._left
        if dice.below(giver.loose + other.loose) >= giver.loose:
            giver, other = other, giver
        if not table.left + other.loose:
            return
        from_wall = dice.below(table.left + other.loose) < table.left
        taken = (
            dice.tile(table.wall, table.left)
            if from_wall
            else dice.tile(other.seat.hand, other.loose)
        )
        change = one(taken) - one(dice.tile(giver.seat.hand, giver.loose))
        if not change:
            return
        fit = giver.reading.fit(giver.seat.hand + change)
        others_fit = other.fit if from_wall else other.reading.fit(other.seat.hand - change)
        if dice.fraction() < _odds(fit + others_fit - giver.fit - other.fit):
            self._take(giver.seat, change)
            if not from_wall:
                self._take(other.seat, -change)
            giver.fit, other.fit = fit, others_fit

    def _change_triplet(self, holder: _Holder) -> None:
        """For another kind, whose copies in the wall or the other hand take the old one's place."""
        if not holder.triplets:
            return
        seat, dice, table = holder.seat, self._dice, self._table
        other = self._left if holder is self._right else self._right
        old, new = dice.tile(held(seat.hand - seat.face_up), holder.triplets), dice.below(KINDS)
        change = one(new) - one(old)
        in_hand = copies(other.seat.hand, new) if other.loose else i64(0)
        free = copies(table.wall, new) + in_hand
        if free < 3 or not _fits_showing(seat, seat.hand + 3 * change):
            return
        # There are four ways to hold three of four unseen copies, and one way of three.
        if free < copies(self._unseen, old) and dice.below(4):
            return
        traded = in_hand - i64(free > 3 and dice.below(free) < in_hand)
        fit = other.reading.fit(other.seat.hand - traded * change) if traded else other.fit
        if dice.fraction() < _odds(fit - other.fit):
            other.seat.hand -= traded * change
            seat.hand += 3 * change
            table.wall -= (3 - traded) * change
            other.fit = fit


def _fits_showing(seat: Seat, hand: i64) -> bool:
    down = 3 * face_down(hand, seat.melds, seat.kongs)
    return hand - down == seat.face_up and seat.waits_with(hand) == seat.waits


def _odds(gain: float) -> float:
    """`exp(gain)` up to 1, by arithmetic that every platform rounds alike."""
    odds = max(0.0, min(1.0, 1.0 + gain / 256.0))
    for _squaring in range(i64(8)):
        odds *= odds
    return odds
