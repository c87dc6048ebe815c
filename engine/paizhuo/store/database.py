"""The SQLite file. No fault of the disk stops play: it is reported, and play goes on."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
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


class _NotTheSchema(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    """One connection, for one thread. It opens on first use."""

    def __init__(self, folder: Path, report: Callable[[Trouble, str], None]) -> None:
        self.path = folder / "matches.sqlite"
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._opened: int | None = None
        self._failing = False

    def run(self, work: Callable[[sqlite3.Connection], T], otherwise: T) -> T:
        """In one transaction. A damaged file is set aside, and the work tried on a new one."""
        for last_try in (False, True):
            try:
                if self._moved():
                    self.close()
                connection = self._connection = self._connection or self._open()
                changes = connection.total_changes
                with connection:
                    result = work(connection)
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                # The last is SQLite quoting a spoilt schema.
                damaged = _code(error) in _DAMAGE or isinstance(error, UnicodeDecodeError)
                if damaged and not last_try:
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

    def _moved(self) -> bool:
        """Another connection has set the file aside."""
        return _identity(self.path) != self._opened

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = self._connection = _connect(self.path)
        self._opened = _identity(self.path)
        try:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                # A later release's file is left exactly as it is.
                connection.close()
                self._report("newer", str(self.path))
                connection, version = _connect(":memory:"), 0
            if version == 0:
                _use_wal(connection)
                connection.executescript(_SCHEMA)
            with closing(_connect(":memory:")) as model:
                model.executescript(_SCHEMA)
                if _columns(connection) != _columns(model):
                    raise _NotTheSchema("its tables are not the expected ones")
            # With WAL this survives any crash of the program, and spares each move an fsync.
            connection.execute("PRAGMA synchronous = NORMAL")
        except (sqlite3.Error, UnicodeDecodeError):
            self.close()
            raise
        return connection

    def _set_aside(self) -> None:
        self.close()
        if self._moved():
            return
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
    connection = sqlite3.connect(path, timeout=_BUSY_S, isolation_level="IMMEDIATE")
    # Text that is not UTF-8 spoils its own row, and not the whole query.
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def _use_wal(connection: sqlite3.Connection) -> None:
    """For this one statement, SQLite does not itself wait for another writer."""
    deadline = time.monotonic() + _BUSY_S
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _columns(connection: sqlite3.Connection) -> list[object]:
    tables = ("matches", "hands", "results")
    return [connection.execute(f"PRAGMA table_info({name})").fetchall() for name in tables]


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _identity(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None
