"""The connections to the SQLite file, and transactions on them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.store.database.base import Database
from bot.store.database.log_sync import LogSync
from bot.store.database.session import Row, Session
from bot.store.database.sqlite_connection import Connection, open_connection
from bot.store.errors import StoreError
from bot.store.maintenance.files import claim
from bot.store.maintenance.inspection import explained

QUEUE_SECONDS = 1.2  # So that a player hears of a stuck writer within Discord's three seconds.


_TOO_SLOW = "the database is too slow: writes are queueing up"


class _File(Database):
    """One connection writes, and two read."""

    def __init__(
        self,
        writer: Connection,
        reader: Session,
        reports: Session,
        log: LogSync,
        held: AsyncExitStack,
    ) -> None:
        self.reader = reader
        self.report_reader = reports
        self.writer = self._turns = _Writer(writer, log)
        self._log = log
        self._held = held

    def transaction(self, *subjects: int | None) -> AbstractAsyncContextManager[Session]:
        return self._turns.transaction()

    def synced(self) -> Awaitable[object]:
        return self._log.synced()

    async def close(self) -> None:
        await self._held.aclose()


class _Writer(Session):
    """aiosqlite queues statements, not transactions, so a transaction has the connection alone.

    Lone statements wait for the transactions that came first, but not for each other.
    """

    def __init__(self, connection: Connection, log: LogSync) -> None:
        self._connection = connection
        self._log = log
        self._turn = asyncio.Lock()
        self._statements = 0
        self._answered_at = 0.0
        self._no_statements = asyncio.Event()
        self._no_statements.set()

    async def run(self, sql: str, *values: object) -> int:
        async with self._statement():
            return await self._connection.run(sql, *values)

    async def all(self, sql: str, *values: object) -> list[Row]:
        async with self._statement():
            return await self._connection.all(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Session]:
        await _in_time(self._turn.acquire())
        try:
            await _in_time(self._no_statements.wait())
            try:
                await self._connection.run("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.run("COMMIT")
            except BaseException:
                await self._connection.roll_back()
                raise
        finally:
            self._log.note_write()
            self._turn.release()

    @asynccontextmanager
    async def _statement(self) -> AsyncIterator[None]:
        await _in_time(self._turn.acquire())
        self._turn.release()
        if not self._statements:
            self._answered_at = time.monotonic()
        elif time.monotonic() - self._answered_at > QUEUE_SECONDS:
            raise StoreError(_TOO_SLOW)
        self._statements += 1
        self._no_statements.clear()
        try:
            yield
        finally:
            self._log.note_write()
            self._answered_at = time.monotonic()
            self._statements -= 1
            if not self._statements:
                self._no_statements.set()


async def _in_time(turn: Awaitable[object]) -> None:
    try:
        async with asyncio.timeout(QUEUE_SECONDS):
            await turn
    except TimeoutError:
        raise StoreError(_TOO_SLOW) from None


async def connect(path: Path) -> Database:
    async with AsyncExitStack() as held:
        held.callback((await asyncio.to_thread(claim, path)).release)
        writer, reader, reports = [await open_connection(path, held) for _ in range(3)]
        for each in (reader, reports):
            await each.run("PRAGMA query_only = ON")
        await writer.all("SELECT 1 FROM secrets")  # The first read makes the log.
        with explained(f"Cannot use the database {path}"):
            log = LogSync(path)
        log.note_write()  # A process that was killed may have left some unsynced.
        held.push_async_callback(log.close)
        return _File(writer, reader, reports, log, held.pop_all())
