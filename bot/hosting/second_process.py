"""A second process that takes work off this one's GIL. It starts when first offered some.

Nothing depends on it: work that it cannot take, or fails at, is left to the caller.
"""

import asyncio
import logging
import os
import pickle
import signal
import sys
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from bot.hosting.tuning import tune

Value = TypeVar("Value")

MOST_JOBS = 200
ANSWER_SECONDS = 1.5  # Then it is taken to be stuck, and there is time to do the work here.
RESTART_SECONDS = 60
_LENGTH_BYTES = 4

log = logging.getLogger(__name__)


class SecondProcess:
    def __init__(self, prepare: Callable[[], object]) -> None:
        """`prepare` and all work have to be picklable. The process runs it before taking any."""
        self._prepare = prepare
        self._running: asyncio.Task[None] | None = None
        self._started_at = -float("inf")
        self._input: asyncio.StreamWriter | None = None  # Set while it takes work.
        self._waiting: deque[tuple[float, asyncio.Future[Any]]] = deque()
        self.pid: int | None = None

    async def offer(self, work: Callable[[], Value]) -> Value | None:
        """None if it was not done."""
        if self._input is None:
            self._start()
            return None
        if len(self._waiting) >= MOST_JOBS or self._input.is_closing():
            return None
        self._input.write(_framed(work))
        answer: asyncio.Future[Value | None] = asyncio.get_running_loop().create_future()
        self._waiting.append((time.monotonic(), answer))
        return await answer

    async def close(self) -> None:
        self._started_at = float("inf")
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    def _start(self) -> None:
        idle = self._running is None or self._running.done()
        if idle and time.monotonic() - self._started_at > RESTART_SECONDS:
            self._started_at = time.monotonic()
            self._running = asyncio.create_task(self._run())

    async def _run(self) -> None:
        try:
            await self._serve()
        except* (OSError, EOFError) as failure:
            cause = type(failure.exceptions[0]).__name__
            log.warning("Doing without the second process for a minute: %s", cause)
        finally:
            self._input = self.pid = None
            while self._waiting:
                self._answer(None)

    async def _serve(self) -> None:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__),
            stdin=pipe,
            stdout=pipe,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            limit=2**20,
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(_framed(self._prepare))
            await _read(process.stdout)
            self._input, self.pid = process.stdin, process.pid
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch())
                while True:
                    self._answer(await _read(process.stdout))
        finally:
            self._input = None
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _watch(self) -> None:
        while not self._waiting or time.monotonic() - self._waiting[0][0] < ANSWER_SECONDS:
            await asyncio.sleep(ANSWER_SECONDS / 4)
        raise TimeoutError

    def _answer(self, value: object) -> None:
        _, answer = self._waiting.popleft()
        if not answer.done():
            answer.set_result(value)


def _framed(value: object) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(_LENGTH_BYTES) + data


async def _read(stream: asyncio.StreamReader) -> object:
    length = int.from_bytes(await stream.readexactly(_LENGTH_BYTES))
    return pickle.loads(await stream.readexactly(length))


def _work_until_input_ends() -> None:
    """So it never outlives the bot, however that dies. Signals to stop are the bot's to act on."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.SIG_IGN)
    tune()
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    while length := int.from_bytes(jobs.read(_LENGTH_BYTES)):
        try:
            answer = pickle.loads(jobs.read(length))()
        except Exception:  # The caller meets the same fault, and reports it.
            answer = None
        try:
            answers.write(_framed(answer))
            answers.flush()
        except OSError:
            os._exit(0)  # Or Python would try to flush it again.


if __name__ == "__main__":
    _work_until_input_ends()
