"""Hands that the policy plays against itself: a record to learn from, and random ones to time."""

from typing import final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from paizhuo.bots.climbing.kernel.critic import Critic
from paizhuo.bots.climbing.kernel.dice import Dice
from paizhuo.bots.climbing.kernel.moves import Moves
from paizhuo.bots.climbing.kernel.policy import Policy
from paizhuo.bots.climbing.kernel.table import Table


@final
class Sparse:
    """Lists of features, end to end."""

    def __init__(self) -> None:
        self.rows = vec[i64]()
        self.ends = vec[i64]([0])

    def add(self, rows: vec[i64]) -> None:
        self.rows = extend(self.rows, rows)
        self.ends = append(self.ends, len(self.rows))


@final
class Record:
    """The critic's features and the policy's, at each turn that had a choice."""

    def __init__(self) -> None:
        self.wholes = Sparse()
        self.positions = Sparse()
        self.moves = Sparse()
        self.turns = vec[i64]()
        """Four numbers each: how many moves, the one chosen, the seat's sign, the score so far."""

    def play(self, policy: Policy, critic: Critic, table: Table, dice: Dice) -> i64:
        """Play the hand out, drawing each move by its odds. The answer is the turns recorded."""
        moves, rows, ends = policy.moves, policy.features.rows, policy.ends
        recorded: i64 = 0
        at: i64
        while not table.over:
            chosen = policy.weigh(table)
            if moves.count > 1:
                chosen = drawn(policy, chosen, dice)
                self.positions.add(rows[: ends[0]])
                for at in range(moves.count):
                    self.moves.add(rows[ends[at] : ends[at + 1]])
                critic.describe(table)
                self.wholes.add(critic.features.rows[: critic.features.count])
                turns = append(append(self.turns, moves.count), chosen)
                self.turns = append(append(turns, table.sign(table.turn)), table.score)
                recorded += 1
            table.make(moves.plays[chosen], moves.cards[chosen])
        return recorded


def drawn(policy: Policy, best: i64, dice: Dice) -> i64:
    total, chosen = 0.0, best
    at: i64
    for at in range(policy.moves.count):
        odds = policy.odds(at, best, 1.0)
        total += odds
        if dice.fraction() * total < odds:
            chosen = at
    return chosen


def play_at_random(table: Table, moves: Moves, dice: Dice) -> i64:
    """The answer is the number of moves made."""
    made: i64 = 0
    while not table.over:
        moves.find(table)
        at = dice.below(moves.count)
        table.make(moves.plays[at], moves.cards[at])
        made += 1
    return made
