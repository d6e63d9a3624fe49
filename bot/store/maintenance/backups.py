"""Verified copies of the database, and their rotation. Everything here blocks."""

import os
import re
import threading
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.maintenance.inspection import check, explained, format_of, read_only
from bot.store.maintenance.machine import hand_over


def default_folder(database: Path) -> Path:
    return database.parent / "backups"


def copy(database: Path, target: Path, stop: threading.Event | None = None) -> None:
    """One consistent moment of the database, even while a bot writes to it.

    The copy takes its name only once it is verified and on the disk. Setting `stop` abandons it.
    """
    stop = stop or threading.Event()
    partial = target.with_name(f"{target.name}.partial")
    scraps = (partial, Path(f"{partial}-journal"))
    with explained(f"Cannot copy the database {database} to {target}"):
        try:
            with read_only(database) as source:
                format_of(source, database)
                target.parent.mkdir(parents=True, exist_ok=True)
                for scrap in scraps:
                    scrap.unlink(missing_ok=True)
                partial.touch(mode=0o600)
                source.set_progress_handler(stop.is_set, 10_000)
                # Unlike a copy of the pages, this leaves out whatever has been deleted.
                source.execute("VACUUM INTO ?", (str(partial.resolve()),))
            with read_only(partial) as result:
                result.set_progress_handler(stop.is_set, 10_000)
                check(result, database, thorough=True)
            with partial.open("rb+") as written:
                os.fsync(written.fileno())
            partial.replace(target)
        finally:
            for scrap in filter(Path.exists, scraps):
                scrap.unlink()


def on_request(database: Path, target: Path) -> None:
    if target.exists():
        raise StoreError(f"{target} already exists. Choose another name.")
    copy(database, target)
    with explained(f"Cannot give {target} to the database's owner"):
        hand_over(target, database)


def before_upgrade(database: Path, old_format: int) -> Path:
    today = datetime.now(UTC).date()
    target = default_folder(database) / f"{database.stem}-format{old_format}-{today}.db"
    copy(database, target)
    return target


def daily(database: Path, folder: Path, today: date, stop: threading.Event) -> Path | None:
    """Today's backup, unless it has been made already."""
    target = folder / f"{database.stem}-daily-{today}.db"
    if target.exists():
        return None
    copy(database, target, stop)
    return target


def rotate(database: Path, folder: Path, today: date, days: int) -> None:
    """Deletes the automatic backups of this database that are `days` old or more."""
    automatic = re.compile(
        rf"{re.escape(database.stem)}-(?:daily|format\d+)-(\d{{4}}-\d\d-\d\d)\.db(?:\.partial.*)?"
    )
    expired = str(today - timedelta(days=days))
    with explained("Cannot delete old backups"):
        for place in {folder, default_folder(database)}:
            for file in place.glob("*"):
                if (match := automatic.fullmatch(file.name)) and match[1] <= expired:
                    file.unlink()
