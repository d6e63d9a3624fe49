"""The time by Discord's clock, which is the one that presses are stamped with."""

import asyncio
import time
from collections.abc import Awaitable, Callable

_TRUSTED_MILLISECONDS = 60_000


class Clock:
    def __init__(
        self,
        seconds: Callable[[], float] = time.time,
        sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
    ) -> None:
        self.sleep = sleep
        self._seconds = seconds
        self._offset = 0
        self._trusted = range(0)

    def now(self) -> int:
        """Returns the milliseconds since 1970."""
        return self._host() + self._offset

    def observe(self, stamp: int) -> None:
        """Learn from a time that Discord has just sent.

        Any delay makes a stamp look early, so the latest-looking of the last minute is the truest.
        """
        host = self._host()
        if stamp - host > self._offset or host not in self._trusted:
            self._offset = stamp - host
            self._trusted = range(host, host + _TRUSTED_MILLISECONDS)

    def _host(self) -> int:
        return round(1000 * self._seconds())
