"""What the database needs of the machine: a recent SQLite, room, and files of the right owner."""

import os
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.maintenance.inspection import explained

OLDEST_SQLITE = (3, 35)
SPARE_BYTES = 20_000_000  # The write-ahead log alone may take 16 MB.


def require_sqlite() -> str:
    """Returns the version. An older one opens the file, and then fails on some of the SQL."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Three Peaks needs"
            f" {'.'.join(map(str, OLDEST_SQLITE))} or later. Use the Docker image, or a Python that"
            " brings its own SQLite, such as uv's or conda's."
        )
    return sqlite3.sqlite_version


def require_room(folder: Path, size: int = 0) -> None:
    """Refuses a disk that could not take this many bytes and some to spare."""
    with explained(f"Cannot write to {folder}"):
        existing = next(filter(Path.exists, (folder, *folder.parents)))
        free, needed = shutil.disk_usage(existing).free, size + SPARE_BYTES
        if free < needed:
            raise StoreError(
                f"The disk of {folder} is full: {free / 1e6:.0f} MB is free, and"
                f" {needed / 1e6:.0f} MB is needed."
            )
        with tempfile.TemporaryFile(dir=existing) as trial:  # A quota shows in no other way.
            trial.write(bytes(2**16))
            trial.flush()
            os.fsync(trial.fileno())


def hand_over(file: Path, database: Path) -> None:
    """Gives what root has made in the database's folder to its owner, who runs the bot."""
    if sys.platform == "win32" or os.geteuid() != 0:
        return
    home, file = database.resolve().parent, file.parent.resolve() / file.name
    owner = home.stat()
    for each in (file, *file.parents):
        if owner.st_uid != 0 and home in each.parents and each.lstat().st_uid == 0:
            os.lchown(each, owner.st_uid, owner.st_gid)
