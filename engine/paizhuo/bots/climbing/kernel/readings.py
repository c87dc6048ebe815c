"""Hands that the policy plays against itself, as a record for the reader to learn from."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from paizhuo.bots.climbing.kernel.counts import RANKS, capped, held, one
from paizhuo.bots.climbing.kernel.dice import Dice
from paizhuo.bots.climbing.kernel.evidence import COUNTS, GUESS_ROWS, NEIGHBOURS, Clue, Evidence
from paizhuo.bots.climbing.kernel.policy import Policy
from paizhuo.bots.climbing.kernel.reader import log_ways
from paizhuo.bots.climbing.kernel.selfplay import Sparse, drawn
from paizhuo.bots.climbing.kernel.table import PLACES, Table

_WHIMS: Final = 0.03
"""This share of the moves is made at random, so that the reader is never sure of a person."""
_NOTED: Final = 0.15
"""The share of the turns that is recorded, since one hand's turns are much alike."""


@final
class Readings:
    """A split is how one rank lies among three places. Each place has a guess for each count."""

    def __init__(self) -> None:
        self.places = Sparse()
        self.guesses = Sparse()
        self.owners = vec[i64]()
        """For each guess: which of the `places` it is of, and its split, place and count as one."""
        self.ways: list[float] = []
        self.splits = vec[i64]()
        """The three true counts of each."""
        self._guess = vec[i64]([0] * GUESS_ROWS)

    def play(self, policy: Policy, table: Table, kitty: i64, dice: Dice) -> None:
        """`kitty` was shown as it went to the first player."""
        moves, landlord = policy.moves, table.turn
        clues: list[Clue] = []
        while not table.over:
            chosen = policy.weigh(table)
            if moves.count > 1:
                is_whim = dice.fraction() < _WHIMS
                chosen = dice.below(moves.count) if is_whim else drawn(policy, chosen, dice)
                if dice.fraction() < _NOTED:
                    shown = vec[i64]([0] * PLACES)
                    shown[landlord] = kitty * i64(table.turn != landlord)
                    self._note(Evidence(table, clues, shown))
            play, cards = moves.plays[chosen], moves.cards[chosen]
            clues.append(Clue(table.copy(), play, cards, 0))
            if table.turn == landlord:
                kitty = _without(kitty, cards)
            table.make(play, cards)

    def _note(self, evidence: Evidence) -> None:
        table = evidence.table
        rooms = vec[i64]([evidence.room(place) for place in range(PLACES)])
        rank: i64 = RANKS
        while rank:
            rank -= 1
            seat = table.turn
            for _ in range(3 if held(evidence.hidden, rank) else 0):
                seat = table.after(seat)
                cards = (table.hands[seat] - evidence.shown[seat]) * i64(seat != table.turn)
                if rooms[seat]:
                    upper = capped(held(cards, rank + 1), NEIGHBOURS - 1)
                    self._note_place(evidence, seat, rank, rooms[seat], upper)
                self.splits = append(self.splits, held(cards, rank))
                rooms[seat] -= held(cards, rank)

    def _note_place(self, evidence: Evidence, seat: i64, rank: i64, room: i64, upper: i64) -> None:
        count: i64
        for count in range(capped(held(evidence.hidden, rank), room) + 1):
            evidence.describe_guess(self._guess, seat, rank, count, room, upper)
            self.guesses.add(self._guess)
            self.owners = append(self.owners, len(self.places.ends) - 1)
            self.owners = append(self.owners, len(self.splits) * COUNTS + count)
            self.ways.append(log_ways(evidence.table, room, count))
        self.places.add(evidence.describe(seat, rank))


def _without(cards: i64, gone: i64) -> i64:
    rank: i64
    for rank in range(i64(RANKS)):
        cards -= capped(held(gone, rank), held(cards, rank)) * one(rank)
    return cards
