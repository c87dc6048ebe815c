"""How the player has fared in a game. Practice and imported matches do not count."""

import sqlite3
from collections import Counter
from itertools import accumulate

from msgspec import Struct

from paizhuo.store.database import Database
from paizhuo.table.table import Table

_BEST_HANDS = 5
_COUNTED = "FROM results JOIN matches ON match = id WHERE game = :game AND counted"
_SOUND = (int, int, int, int, int, int, str)
"""The types in a row of results that is not spoilt."""


class BestHand(Struct, frozen=True):
    match: int
    number: int
    gain: int
    patterns: tuple[str, ...]


class Statistics(Struct, frozen=True):
    matches: int = 0
    """Finished ones."""
    matches_won: int = 0
    hands: int = 0
    hands_won: int = 0
    self_draws: int = 0
    deal_ins: int = 0
    patterns: dict[str, int] = {}
    """In how many hands each was collected."""
    best: tuple[BestHand, ...] = ()
    running: tuple[int, ...] = ()
    """The sum of the player's gains after each hand."""


def result_of(table: Table, seat: int) -> tuple[int, bool, bool, bool, str]:
    """A finished hand for one seat, read from its ledger, in the columns of `results`."""
    game, ledger = table.game, table.state.ledger
    (side,) = (side for side in game.sides(table.rules) if seat in side)
    takings = [entry for entry in ledger if entry.payee in side]
    names = {factor.name for entry in takings for factor in entry.factors} - game.bookkeeping
    return (
        game.gain(game.scores(table.rules, ledger), (seat,)),
        seat in table.state.outcome.winners,
        any(entry.reason == "win_draw" for entry in takings),
        any(entry.payer == seat and entry.reason in ("win_discard", "win_rob") for entry in ledger),
        " ".join(sorted(names)),
    )


def statistics_of(database: Database, game: str) -> Statistics:
    def read(db: sqlite3.Connection) -> Statistics:
        finished = (
            "SELECT count(*), total(won) FROM matches WHERE game = ? AND counted AND finished"
        )
        matches, matches_won = db.execute(finished, (game,)).fetchone()
        columns = "match, number, results.gain, results.won, self_drawn, dealt_in, patterns"
        rows = db.execute(f"SELECT {columns} {_COUNTED} ORDER BY match, number", {"game": game})
        hands = [row for row in rows if tuple(map(type, row)) == _SOUND]
        won, drawn, dealt = (sum(hand[column] for hand in hands) for column in (3, 4, 5))
        patterns = Counter(name for hand in hands for name in hand[6].split())
        best = sorted((hand for hand in hands if hand[2] > 0), key=lambda hand: -hand[2])
        return Statistics(
            matches,
            int(matches_won),
            len(hands),
            won,
            drawn,
            dealt,
            dict(patterns.most_common()),
            tuple(BestHand(h[0], h[1], h[2], tuple(h[6].split())) for h in best[:_BEST_HANDS]),
            tuple(accumulate(hand[2] for hand in hands)),
        )

    return database.run(read, Statistics())
