import io
import os
import shutil
import sqlite3
import tempfile
import threading
from contextlib import closing, contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot.cli.restore import restore_keeping_deletions as restore
from bot.store.errors import StoreError
from bot.store.maintenance import backups, inspection, machine, migrate
from bot.store.maintenance.files import claim
from bot.store.maintenance.migrate import Migration

NOW = datetime(2026, 3, 10, tzinfo=UTC)
SHIPPED = migrate.shipped()
NEWEST = SHIPPED[-1].number


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def players(path):
    return sql(path, "SELECT count(*) FROM players")[0][0]


def damage(path):
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'players'")
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.fixture
def database(tmp_path):
    path = tmp_path / "a #%20 é" / "peaks.db"
    claim(path).release()
    sql(path, "INSERT INTO players (id) VALUES (1), (2)")
    return path


def test_a_new_database_is_in_wal_mode_and_up_to_date(database):
    assert [each.number for each in SHIPPED] == list(range(1, NEWEST + 1))
    assert sql(database, "PRAGMA journal_mode") == [("wal",)]
    assert sql(database, "PRAGMA user_version") == [(NEWEST,)]


def test_one_claim_at_a_time(database):
    first = claim(database)
    with pytest.raises(StoreError, match="already running"):
        claim(database.parent / ".." / database.parent.name / database.name)
    first.release()
    claim(database).release()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer version"),
        (lambda path: sql(path, "PRAGMA application_id = 0"), "another program"),
        (lambda path: path.write_bytes(b"Dear diary, " * 500), "not a database"),
        (lambda path: os.truncate(path, 10_000), "damaged"),
        (damage, "damaged"),
    ],
)
@pytest.mark.parametrize("large", [False, True])
def test_an_unusable_file_is_refused_untouched(database, monkeypatch, spoil, cause, large):
    if large:
        monkeypatch.setattr(inspection, "LARGEST_CHECKED_AT_START", 0)
    spoil(database)
    before = database.read_bytes()
    for _ in range(2):  # The first refusal gave the lock back.
        with pytest.raises(StoreError, match=cause):
            claim(database)
    assert database.read_bytes() == before


def test_a_place_that_cannot_hold_a_file_is_refused(database):
    with pytest.raises(StoreError, match="is a folder"):
        claim(database.parent)
    with pytest.raises(StoreError, match="is not a folder"):
        claim(database / "inside.db")


def test_a_read_only_file_is_refused(database):
    database.chmod(0o400)
    if os.access(database, os.W_OK):
        pytest.skip("this user can write to read-only files")
    with pytest.raises(StoreError, match="not writable"):
        claim(database)


def test_an_upgrade_makes_a_backup_first(database):
    claim(database, [*SHIPPED, Migration(NEWEST + 1, "DELETE FROM players -- all")]).release()
    [backup] = backups.default_folder(database).iterdir()
    assert (players(database), sql(database, "PRAGMA user_version")) == (0, [(NEWEST + 1,)])
    assert (players(backup), sql(backup, "PRAGMA user_version")) == (2, [(NEWEST,)])


def test_an_upgrade_that_fails_midway_is_rolled_back(database):
    good = Migration(NEWEST + 1, "DELETE FROM players;")
    bad = Migration(NEWEST + 2, "DROP TABLE games; SELECT * FROM nowhere;")
    with pytest.raises(StoreError, match=r"rolled back.*no such table: nowhere"):
        claim(database, [*SHIPPED, good, bad])
    [backup] = backups.default_folder(database).iterdir()
    assert players(database) == players(backup) == 2
    assert sql(database, "SELECT * FROM games") == []
    claim(database).release()


def test_a_backup_has_what_is_committed_and_no_more(database, tmp_path):
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.execute("INSERT INTO players (id) VALUES (3)")  # Only in the write-ahead log.
        writer.execute("BEGIN IMMEDIATE")
        writer.execute("DELETE FROM players")
        backups.on_request(database, tmp_path / "copy.db")
    assert players(tmp_path / "copy.db") == 3
    with pytest.raises(StoreError, match="already exists"):
        backups.on_request(database, tmp_path / "copy.db")


def test_a_failed_or_abandoned_backup_leaves_nothing(database, tmp_path):
    numbers = "WITH n (i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n LIMIT 20000) SELECT i FROM n"
    sql(database, f"INSERT INTO players (id) {numbers}")
    stop = threading.Event()
    stop.set()
    with pytest.raises(StoreError, match="interrupted"):
        backups.daily(database, tmp_path / "copies", NOW.date(), stop)
    damage(database)
    with pytest.raises(StoreError, match="damaged"):
        backups.daily(database, tmp_path / "copies", NOW.date(), threading.Event())
    assert list((tmp_path / "copies").iterdir()) == []


