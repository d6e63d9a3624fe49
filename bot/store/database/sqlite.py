"""The connections to the SQLite file, and transactions on them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

from bot.store.database.base import Database
from bot.store.database.log_sync import LogSync
from bot.store.database.session import Answer, Session, Work
from bot.store.database.sqlite_connection import Connection, open_connection
from bot.store.errors import StoreError
from bot.store.upkeep.files import claim
from bot.store.upkeep.inspection import explained

QUEUE_SECONDS = 1.2  # So that a player hears of a stuck writer within Discord's three seconds.
_TOO_SLOW = "the database is too slow: writes are queueing up"


class _File(Database):
    """One connection writes, and two read."""

    def __init__(
        self, writer: Connection, quick: Session, slow: Session, log: LogSync, held: AsyncExitStack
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
        self._answered_at = 0.0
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

    async def transact(self, work: Work[Answer], *subjects: int | None) -> Answer:
        async with self.statement():
            return await self._writer.transact(work)

    @asynccontextmanager
    async def statement(self) -> AsyncIterator[Session]:
        """It waits for transactions that came first, but not for other statements."""
        if self._taking_turns:
            async with self._taking_turn(alone=False):
                pass
        if not self._statements:
            self._answered_at = time.monotonic()
        elif time.monotonic() - self._answered_at > QUEUE_SECONDS:
            raise StoreError(_TOO_SLOW)
        self._statements += 1
        self._no_statements.clear()
        try:
            yield self._writer
        finally:
            self._log.note_write()
            self._answered_at = time.monotonic()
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
                raise StoreError(_TOO_SLOW) from None
            yield
        finally:
            self._taking_turns -= 1
            if held:
                self._turn.release()


async def connect(path: Path) -> Database:
    async with AsyncExitStack() as held:
        held.callback((await asyncio.to_thread(claim, path)).release)
        writer, quick, slow = [await open_connection(path, held) for _ in range(3)]
        for reader in (quick, slow):
            await reader.run("PRAGMA query_only = ON")
        await writer.all("SELECT 1 FROM secrets")  # The first read makes the log.
        with explained(f"Cannot use the database {path}"):
            log = LogSync(path)
        log.note_write()  # A process that was killed may have left some unsynced.
        held.push_async_callback(log.close)
        return _File(writer, quick, slow, log, held.pop_all())
