"""Limits on one connection to our HTTP servers, kept below aiohttp so that every byte counts."""

import asyncio
import time
from typing import cast

from aiohttp import web
from aiohttp.typedefs import Handler

REQUEST_SECONDS = 10  # For a whole request to arrive.
IDLE_SECONDS = 30  # Between two requests.
BYTES_PER_SECOND = 96 * 1024
BYTES_AT_ONCE = 128 * 1024


class Allowance:
    """A token bucket: `burst` at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._counted = time.monotonic()

    def take(self, amount: int = 1) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._rate)
        self._counted = now
        if self._left < amount:
            return False
        self._left -= amount
        return True


class LimitedConnection(asyncio.Protocol):
    """Hands everything on to aiohttp's protocol, and cuts off a peer that is too slow or too loud.

    A proxy sends many people's requests down one connection, so each request gets a new allowance.
    A WebSocket is one long request.
    """

    def __init__(self, inner: asyncio.Protocol) -> None:
        self._inner = inner
        self._deadline: asyncio.TimerHandle | None = None
        self.answering = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._expect_request()
        self._inner.connection_made(transport)

    def data_received(self, data: bytes) -> None:
        if not (self.answering or self._deadline):
            self._expect_request()
        if self._bytes.take(len(data)):
            self._inner.data_received(data)
        else:
            self._transport.abort()

    def eof_received(self) -> bool | None:
        return self._inner.eof_received()

    def pause_writing(self) -> None:
        self._inner.pause_writing()

    def resume_writing(self) -> None:
        self._inner.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self.stop_waiting()
        self._inner.connection_lost(error)

    def stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
        self._deadline = None

    def _expect_request(self) -> None:
        self._bytes = Allowance(BYTES_PER_SECOND, BYTES_AT_ONCE)
        loop = asyncio.get_running_loop()
        self._deadline = loop.call_later(REQUEST_SECONDS, self._transport.abort)


@web.middleware
async def whole_requests(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Reads the body while the connection's deadline still runs, and then stops that."""
    try:
        await request.read()
    except ConnectionError:
        raise web.HTTPBadRequest from None
    connection = request.transport and request.transport.get_protocol()
    if not isinstance(connection, LimitedConnection):  # The peer has gone.
        raise web.HTTPBadRequest
    connection.stop_waiting()
    connection.answering = True
    try:
        return await handler(request)
    finally:
        connection.answering = False
