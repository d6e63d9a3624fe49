"""Limits gateway log-ins. Discord resets the token of a bot that uses up a day's worth."""

import asyncio
import logging
import math
import time
from dataclasses import dataclass

from bot.store.database import Database, Session
from bot.store.errors import StoreError
from bot.store.shared import logins

log = logging.getLogger(__name__)

DAY = 24 * 60 * 60
BETWEEN_LOGINS = 5.0  # Discord's rule, for shards that share one of its log-in queues.
_RATION = "day"


@dataclass(frozen=True)
class Allowance:
    """What Discord says of the log-ins, one for each shard that connects afresh."""

    total: int
    remaining: int
    resets_at: float
    at_once: int


class LoginLimiter:
    """A tenth of the day's log-ins go through at once; then they are spaced to use half a day's.

    Each log-in pushes one moment further into the future, and the wait is how far that has run
    ahead. The moment is in the database, so it holds back every process and a loop of restarts.
    """

    def __init__(self, database: Database, allowance: Allowance, *, alone: bool) -> None:
        self._database = database
        self._allowance = allowance
        self._spacing = 2 * DAY / allowance.total
        self._burst = self._spacing * allowance.total / 10
        self._spare = allowance.remaining - allowance.total // 50  # Some are left for a person.
        self._alone = alone
        self._queues_used: set[int] = set()

    async def wait_for_room(self, count: int) -> None:
        """Waits until it is safe to start on this many log-ins."""
        async with self._database.transaction() as session:
            seconds = await self._wait(session, time.time(), count)
        await _sleep(seconds)

    async def take_turn(self, shard: int) -> None:
        try:
            while seconds := await self.book(shard, time.time()):
                await _sleep(seconds)
        except StoreError as error:  # Discord's own count still guards the last few.
            log.warning("Cannot record a log-in. %s", error)
            await asyncio.sleep(BETWEEN_LOGINS)

    async def book(self, shard: int, now: float) -> float:
        """0 if the shard may log in now, which is then counted. Else the seconds to wait."""
        queue = shard % self._allowance.at_once
        async with self._database.transaction() as session:
            wait = await self._wait(session, now, 1)
            if queue in self._queues_used or not self._alone:
                wait = max(wait, await _ahead(session, str(queue), now, BETWEEN_LOGINS))
            if wait:
                return wait
            ahead = await _ahead(session, _RATION, now, self._burst + self._spacing)
            await logins.book(session, _RATION, int(1000 * (now + ahead + self._spacing)))
            await logins.book(session, str(queue), int(1000 * (now + BETWEEN_LOGINS)))
        self._spare -= 1
        self._queues_used.add(queue)
        return 0

    async def _wait(self, session: Session, now: float, count: int) -> float:
        for_reset = self._allowance.resets_at - now if count > self._spare else 0
        ahead = await _ahead(session, _RATION, now, self._burst + self._spacing)
        return max(0, for_reset, round(ahead - self._burst, 3))


async def _ahead(session: Session, queue: str, now: float, most: float) -> float:
    """Seconds until the queue is free."""
    ahead = await logins.booked_until(session, queue) / 1000 - now
    if ahead > most:  # The clock has been put back.
        await logins.book(session, queue, int(1000 * (now + most)))
    return max(0, min(ahead, most))


async def _sleep(seconds: float) -> None:
    if seconds > BETWEEN_LOGINS:
        log.warning(
            "Waiting %d s to connect: the bot has logged in so often that it risks Discord's daily"
            " limit. Is it restarting in a loop?",
            math.ceil(seconds),
        )
    await asyncio.sleep(seconds)
