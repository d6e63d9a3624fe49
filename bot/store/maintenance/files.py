"""Takes a database file for one bot: locks it, checks it, creates or upgrades it."""

import logging
import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.maintenance import backups, migrate
from bot.store.maintenance.inspection import BUSY_SECONDS, check, explained, format_of, read_only
from bot.store.maintenance.machine import hand_over, require_sqlite

log = logging.getLogger(__name__)


class Claim:
    """The sole right to run a bot on a database, or to replace it.

    It is SQLite's own lock on an empty file beside the database: that works on every system, and
    ends with the process, however it dies.
    """

    def __init__(self, path: Path) -> None:
        path = path.resolve()
        require_writable(path)
        with explained(f"Cannot use the database {path}"):
            path.parent.mkdir(parents=True, exist_ok=True)
            self._lock = sqlite3.connect(f"{path}.lock", timeout=0.2, check_same_thread=False)
            hand_over(Path(f"{path}.lock"), path)
            try:
                self._lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;")
            except sqlite3.Error as error:
                self.release()
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise StoreError(
                        f"A bot is already running on {path}. Stop it first."
                    ) from None
                raise

    def release(self) -> None:
        self._lock.close()


def claim(path: Path, migrations: Sequence[migrate.Migration] | None = None) -> Claim:
    """Blocks until the file is ready to use. A file that is refused is left as it was."""
    require_sqlite()
    held = Claim(path)
    try:
        _prepare(path, migrations or migrate.shipped())
    except BaseException:
        held.release()
        raise
    return held


def require_writable(path: Path, what: str = "the database") -> None:
    """Refuses a place where a database could not be made or changed."""
    cannot = f"Cannot use {what} {path}"
    with explained(cannot):
        folder = next(filter(Path.exists, path.parents), path)
        if path.is_dir():
            raise StoreError(f"{cannot}: it is a folder.")
        if not folder.is_dir():
            raise StoreError(f"{cannot}: {folder} is not a folder.")
        for each in (folder, path):
            if each.exists() and not os.access(each, os.W_OK):
                raise StoreError(f"{cannot}: {each} is not writable.")


def examine(path: Path, newest: int, *, thorough: bool) -> int:
    """Returns the file's format, if it is sound, ours, and no newer than `newest`."""
    with explained(f"Cannot use the database {path}"), read_only(path) as connection:
        found = format_of(connection, path)
        migrate.require_known(path, found, newest)
        check(connection, path, thorough=thorough)
    return found


def _prepare(path: Path, migrations: Sequence[migrate.Migration]) -> None:
    newest = migrations[-1].number
    with explained(f"Cannot create the database {path}"):
        if not path.exists():
            path.touch(mode=0o600)  # It holds the daily's secret.
    found = examine(path, newest, thorough=False)
    failure = f"Cannot use the database {path}"
    if 0 < found < newest:
        copy = backups.before_upgrade(path, found)
        log.info("Upgrading the database from format %d to %d. Backup: %s", found, newest, copy)
        failure = f"Upgrading {path} failed and was rolled back (a backup is in {copy})"
    with (
        explained(failure),
        closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as connection,
    ):
        if connection.execute("PRAGMA journal_mode").fetchone() != ("wal",):
            # By way of MEMORY, so that being killed here leaves no journal to recover.
            connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL;")
        if found < newest:
            migrate.apply(connection, [each for each in migrations if each.number > found])
        else:
            connection.executescript("BEGIN IMMEDIATE; ROLLBACK;")  # Can it be written?
