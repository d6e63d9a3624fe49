"""Brings a database up to date with the numbered files in `migrations`."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from bot.store.errors import StoreError
from bot.store.maintenance.inspection import APPLICATION_ID


@dataclass(frozen=True)
class Migration:
    number: int
    sql: str


def shipped() -> list[Migration]:
    return _scripts("migrations")


def shipped_for_postgres() -> list[Migration]:
    """The first few are in SQLite's own dialect, so one script stands for them."""
    [start] = _scripts("migrations/postgres")
    return [start, *(each for each in shipped() if each.number > start.number)]


def require_known(database: object, found: int, newest: int) -> None:
    if found > newest:
        raise StoreError(
            f"{database} is from a newer version of Three Peaks (format {found}; this one reads up"
            f" to {newest}). It has not been touched: upgrade, or restore an older backup."
        )


def _scripts(folder: str) -> list[Migration]:
    scripts = sorted(files("bot.store").joinpath(folder).iterdir(), key=lambda f: f.name)
    return [
        Migration(int(script.name[:4]), script.read_text(encoding="utf-8"))
        for script in scripts
        if script.name.endswith(".sql")
    ]


def apply(connection: sqlite3.Connection, pending: Sequence[Migration]) -> None:
    """All of them or none, so that after a failure the previous release still opens the file."""
    scripts = "\n;".join(migration.sql for migration in pending)
    try:
        connection.executescript(
            f"BEGIN IMMEDIATE; {scripts}\n;"
            f"PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {pending[-1].number};"
            "COMMIT;"
        )
    finally:
        connection.rollback()
