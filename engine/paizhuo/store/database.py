"""The SQLite file. No fault of the disk stops play: it is reported, and play goes on."""

import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeVar

from paizhuo.store.folder import set_aside

T = TypeVar("T")
Trouble = Literal["damaged", "newer", "unwritable"]

VERSION = 1
_BUSY_S = 3
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS matches (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    kind TEXT NOT NULL,      -- local, hosted, guest or imported
    source TEXT UNIQUE,      -- names a guest's or imported match, so that it is kept once
    writer TEXT NOT NULL,    -- the journal that last took the match up
    updated REAL NOT NULL,
    finished INTEGER NOT NULL,
    counted INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    won INTEGER NOT NULL,
    setup TEXT NOT NULL,
    about TEXT NOT NULL,
    totals TEXT NOT NULL,
    seed TEXT,
    hosting TEXT
);
CREATE INDEX IF NOT EXISTS matches_by_time ON matches (updated);
CREATE INDEX IF NOT EXISTS matches_by_game ON matches (game, updated);
CREATE INDEX IF NOT EXISTS matches_by_kind ON matches (kind, game, updated);
CREATE TABLE IF NOT EXISTS hands (
    match INTEGER NOT NULL REFERENCES matches,
    number INTEGER NOT NULL,
    play TEXT NOT NULL,
    PRIMARY KEY (match, number)
);
CREATE TABLE IF NOT EXISTS results (
    match INTEGER NOT NULL REFERENCES matches,
    number INTEGER NOT NULL,
    gain INTEGER NOT NULL,
    won INTEGER NOT NULL,
    self_drawn INTEGER NOT NULL,
    dealt_in INTEGER NOT NULL,
    patterns TEXT NOT NULL,
    PRIMARY KEY (match, number)
) WITHOUT ROWID;
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Database:
    """One connection, for one thread. It opens on first use."""

    def __init__(self, folder: Path, report: Callable[[Trouble, str], None]) -> None:
        self.path = folder / "matches.sqlite"
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._failing = False

    def run(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """In one transaction. A damaged file is set aside, and the work tried on a new one."""
        for last_try in (False, True):
            try:
                connection = self._connection = self._connection or self._open()
                changes = connection.total_changes
                with connection:
                    result = work(connection)
            except (sqlite3.Error, OSError) as error:
                if not last_try and getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
                    self._set_aside()
                    continue
                self._fail(error)
                break
            self._failing &= connection.total_changes == changes
            return result
        return otherwise

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connection = _connect(self.path)
        try:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                # A later release's file is left exactly as it is.
                connection.close()
                self._report("newer", str(self.path))
                connection, version = _connect(":memory:"), 0
            if version == 0:
                connection.execute("PRAGMA journal_mode = WAL")
                connection.executescript(_SCHEMA)
            # With WAL this survives any crash of the program, and spares each move an fsync.
            connection.execute("PRAGMA synchronous = NORMAL")
        except sqlite3.Error:
            self.close()
            raise
        return connection

    def _set_aside(self) -> None:
        self.close()
        try:
            kept = set_aside(self.path)
            for suffix in ("-wal", "-shm"):
                companion = Path(f"{self.path}{suffix}")
                if companion.exists():
                    companion.rename(f"{kept}{suffix}")
        except OSError as error:
            self._fail(error)
        else:
            self._report("damaged", str(kept))

    def _fail(self, error: Exception) -> None:
        """Told once, until a write has succeeded again."""
        if not self._failing:
            self._failing = True
            self._report("unwritable", str(error))


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_BUSY_S, isolation_level="IMMEDIATE")
