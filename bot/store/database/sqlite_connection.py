"""One connection to the SQLite file, on a thread of its own, and what its errors mean."""

import asyncio
import sqlite3
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.store.database.session import Row, Session
from bot.store.errors import StoreError
from bot.store.rows import all_written

FILE_LOCK_SECONDS = 0.7  # So that a player hears of a locked file within Discord's three seconds.
_RETRY_SECONDS = 0.05

_PRAGMAS = """
    PRAGMA foreign_keys = ON;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16000000;
    PRAGMA busy_timeout = 0;
"""
_ADVICE = {
    sqlite3.SQLITE_BUSY: "another program is writing to it",
    sqlite3.SQLITE_FULL: "free some disk space",
    sqlite3.SQLITE_IOERR: "check the disk and its free space",
    sqlite3.SQLITE_CORRUPT: "restore a backup",
    sqlite3.SQLITE_NOTADB: "restore a backup",
    sqlite3.SQLITE_READONLY: "check its permissions",
    sqlite3.SQLITE_CANTOPEN: "check its folder and permissions",
}


Answer = TypeVar("Answer")


class Connection(Session):
    def __init__(self, thread: aiosqlite.Connection, path: Path) -> None:
        self._thread = thread
        self._path = path

    async def run(self, sql: str, *values: object) -> int:
        return (await self._ask(self._thread.execute, sql, all_written(values))).rowcount

    async def all(self, sql: str, *values: object) -> list[Row]:
        return list(await self._ask(self._thread.execute_fetchall, sql, all_written(values)))

    async def roll_back(self) -> None:
        with _explained(self._path):
            await self._thread.rollback()

    async def _ask(self, call: Callable[..., Awaitable[Answer]], *arguments: object) -> Answer:
        """A locked file is waited for here, as a wait in the thread would add to all behind it."""
        began = time.monotonic()
        while True:
            try:
                return await call(*arguments)
            except sqlite3.Error as error:
                locked = _code(error) == sqlite3.SQLITE_BUSY
                if not locked or time.monotonic() - began > FILE_LOCK_SECONDS:
                    with _explained(self._path):
                        raise
            await asyncio.sleep(_RETRY_SECONDS)


async def open_connection(path: Path, held: AsyncExitStack) -> Connection:
    with _explained(path):
        thread = await held.enter_async_context(
            aiosqlite.connect(
                path, timeout=FILE_LOCK_SECONDS, isolation_level=None, cached_statements=500
            )
        )
        thread.row_factory = sqlite3.Row
        await thread.executescript(_PRAGMAS)
    return Connection(thread, path)


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    """Turn trouble with the file into a `StoreError`, and let faults in our SQL through."""
    try:
        yield
    except sqlite3.Error as error:
        advice = _ADVICE.get(_code(error))
        if advice is None:
            raise
        raise StoreError(f"cannot use {path}: {error}; {advice}") from error
