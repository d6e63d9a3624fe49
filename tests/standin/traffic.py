"""Refusals: Discord's rate limits, and the faults that a test asks for."""

import time
from collections import defaultdict, deque
from dataclasses import dataclass

OK = 200
GLOBAL = (50, 1.0)  # Requests, seconds. Replies to interactions are exempt.
CHANNEL = (5, 5.0)
WEBHOOK = (5, 2.0)


class RefusalError(Exception):
    def __init__(self, status, code, message, *, retry_after=None, everywhere=False):
        super().__init__(message)
        self.status = status
        self.body = {"code": code, "message": message}
        if status == 429:
            self.body |= {"retry_after": retry_after, "global": everywhere}


@dataclass
class Fault:
    """What happens to one request. A status of 200 lets it succeed; None never answers.

    `delay`: seconds before it is applied or refused. Later requests overtake it, and it is applied
    even if the bot has hung up by then.
    `receipt_delay`: seconds between that and the answer.
    `files_only`: it waits for a request with a file, and lets others by.
    `after_acting`: the request takes effect, and only its answer goes wrong.
    """

    status: int | None
    code: int = 0
    retry_after: float = 0.2
    delay: float = 0
    receipt_delay: float = 0
    files_only: bool = False
    after_acting: bool = False


class Faults:
    def __init__(self):
        self._waiting = defaultdict(deque)

    def inject(self, route, status=OK, *, times=1, **details):
        """`route` is the name of a method of `Api`, and `details` are fields of `Fault`.

        inject("callback", delay=2.5)
        inject("callback", receipt_delay=3.5)
        inject("edit_reply", 400, code=50035, files_only=True)
        """
        self._waiting[route].extend([Fault(status, **details)] * times)

    def take(self, route, has_files):
        for fault in self._waiting[route]:
            if has_files or not fault.files_only:
                self._waiting[route].remove(fault)
                return fault
        return Fault(OK)

    @property
    def pending(self):
        return sum(map(len, self._waiting.values()))


class RateLimits:
    def __init__(self, clock):
        self._clock = clock
        self._windows = {}
        self.busiest_second = 0  # The most requests counted against the global limit in one.

    def admit(self, bucket, owner, limit):
        """Counts a request, and returns the headers that say what is left."""
        now = time.monotonic()
        most, seconds = limit
        ends, used = self._windows.get((bucket, owner), (0, 0))
        if now >= ends:
            ends, used = now + seconds, 0
        self._windows[bucket, owner] = ends, used + 1
        if limit == GLOBAL:
            self.busiest_second = max(self.busiest_second, used + 1)
        if used >= most:
            raise RefusalError(
                429, 0, "Rate limited", retry_after=ends - now, everywhere=limit == GLOBAL
            )
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(most - used - 1),
            "X-RateLimit-Reset": f"{self._clock() + ends - now:.3f}",
            "X-RateLimit-Reset-After": f"{ends - now:.3f}",
        }
