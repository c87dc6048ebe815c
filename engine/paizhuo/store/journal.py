"""Commits a table's record to the database as it grows."""

import secrets
import sqlite3
import time
from typing import Literal

import msgspec

from paizhuo.store.database import Database
from paizhuo.store.statistics import result_of
from paizhuo.table.record import WrittenHand
from paizhuo.table.table import Table

Kind = Literal["local", "hosted", "guest", "imported"]


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Journal:
    """Each `save` writes all that is not yet stored, so the next makes good one that failed."""

    def __init__(
        self, database: Database, kind: Kind, match: int | None = None, source: str | None = None
    ) -> None:
        """`match` takes up a stored match, as does a `source` that is stored already."""
        self.match = match
        self.hosting: object = None
        """What it takes to reopen a hosted table."""
        self._database, self._kind, self._source = database, kind, source
        self._writer = secrets.token_hex(8)
        self._settled = 0
        """How many hands are stored for good."""
        self._results: dict[int, tuple[object, ...]] = {}
        self._claimed = False

    def follow(self, table: Table) -> None:
        """From now on each action is committed before any seat hears of it."""
        table.on_record = lambda: self.save(table)
        if table.record.hands:
            self.save(table)

    def note_result(self, table: Table) -> None:
        """While the table stands at a hand's end; stored by the next `save`."""
        seat = table.record.about.seat
        if seat is not None and not table.in_hand:
            self._results[len(table.record.hands) - 1] = result_of(table, seat)

    def save(self, table: Table) -> None:
        self.note_result(table)
        if match := self._database.run(lambda connection: self._write(connection, table), None):
            self.match, self._claimed, self._settled = match, True, len(table.record.scores)

    def _write(self, connection: sqlite3.Connection, table: Table) -> int:
        row, match, settled = self._row(table), self.match, self._settled
        if self._source:
            found = connection.execute("SELECT id FROM matches WHERE source = ?", (self._source,))
            match = next((id_ for (id_,) in found), None)
        changes = ", ".join(f"{column} = :{column}" for column in row)
        ours = "AND writer = :writer" if self._claimed and not self._source else ""
        update = f"UPDATE matches SET {changes} WHERE id = :id {ours}"
        if not connection.execute(update, {**row, "id": match}).rowcount:
            # It is new, or another copy of the app has taken it up: each keeps a match of its own.
            values = ", ".join(f":{column}" for column in row)
            insert = f"INSERT INTO matches ({', '.join(row)}) VALUES ({values})"
            earlier, match, settled = match, connection.execute(insert, row).lastrowid, 0
            connection.execute(
                "INSERT INTO results SELECT ?, number, gain, won, self_drawn, dealt_in, patterns "
                "FROM results WHERE match = ? AND match != ? AND number < ?",
                (match, earlier, match, self._settled),
            )
        hands = table.record.hands
        for kept in ("hands", "results") if not self._claimed else ():
            connection.execute(
                f"DELETE FROM {kept} WHERE match = ? AND number >= ?", (match, len(hands))
            )
        connection.executemany(
            "REPLACE INTO hands VALUES (?, ?, ?)",
            [(match, n, _json(WrittenHand.of(hands[n]))) for n in range(settled, len(hands))],
        )
        connection.executemany(
            "REPLACE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            [(match, n, *result) for n, result in self._results.items() if n >= settled],
        )
        assert match
        return match

    def _row(self, table: Table) -> dict[str, object]:
        record, totals, over = table.record, table.totals, table.match_over
        seat = record.about.seat
        resumable = self._kind in ("local", "hosted") and not over
        return {
            "game": record.setup.game,
            "kind": self._kind,
            "source": self._source,
            "writer": self._writer,
            "updated": time.time(),
            "finished": over,
            "counted": seat is not None and self._kind != "imported" and not record.about.practice,
            "hands": len(record.hands),
            "gain": 0 if seat is None else table.game.gain(totals, (seat,)),
            "won": over and seat is not None and totals[seat] == max(totals) > min(totals),
            "setup": _json(record.setup),
            "about": _json(record.about),
            "totals": _json(totals),
            "seed": str(table.seed) if resumable else None,
            "hosting": _json(self.hosting) if resumable and self.hosting else None,
        }
