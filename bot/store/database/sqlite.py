"""The connections to the SQLite file, and transactions on them."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import TypeVar

import aiosqlite

from bot.store.database.base import Database
from bot.store.database.log_sync import LogSync
from bot.store.database.session import Row, Session
from bot.store.errors import StoreError
from bot.store.rows import written
from bot.store.upkeep.files import claim
from bot.store.upkeep.inspection import explained

# Each is short enough that a player hears of a locked database within Discord's three seconds.
FILE_LOCK_SECONDS = 0.7
QUEUE_SECONDS = 1.2
_RETRY_SECONDS = 0.05

_Answer = TypeVar("_Answer")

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


class _Connection(Session):
    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path

    async def run(self, sql: str, *values: object) -> int:
        """Returns how many rows changed."""
        return (await self._ask(self._connection.execute, sql, values)).rowcount

    async def all(self, sql: str, *values: object) -> list[Row]:
        return list(await self._ask(self._connection.execute_fetchall, sql, values))

    async def lock(self, *subjects: int | None) -> None:
        """There is one writer, so every transaction runs alone."""

    async def roll_back(self) -> None:
        with _explained(self._path):
            await self._connection.rollback()

    async def _ask(
        self,
        execute: Callable[[str, list[object]], Awaitable[_Answer]],
        sql: str,
        values: tuple[object, ...],
    ) -> _Answer:
        """A locked file is waited for here, as a wait in the thread would add to all behind it."""
        began = time.monotonic()
        while True:
            try:
                return await execute(sql, list(map(written, values)))
            except sqlite3.Error as error:
                locked = _code(error) == sqlite3.SQLITE_BUSY
                if not locked or time.monotonic() - began > FILE_LOCK_SECONDS:
                    with _explained(self._path):
                        raise
            await asyncio.sleep(_RETRY_SECONDS)


class _File(Database):
    """One connection writes, and two read."""

    def __init__(
        self, writer: _Connection, quick: Session, slow: Session, log: LogSync, held: AsyncExitStack
    ) -> None:
        self.quick = quick
        self.slow = slow
        self._writer = writer
        self._log = log
        self._held = held
        # aiosqlite queues statements, not transactions, so a transaction has the writer alone.
        self._turn = asyncio.Lock()
        self._taking_turns = 0
        self._statements = 0
        self._no_statements = asyncio.Event()
        self._no_statements.set()

    def synced(self) -> Awaitable[object]:
        return self._log.synced()

    async def close(self) -> None:
        await self._held.aclose()

    @asynccontextmanager
    async def transaction(self, *subjects: int | None) -> AsyncIterator[Session]:
        async with self._taking_turn(alone=True):
            try:
                await self._writer.run("BEGIN IMMEDIATE")
                yield self._writer
                await self._writer.run("COMMIT")
            except BaseException:
                await self._writer.roll_back()
                raise
            finally:
                self._log.note_write()

    @asynccontextmanager
    async def statement(self) -> AsyncIterator[Session]:
        """It waits for transactions that came first, but not for other statements."""
        if self._taking_turns:
            async with self._taking_turn(alone=False):
                pass
        self._statements += 1
        self._no_statements.clear()
        try:
            yield self._writer
        finally:
            self._log.note_write()
            self._statements -= 1
            if not self._statements:
                self._no_statements.set()

    @asynccontextmanager
    async def _taking_turn(self, *, alone: bool) -> AsyncIterator[None]:
        self._taking_turns += 1
        held = False
        try:
            try:
                async with asyncio.timeout(QUEUE_SECONDS):
                    held = await self._turn.acquire()
                    if alone:
                        await self._no_statements.wait()
            except TimeoutError:
                raise StoreError("the database is too slow: writes are queueing up") from None
            yield
        finally:
            self._taking_turns -= 1
            if held:
                self._turn.release()


async def connect(path: Path) -> Database:
    async with AsyncExitStack() as held:
        held.callback((await asyncio.to_thread(claim, path)).release)
        writer, quick, slow = [await _connect(path, held) for _ in range(3)]
        for reader in (quick, slow):
            await reader.run("PRAGMA query_only = ON")
        await writer.all("SELECT 1 FROM secrets")  # The first read makes the log.
        with explained(f"Cannot use the database {path}"):
            log = LogSync(path)
        log.note_write()  # A process that was killed may have left some unsynced.
        held.push_async_callback(log.close)
        return _File(writer, quick, slow, log, held.pop_all())


async def _connect(path: Path, held: AsyncExitStack) -> _Connection:
    with _explained(path):
        connection = await held.enter_async_context(
            aiosqlite.connect(
                path, timeout=FILE_LOCK_SECONDS, isolation_level=None, cached_statements=500
            )
        )
        connection.row_factory = sqlite3.Row
        await connection.executescript(_PRAGMAS)
    return _Connection(connection, path)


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
