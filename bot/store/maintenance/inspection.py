"""Looks at a database file without changing it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.errors import StoreError

APPLICATION_ID = int.from_bytes(b"3Pks")  # In the file's header: it marks the file as ours.
BUSY_SECONDS = 2.0
# A larger file is only sampled at start-up. Its backups read all of it.
LARGEST_CHECKED_AT_START = 32 * 2**20

_DAMAGED = "it is damaged. Put a backup in its place with `threepeaks restore`"
_CAUSES = {
    sqlite3.SQLITE_BUSY: "another program has locked it",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened. Check the path and its permissions",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a database",
    sqlite3.SQLITE_READONLY: "it or its folder is not writable",
}


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns what SQLite or the system raises into one line: the failure, then its cause."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        raise StoreError(f"{failure}: {_CAUSES.get(code, error)}.") from error
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror or error}.") from error


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StoreError(f"There is no database at {path}.")
    path = path.resolve()
    # Even a reader makes files beside a database in WAL mode. Where it cannot, and no log of
    # writes is there, SQLite is told that the file will not change, and we see that it did not.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    modified = path.stat().st_mtime_ns
    address = f"{path.as_uri()}?mode=ro&immutable={frozen:d}"
    with closing(
        sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
    ) as connection:
        yield connection
    if frozen and path.stat().st_mtime_ns != modified:
        raise StoreError(f"{path} changed while it was being read. Try again.")


def format_of(connection: sqlite3.Connection, path: Path) -> int:
    """Returns the number of the last migration applied; 0 for an empty file.

    Refuses a foreign one.
    """
    application, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if application != APPLICATION_ID and (application or version or tables):
        raise StoreError(f"{path} is another program's database. It has not been touched.")
    return int(version)


def check(connection: sqlite3.Connection, path: Path, *, thorough: bool) -> None:
    """Refuses a damaged file."""
    if not thorough and path.stat().st_size > LARGEST_CHECKED_AT_START:
        tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        for (table,) in tables.fetchall():
            connection.execute(f'SELECT * FROM "{table}" LIMIT 100').fetchall()
        return
    pragma = "integrity_check" if thorough else "quick_check"
    if connection.execute(f"PRAGMA {pragma}(1)").fetchone() != ("ok",):
        raise StoreError(f"Cannot use the database {path}: {_DAMAGED}.")
