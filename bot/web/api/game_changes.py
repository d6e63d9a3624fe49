"""Tells a page when one of its player's games changes anywhere else: in chat, or at a table."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from bot.hosting.workers import in_background
from bot.play.events import Change, Events
from bot.play.refusals import StoreError
from bot.web.tables import Table


@contextmanager
def pushing_changes(events: Events, player: int, table: Table) -> Iterator[None]:
    """Enter it in the task that answers the table's requests."""
    answering = asyncio.current_task()
    sending: set[asyncio.Task[None]] = set()

    async def tell_of(game: int) -> None:
        with suppress(StoreError):  # It is not on the disk, and whoever made it is told so.
            await table.send({"type": "game_changed", "game": str(game)})

    def push(change: Change) -> None:
        if asyncio.current_task() is not answering:  # Else the reply says it.
            task = in_background(tell_of(change.game))
            sending.add(task)
            task.add_done_callback(sending.discard)

    with events.listening(player, push):
        yield
