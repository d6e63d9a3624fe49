"""Keeps the pages that are connected now, with one socket each, grouped by player."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache

from aiohttp import web

from bot.hosting.connections import Allowance
from bot.hosting.workers import in_background
from bot.play.refusals import StoreError
from bot.web import limits
from bot.web.messages import Reply, RequestError, encode
from bot.words.language import _

# Past this much unsent, the page has stopped reading. It catches up when it connects again.
_BACKLOG_BYTES = 1_000_000


class Client:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        transport: asyncio.Transport,
        synced: Callable[[], Awaitable[object]],
    ) -> None:
        self._socket = socket
        self._transport = transport
        self._synced = synced
        self._in_order = asyncio.Lock()
        self.closing: asyncio.Task[None] | None = None
        # Sending never waits for the page, so one that has stopped reading holds nothing up.
        transport.set_write_buffer_limits(high=2 * _BACKLOG_BYTES)

    async def send(self, message: Reply) -> None:
        """A message is not sent before what it tells of is on the disk."""
        async with self._in_order:
            await self._synced()
            await self._send(message)

    async def _send(self, message: Reply) -> None:
        if self._transport.get_write_buffer_size() > _BACKLOG_BYTES:
            self.cut_off()
            return
        with suppress(ConnectionError):
            await self._socket.send_str(encode(message))

    def close(self, reason: RequestError) -> None:
        """Takes no more requests from now on, and tells the page why."""
        self.closing = self.closing or in_background(self._close(reason))

    def cut_off(self) -> None:
        self._transport.abort()

    async def _close(self, reason: RequestError) -> None:
        with suppress(StoreError):  # That may be the very reason.
            await self._synced()
        async with self._in_order:
            await self._send({"type": "closing", **reason.reply})
        await self._socket.close()


class Clients:
    def __init__(self) -> None:
        self._open: dict[int, list[Client]] = {}
        # A player's tables share one, and it outlasts them, so that reconnecting earns nothing.
        self.allowance = lru_cache(2 * limits.SOCKETS)(_new_allowance)

    @contextmanager
    def opened(self, player: int, table: Client) -> Iterator[None]:
        if len(self.of(player)) >= limits.SOCKETS_PER_PLAYER:
            raise RequestError("too_many_tables", _("You have too many tables open. Close one."))
        self._open.setdefault(player, []).append(table)
        try:
            yield
        finally:
            self._open[player].remove(table)
            if not self._open[player]:
                del self._open[player]

    def of(self, player: int) -> list[Client]:
        return list(self._open.get(player, ()))

    def sign_out(self, player: int) -> None:
        for table in self.of(player):
            table.close(signed_out())


def signed_out() -> RequestError:
    return RequestError("signed_out", _("You are signed out. Type /play in Discord for a link."))


def _new_allowance(player: int) -> Allowance:
    return Allowance(limits.REQUESTS_PER_SECOND, limits.REQUESTS_AT_ONCE)
