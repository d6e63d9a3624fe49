"""The connections to PostgreSQL, where many processes write at once."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from functools import lru_cache, partial
from typing import Any, TypeAlias, cast

import asyncpg

from bot.store.address import Address
from bot.store.database.base import Database
from bot.store.database.notices import Notices
from bot.store.database.postgres_notices import PostgresNotices
from bot.store.database.session import Row, Session
from bot.store.errors import StoreError
from bot.store.maintenance import postgres
from bot.store.maintenance.postgres import ALONE, Connection, explained
from bot.store.maintenance.postgres_options import arguments
from bot.store.rows import storable, written

# Apart, so that a transaction that looks something up never waits for its own kind.
POOLS = {"writing": 6, "reading": 3, "reports": 2, "jobs": 1}
QUEUE_SECONDS = 1.5  # So that a player hears of an outage within Discord's three seconds.
STATEMENT_SECONDS = 10

_SETTINGS = postgres.SETTINGS | {
    "default_transaction_isolation": "read committed",  # What follows a lock sees all before it.
    "lock_timeout": "2s",
    "idle_in_transaction_session_timeout": "10s",  # A stuck process must not hold up the others.
    "jit": "off",
}
_JOBS = int.from_bytes(b"3Pkj")
_PLACEHOLDER = re.compile(r"'[^']*'|\?(\d*)")

_Pool: TypeAlias = "asyncpg.Pool[asyncpg.Record]"


class _Statements(Session):
    def __init__(
        self, address: Address, connection: Callable[[], AbstractAsyncContextManager[Connection]]
    ) -> None:
        self._address = address
        self._connection = connection

    async def run(self, sql: str, *values: object) -> int:
        with explained(self._address):
            async with self._connection() as connection:
                status = await connection.execute(*_translated(sql, values))
        count = status.rpartition(" ")[2]  # Such as "UPDATE 3".
        return int(count) if count.isdigit() else 0

    async def all(self, sql: str, *values: object) -> list[Row]:
        with explained(self._address):
            async with self._connection() as connection:
                return await connection.fetch(*_translated(sql, values))

    async def lock(self, *subjects: int | None) -> None:
        for subject in filter(None, subjects):
            await self.run("SELECT pg_advisory_xact_lock(?)", subject)


class _Server(Database):
    def __init__(self, address: Address, pools: dict[str, _Pool]) -> None:
        self._address = address
        self._pools = pools
        self.reader, self.report_reader, self.writer, self._jobs = (
            _Statements(address, partial(self._borrowed, name))
            for name in ("reading", "reports", "writing", "jobs")
        )

    @asynccontextmanager
    async def transaction(self, *subjects: int | None) -> AsyncIterator[Session]:
        locks = [f"SELECT pg_advisory_xact_lock({each:d})" for each in subjects if each]
        every = f"SELECT pg_advisory_xact_lock{'_shared' if locks else ''}({ALONE})"
        async with self._borrowed("writing") as connection:
            session = _Statements(self._address, lambda: nullcontext(connection))
            try:
                with explained(self._address):  # In one journey, and not worth preparing.
                    await connection.execute("; ".join(["BEGIN", every, *locks]))
                yield session
                await session.run("COMMIT")
            except BaseException:
                await self._roll_back(connection)
                raise

    def synced(self) -> Awaitable[object]:
        """PostgreSQL syncs before it confirms a write, and shares the sync among writers."""
        done = asyncio.get_running_loop().create_future()
        done.set_result(None)
        return done

    @asynccontextmanager
    async def claiming(self, job: str) -> AsyncIterator[bool]:
        # The pool has one connection, and the lock ends with it, however the process dies.
        key = f"({_JOBS}, hashtext(?))"
        claimed = await self._jobs.value(f"SELECT pg_try_advisory_lock{key}", job)
        try:
            yield claimed
        finally:
            if claimed:
                with suppress(StoreError):
                    await self._jobs.run(f"SELECT pg_advisory_unlock{key}", job)

    def notices(self) -> Notices:
        return PostgresNotices(self._address)

    async def close(self) -> None:
        for pool in self._pools.values():
            pool.terminate()

    @asynccontextmanager
    async def _borrowed(self, name: str) -> AsyncIterator[Connection]:
        pool = self._pools[name]
        with explained(self._address):
            connection = await pool.acquire(timeout=QUEUE_SECONDS)
        try:
            yield cast(Connection, connection)
        finally:
            with suppress(StoreError), explained(self._address):  # The pool drops a broken one.
                await pool.release(connection)

    async def _roll_back(self, connection: Connection) -> None:
        try:
            await connection.execute("ROLLBACK", timeout=QUEUE_SECONDS)
        except Exception:
            with suppress(asyncpg.InterfaceError):  # It is gone already.
                connection.terminate()


async def connect(address: Address) -> Database:
    await postgres.require_own_sessions(address)
    async with postgres.connected(address) as connection, connection.transaction():
        await postgres.upgrade(connection, address)
    pools = {
        name: await asyncpg.create_pool(
            **arguments(address),
            min_size=0,
            max_size=size,
            max_inactive_connection_lifetime=0,
            max_queries=2**62,
            init=_prepare,
            reset=_keep_as_it_is,
            command_timeout=STATEMENT_SECONDS,
            statement_cache_size=500,
        )
        for name, size in POOLS.items()
    }
    return _Server(address, pools)


async def _prepare(connection: Connection) -> None:
    await postgres.apply(connection, _SETTINGS)

    def decode(text: str) -> float:
        """Reads a sum as SQLite does."""
        return float(text) if "." in text else int(text)

    await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=decode)


async def _keep_as_it_is(connection: Connection) -> None:
    """The pool's own reset would cost a journey for each statement, and release the jobs' locks."""


def _translated(sql: str, values: tuple[object, ...]) -> tuple[Any, ...]:
    text, used = numbered(sql)
    return text, *(storable(written(values[index])) for index in used)


@lru_cache(maxsize=1024)
def numbered(sql: str) -> tuple[str, tuple[int, ...]]:
    """Writes `$1` for `?` and `?1`, and lists the values used. PostgreSQL refuses unused ones."""
    used: list[int] = []

    def replace(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0]
        index = int(match[1]) - 1 if match[1] else max(used, default=-1) + 1
        if index not in used:
            used.append(index)
        return f"${used.index(index) + 1}"

    return _PLACEHOLDER.sub(replace, sql), tuple(used)
