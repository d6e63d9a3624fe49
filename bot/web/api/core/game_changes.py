"""Tells a page when one of its player's games changes anywhere else, in chat or on another page."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.hosting.workers import in_background
from bot.play.context import Caller, Services
from bot.play.events import Change
from bot.play.refusals import StoreError
from bot.web.clients import Client


class GameChanges:
    def __init__(self, services: Services) -> None:
        self._events = services.events
        self._sending: set[asyncio.Task[None]] = set()

    @contextmanager
    def pushing(self, caller: Caller, client: Client) -> Iterator[None]:
        """Enter this in the task that answers the page, whose own changes are in its replies."""
        answering = asyncio.current_task()

        def push(change: Change) -> None:
            if asyncio.current_task() is not answering:
                task = in_background(_tell(client, change.game))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

        with self._events.listening(caller.player, push):
            yield

    async def catch_up(self, caller: Caller) -> None:
        """A page that connects asks for its game afresh, so there is nothing to tell."""


async def _tell(client: Client, game: int) -> None:
    with suppress(StoreError):  # It is not on the disk, and whoever made it is told so.
        await client.send({"type": "game_changed", "game": str(game)})
