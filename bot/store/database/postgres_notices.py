"""Notices by LISTEN and NOTIFY, on a connection of their own.

They go in batches, after the writes that they tell of: a NOTIFY inside a write's transaction
would make all commits take turns.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress

from bot.store.address import Address
from bot.store.database.notices import Notices
from bot.store.errors import StoreError
from bot.store.maintenance.postgres import Connection, connected

CHANNEL = "threepeaks"
PAYLOAD_BYTES = 7999  # PostgreSQL's limit.
MOST_WAITING = 10_000
BETWEEN_BATCHES = 0.02
QUIET_SECONDS = 5  # After this long, it checks that the connection is alive.
RETRY_SECONDS = 0.5

log = logging.getLogger(__name__)


class PostgresNotices(Notices):
    def __init__(self, address: Address) -> None:
        self._address = address
        self._waiting: dict[str, None] = {}
        self._wake = asyncio.Event()

    def send(self, line: str) -> None:
        if len(self._waiting) < MOST_WAITING:
            self._waiting[line] = None
        self._wake.set()

    async def run(self, hear: Callable[[str], None], listening: Callable[[], None]) -> None:
        lost = False
        while True:
            try:
                async with connected(self._address) as connection:
                    await self._listen(connection, hear)
                    if lost:
                        log.info("The database is back.")
                    lost = False
                    listening()
                    await self._keep_sending(connection)
            except StoreError as error:
                if not lost:
                    log.warning("Lost touch with the other processes, and trying again. %s", error)
                lost = True
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen(self, connection: Connection, hear: Callable[[str], None]) -> None:
        # The id that a connection is greeted with is made up, if PgBouncer is between.
        own = await connection.fetchval("SELECT pg_backend_pid()")

        def receive(_connection: object, sender: int, _channel: str, payload: object) -> None:
            if sender != own:
                for line in str(payload).splitlines():
                    hear(line)

        connection.add_termination_listener(lambda _: self._wake.set())
        await connection.add_listener(CHANNEL, receive)

    async def _keep_sending(self, connection: Connection) -> None:
        while True:
            if not self._waiting:
                with suppress(TimeoutError):
                    async with asyncio.timeout(QUIET_SECONDS):
                        await self._wake.wait()
            self._wake.clear()
            lines, self._waiting = list(self._waiting), {}
            try:
                await connection.execute(
                    "SELECT pg_notify($1, payload) FROM unnest(CAST($2 AS TEXT[])) AS payload",
                    *(CHANNEL, _payloads(lines)),
                    timeout=QUIET_SECONDS,
                )
            except BaseException:
                self._waiting = dict.fromkeys(lines) | self._waiting
                raise
            await asyncio.sleep(BETWEEN_BATCHES)


def _payloads(lines: list[str]) -> list[str]:
    count = PAYLOAD_BYTES // (1 + max(map(len, lines), default=0))
    return ["\n".join(lines[start : start + count]) for start in range(0, len(lines), count)]
