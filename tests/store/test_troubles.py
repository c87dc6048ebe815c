"""Damaged and newer files, and disks that take no more."""

import sqlite3
import threading
from contextlib import closing, suppress
from random import Random

import pytest

from paizhuo.games import GAMES
from paizhuo.store import archive
from paizhuo.store.statistics import statistics_of
from paizhuo.table.record import RecordError
from tests.store.keeping import FORMATS, followed, play, seated

SOUND = (FORMATS / "matches-1.sqlite").read_bytes()
PAGE = 4096


def with_spoilt_table(database, name):
    """The bytes that the file then has."""
    database.path.write_bytes(SOUND)
    ((page,),) = database.sql("SELECT rootpage FROM sqlite_master WHERE name = ?", name)
    database.close()
    spoilt = SOUND[: (page - 1) * PAGE] + b"\xff" * PAGE + SOUND[page * PAGE :]
    database.path.write_bytes(spoilt)
    return spoilt


def assert_set_aside(database, data):
    kept = database.path.with_name("matches.sqlite.unreadable-1")
    assert database.reports == [("damaged", str(kept))]
    assert kept.read_bytes() == data


@pytest.mark.parametrize(
    "data",
    [
        Random(0).randbytes(3 * PAGE),
        SOUND[:50],
        SOUND[: 2 * PAGE],
        SOUND[:-PAGE],
        SOUND.replace(b"CREATE TABLE hands", b"CREATE \xff\xfeBLE hands"),
        SOUND.replace(b"finished INTEGER", b"finishex INTEGER"),
    ],
    ids=["garbage", "header", "two pages", "last page", "schema", "column"],
)
def test_a_damaged_file_is_set_aside_whole_and_a_new_one_begun(database, data):
    database.path.write_bytes(data)
    table = play(seated("qixing"), 5)
    match = followed(database, table).match
    assert_set_aside(database, data)
    assert archive.load(database, match).record == table.record


def test_a_spoilt_page_is_met_later(database):
    spoilt = with_spoilt_table(database, "results")
    assert (len(database.entries()), database.reports) == (3, [])
    assert statistics_of(database, "kawuxing").hands == 0
    assert_set_aside(database, spoilt)


def test_a_match_in_play_moves_whole_to_the_new_file(database):
    with_spoilt_table(database, "results")
    table = seated("doudizhu")
    journal = followed(database, table)
    play(table)
    assert database.troubles == ["damaged"]
    assert archive.load(database, journal.match).record == table.record
    assert statistics_of(database, "doudizhu").hands == 3


def test_another_connection_moves_to_the_new_file_and_does_not_set_that_aside(connect):
    one, other = connect(), connect()
    with_spoilt_table(one, "results")
    tables = [play(seated(game, hands=1), 3) for game in ("doudizhu", "wushik")]
    journals = [followed(one, tables[0]), followed(other, tables[1])]
    for table in tables:
        play(table)
    assert one.troubles + other.troubles == ["damaged"]
    assert [archive.load(connect(), j.match).record for j in journals] == [t.record for t in tables]


@pytest.mark.parametrize(
    "change",
    ["setup = '{'", "about = CAST(x'ff' AS TEXT)", "updated = 1e300", "updated = 'x'"],
)
def test_one_spoilt_row_hides_no_other(database, change):
    database.path.write_bytes(SOUND)
    database.sql(f"UPDATE matches SET {change} WHERE id = 1")
    assert {entry.id for entry in database.entries()} == {2, 3}
    assert database.reports == []


def test_a_changed_byte_raises_nothing_but_a_record_error(tmp_path, connect):
    used, loaded = [at for at, byte in enumerate(SOUND) if byte], 0
    for seed in range(60):
        rng, data = Random(seed), bytearray(SOUND)
        data[rng.choice(used)] = rng.randrange(256)
        database = connect(tmp_path / str(seed))
        database.path.parent.mkdir()
        database.path.write_bytes(data)
        for entry in database.entries():
            with suppress(RecordError):
                loaded += bool(archive.load(database, entry.id).record.hands)
        for game in GAMES:
            statistics_of(database, game)
        database.close()
    assert 60 < loaded < 3 * 60


def test_a_newer_file_is_untouched_and_matches_last_meanwhile(tmp_path, database):
    database.path.write_bytes(SOUND)
    with closing(sqlite3.connect(database.path)) as later:
        later.execute("PRAGMA user_version = 2")
    before = database.path.read_bytes()
    match = followed(database, play(seated("qixing"), 5)).match
    assert [entry.id for entry in database.entries()] == [match]
    database.close()
    assert database.reports == [("newer", str(database.path))]
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        "matches.sqlite": before
    }


@pytest.mark.parametrize(
    ("fault", "cure"),
    [("max_page_count = 1", "max_page_count = 100000"), ("query_only = 1", "query_only = 0")],
    ids=["full", "read-only"],
)
def test_a_failing_disk_warns_once_and_a_later_save_makes_good(database, fault, cure):
    table = seated("wushik", hands=6)
    journal = followed(database, table)
    play(table, 3)
    database.sql(f"PRAGMA {fault}")
    play(table, hands=5)
    assert archive.load(database, journal.match).record != table.record
    play(table, 3)
    assert database.troubles == ["unwritable"]
    database.sql(f"PRAGMA {cure}")
    play(table)
    assert archive.load(database, journal.match).record == table.record
    assert (len(database.entries()), statistics_of(database, "wushik").hands) == (1, 6)
    assert database.troubles == ["unwritable"]


def test_a_folder_that_cannot_be_made_warns_once_and_is_tried_again(tmp_path, connect):
    (tmp_path / "牌桌").write_text("in the way")
    database, table = connect(tmp_path / "牌桌" / "data"), seated("doudizhu")
    journal = followed(database, table)
    play(table, hands=2)
    assert (database.entries(), database.troubles) == ([], ["unwritable"])
    (tmp_path / "牌桌").unlink()
    play(table)
    assert archive.load(database, journal.match).record == table.record
    assert statistics_of(database, "doudizhu").hands == 3


def test_a_new_file_that_another_copy_holds_is_waited_for(database):
    with closing(sqlite3.connect(database.path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        release = threading.Timer(0.1, other.rollback)
        release.start()
        match = followed(database, play(seated("qixing"), 5)).match
        release.join()
    assert (match, database.reports) == (1, [])
