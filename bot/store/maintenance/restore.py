"""Puts a backup in place of the database."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO, NamedTuple

from bot.model.account import Deletion
from bot.store.errors import StoreError
from bot.store.maintenance import backups, migrate
from bot.store.maintenance.files import Claim, examine
from bot.store.maintenance.inspection import explained, read_only
from bot.store.maintenance.machine import hand_over


class Restored(NamedTuple):
    aside: Path | None  # Where the database that was there has been put.
    deleted_again: int | None  # None if that database was too damaged to say who was deleted.


def restore(
    backup: Path | BinaryIO,
    database: Path,
    now: datetime,
    delete_again: Callable[[Path, bytes, list[Deletion]], int],
) -> Restored:
    """Refuses while a bot runs. Deletions are repeated before the backup takes the file's place."""
    database = database.resolve()
    with ExitStack() as stack:
        stack.callback(Claim(database).release)
        if isinstance(backup, Path):
            _require_readable(backup, database)
        else:
            backup = stack.enter_context(_received(backup, database.parent))
        if not (found := examine(backup, migrate.shipped()[-1].number, thorough=True)):
            raise StoreError(f"{backup} is empty.")
        incoming = database.with_name(f"{database.name}.incoming")
        backups.copy(backup, incoming)
        secret, deletions = _deletions(database)
        deleted = None if deletions is None else 0
        with explained(f"Cannot replace the database {database}"):
            if deletions:
                _upgrade(incoming, found)
                stack.callback(Path(f"{incoming}.lock").unlink, missing_ok=True)
                deleted = delete_again(incoming, secret, deletions)
            hand_over(incoming, database)
            aside = _set_aside(database, now)
            incoming.replace(database)
        return Restored(aside, deleted)


def _deletions(database: Path) -> tuple[bytes, list[Deletion] | None]:
    """Returns the deletions that the database knows of, and the key that hashed them."""
    if not database.exists():
        return b"", []
    try:
        with read_only(database) as old:
            if not old.execute("SELECT 1 FROM sqlite_master WHERE name = 'deletions'").fetchone():
                return b"", []
            secret = old.execute("SELECT value FROM secrets WHERE name = 'daily'").fetchone()
            rows = old.execute("SELECT digest, at FROM deletions").fetchall()
    except (sqlite3.Error, OSError, StoreError):
        return b"", None
    return (secret[0], [Deletion(*row) for row in rows]) if secret else (b"", [])


def _upgrade(incoming: Path, found: int) -> None:
    """No backup is made first, since the file is a copy of one."""
    if pending := [each for each in migrate.shipped() if each.number > found]:
        with closing(sqlite3.connect(incoming, isolation_level=None)) as connection:
            migrate.apply(connection, pending)


def _require_readable(backup: Path, database: Path) -> None:
    if backup.resolve() == database:
        raise StoreError(f"{backup} is the database itself, not a backup.")
    try:
        os.close(os.open(backup, os.O_RDONLY))
    except PermissionError:
        raise StoreError(
            f"This user may not read {backup}. As one who may, send it to standard input:"
            f" `threepeaks restore - < {backup.name}`."
        ) from None
    except OSError:
        pass  # `examine` says what else is wrong.


@contextmanager
def _received(stream: BinaryIO, folder: Path) -> Iterator[Path]:
    """SQLite reads only files. It goes beside the database, where there is room and privacy."""
    with (
        explained(f"Cannot write the backup to {folder}"),
        TemporaryDirectory(prefix="restoring-", dir=folder) as scratch,
    ):
        file = Path(scratch, "backup.db")
        with file.open("wb") as copy:
            shutil.copyfileobj(stream, copy)
        try:
            yield file
        except StoreError as error:
            raise StoreError(str(error).replace(str(file), "<standard input>")) from error


def _set_aside(database: Path, now: datetime) -> Path | None:
    """Moved rather than copied, since it may be damaged, and with the log of its last writes."""
    aside = database.with_name(f"{database.stem}-replaced-{now:%Y-%m-%d-%H%M%S-%f}.db")
    for suffix in ("", "-wal", "-shm"):
        if (file := Path(f"{database}{suffix}")).exists():
            file.rename(f"{aside}{suffix}")
    return aside if aside.exists() else None