def test_rotation_keeps_recent_days_and_what_is_not_its_own(database, tmp_path):
    folder = tmp_path / "copies"
    for day in (1, 7, 8, 10):
        assert backups.daily(database, folder, date(2026, 3, day), threading.Event())
    assert backups.daily(database, folder, NOW.date(), threading.Event()) is None
    others = {"peaks-2020-01-01-120000.db", "other-daily-2020-01-01.db"}
    for name in (*others, "peaks-format1-2020-01-01.db", "peaks-daily-2020-01-01.db.partial"):
        (folder / name).touch()
    backups.rotate(database, folder, NOW.date(), days=3)
    kept = {"peaks-daily-2026-03-08.db", "peaks-daily-2026-03-10.db"}
    assert {file.name for file in folder.iterdir()} == kept | others


def test_restore_sets_the_old_database_aside_with_its_last_writes(database, tmp_path):
    backups.copy(database, tmp_path / "copy.db")
    crashed = tmp_path / "crashed.db"
    with closing(sqlite3.connect(database, isolation_level=None)) as writer:
        writer.execute("INSERT INTO players (id) VALUES (3)")
        for suffix in ("", "-wal"):
            source = database.with_name(database.name + suffix)
            crashed.with_name(crashed.name + suffix).write_bytes(source.read_bytes())
    aside = restore(tmp_path / "copy.db", crashed, NOW).aside
    claim(crashed).release()
    assert (players(crashed), players(aside)) == (2, 3)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "damaged"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.unlink(), "no database"),
        (lambda path: sql(path, "PRAGMA user_version = 999"), "newer version"),
    ],
)
def test_restore_refuses_a_bad_backup(database, tmp_path, spoil, cause):
    backups.copy(database, tmp_path / "copy.db")
    spoil(tmp_path / "copy.db")
    with pytest.raises(StoreError, match=cause):
        restore(tmp_path / "copy.db", database, NOW)
    assert players(database) == 2


def test_tables_without_rowid_list_their_key_first(database):
    """Otherwise SQLite 3.40, which Debian 12 has, reports sound rows as damaged."""
    for (table,) in sql(database, "SELECT name FROM sqlite_master WHERE sql LIKE '%WITHOUT ROWID'"):
        places = [
            place for (place,) in sql(database, f"SELECT pk FROM pragma_table_info('{table}')")
        ]
        assert places[: max(places)] == list(range(1, max(places) + 1)), table


def test_an_old_sqlite_is_refused_by_name_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"has SQLite 3\.34\.1, and Three Peaks needs 3\.35"):
        claim(tmp_path / "new.db")
    assert list(tmp_path.iterdir()) == []
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 35, 0))
    claim(tmp_path / "new.db").release()


def test_a_disk_needs_room_for_a_backup_and_more(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=25_000_000))
    machine.require_room(tmp_path / "not" / "yet", 5_000_000)
    with pytest.raises(StoreError, match="is full: 25 MB is free, and 26 MB is needed"):
        machine.require_room(tmp_path, 6_000_000)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("length", "cause"), [(0, "is empty"), (10_000, "damaged")])
def test_a_stream_that_is_cut_short_replaces_nothing(database, tmp_path, length, cause):
    backups.copy(database, tmp_path / "copy.db")
    with pytest.raises(StoreError, match=f"<standard input>.*{cause}"):
        restore(io.BytesIO((tmp_path / "copy.db").read_bytes()[:length]), database, NOW)
    assert players(database) == 2
    assert not list(database.parent.glob("restoring*"))


BOT_USER = 10001
ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
needs_root = pytest.mark.skipif(not ROOT, reason="only root can act as a second user")


@contextmanager
def as_the_bots_user():
    os.setresuid(BOT_USER, BOT_USER, 0)
    try:
        yield
    finally:
        os.setresuid(0, 0, 0)


@pytest.fixture
def volume(monkeypatch):
    """The bot's folder, inside one that it can only read. Pytest's own are closed to others."""
    monkeypatch.setattr(migrate, "shipped", lambda: SHIPPED)  # The checkout may be closed too.
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        Path(name, "data").mkdir(mode=0o700)
        os.chown(Path(name, "data"), BOT_USER, BOT_USER)
        yield Path(name, "data")


@needs_root
def test_roots_backup_reaches_the_bots_user_as_a_stream(database, volume):
    backup, moved = volume / "move.db", volume / "peaks.db"
    backups.copy(database, backup)
    with backup.open("rb") as stream, as_the_bots_user():
        with pytest.raises(StoreError, match=r"restore - < move\.db"):
            restore(backup, moved, NOW)
        restore(stream, moved, NOW)
        claim(moved).release()
        assert players(moved) == 2


@needs_root
def test_what_root_restores_or_backs_up_is_the_bots(database, volume):
    moved = volume / "peaks.db"
    restore(database, moved, NOW)
    backups.on_request(moved, volume / "backups" / "copy.db")
    with as_the_bots_user():
        claim(moved).release()
        assert backups.daily(moved, volume / "backups", NOW.date(), threading.Event())
        assert players(volume / "backups" / "copy.db") == 2


@needs_root
def test_a_closed_database_is_backed_up_from_a_place_that_cannot_be_written(database, volume):
    frozen = Path(shutil.copyfile(database, volume.parent / "peaks.db"))
    frozen.chmod(0o444)
    with as_the_bots_user():
        backups.on_request(frozen, volume / "copy.db")
    assert players(volume / "copy.db") == 2
