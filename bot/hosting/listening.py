"""Serving an aiohttp application on a port."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.hosting import connections
from bot.hosting.settings import SettingsError


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A stranger who sends nonsense, or hangs up, must not be able to fill the log."""
    error = record.exc_info and record.exc_info[1]
    return not isinstance(error, HttpProcessingError | web.RequestPayloadError | ConnectionError)


log = logging.getLogger(__name__)
log.addFilter(_is_our_fault)


@asynccontextmanager
async def listening(
    application: web.Application, host: str, port: int, advice: str
) -> AsyncIterator[int]:
    """Gives the port, which is any free one for 0. `advice` says how to choose another."""
    application.middlewares.insert(0, connections.whole_requests)
    runner = web.AppRunner(
        application,
        access_log=None,
        logger=log,
        shutdown_timeout=0.2,
        keepalive_timeout=connections.IDLE_SECONDS,
    )
    await runner.setup()

    def accept() -> asyncio.Protocol:
        assert runner.server is not None
        return connections.LimitedConnection(runner.server())

    try:
        try:
            server = await asyncio.get_running_loop().create_server(
                accept, host, port, backlog=1024
            )
        except (OSError, UnicodeError) as error:
            number = getattr(error, "errno", None) or 0
            cause = os.strerror(number) if number > 0 else "no such host"
            raise SettingsError(f"Cannot listen on {host}:{port}: {cause}. {advice}") from None
        with closing(server):
            yield server.sockets[0].getsockname()[1]
    finally:
        await runner.cleanup()
