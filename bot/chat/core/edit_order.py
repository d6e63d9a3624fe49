"""Leaves each message showing its newest edit, in whatever order Discord applies them."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress

TURN_SECONDS = 1

Edit = Callable[[], Awaitable[None]]


class MessageEdits:
    def __init__(self) -> None:
        self.users = 0
        self.latest: Edit | None = None
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Presses are answered one at a time, but a stuck one is not waited out."""
        held = False
        # Timers are costly, and a request that is alone on its message needs none.
        with suppress(TimeoutError):
            async with asyncio.timeout(TURN_SECONDS if self.users > 1 else None):
                held = await self._turn.acquire()
        try:
            yield
        finally:
            if held:
                self._turn.release()

    async def make(self, edit: Edit) -> None:
        """A newer edit that began meanwhile may have been overwritten, so it is made again."""
        self.latest = edit
        try:
            await edit()
        finally:
            while self.latest is not edit:
                edit = self.latest
                await edit()


class EditOrder:
    def __init__(self) -> None:
        self._messages: dict[int, MessageEdits] = {}

    @contextmanager
    def of(self, message: int) -> Iterator[MessageEdits]:
        """Shared by the requests that are working on the message, and forgotten with the last."""
        edits = self._messages.setdefault(message, MessageEdits())
        edits.users += 1
        try:
            yield edits
        finally:
            edits.users -= 1
            if not edits.users:
                edits.latest = None
                del self._messages[message]
