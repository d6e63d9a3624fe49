"""Threads for what must not run on the event loop, kept apart so that none holds up a press."""

import asyncio
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import Context
from typing import TypeVar, TypeVarTuple

from bot.hosting.tuning import give_way, hand_back_memory

Arguments = TypeVarTuple("Arguments")
Value = TypeVar("Value")


class BusyError(Exception):
    """There is no room for more of this work now."""


class Pool:
    """A few threads and a queue of bounded length."""

    def __init__(self, name: str, threads: int, room: int, *, urgent: bool = True) -> None:
        self._executor = ThreadPoolExecutor(threads, name, None if urgent else give_way)
        self._urgent = urgent
        self._room = room
        self._holders: set[int] = set()
        self.jobs = 0

    @contextmanager
    def reserved(self, player: int) -> Iterator[None]:
        """Yields a place in the queue. A player holds one at a time, so that none can fill it."""
        if player in self._holders or max(self.jobs, len(self._holders)) >= self._room:
            raise BusyError
        self._holders.add(player)
        try:
            yield
        finally:
            self._holders.remove(player)

    async def run(self, work: Callable[[*Arguments], Value], *arguments: *Arguments) -> Value:
        if self.jobs > self._room:
            raise BusyError
        self.jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._executor, self._do, work, *arguments
            )
        finally:
            self.jobs -= 1

    def _do(self, work: Callable[[*Arguments], Value], *arguments: *Arguments) -> Value:
        try:
            return work(*arguments)
        finally:
            if not self._urgent and self.jobs == 1:  # Such work is large, and none is waiting.
                hand_back_memory()

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)


def in_background(work: Coroutine[None, None, None]) -> asyncio.Task[None]:
    """Returns a task that is no part of the request that happens to start it, and
    inherits nothing.
    """
    return Context().run(asyncio.create_task, work)


class Workers:
    def __init__(self) -> None:
        self.drawing = Pool("drawing", threads=2, room=400)
        self.solving = Pool("solving", threads=2, room=400)
        self.reviewing = Pool("reviewing", threads=1, room=20, urgent=False)
        self.animating = Pool("animating", threads=1, room=6, urgent=False)
        self.preparing = Pool("preparing", threads=1, room=50, urgent=False)  # Dailies, accuracies.
        self.backdating = Pool("backdating", threads=1, room=3)  # Past dailies, for practice.

    def close(self) -> None:
        for pool in vars(self).values():
            pool.close()
