"""The optional `/health` and `/metrics` endpoints."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass

from aiohttp import web
from prometheus_client.exposition import choose_encoder

from bot.hosting.listening import listening
from bot.hosting.metrics import Metrics

SAMPLE_SECONDS = 0.25


@dataclass(frozen=True)
class Gateway:
    shards: int = 0
    connected: int = 0
    servers: int = 0
    latency: float = 0

    @property
    def healthy(self) -> bool:
        return 0 < self.shards == self.connected


class NoGateway(Gateway):
    """Stands in for the gateway in a process that serves the live table alone."""

    @property
    def healthy(self) -> bool:
        return True


@asynccontextmanager
async def monitoring(
    host: str, port: int, metrics: Metrics, gateway: Callable[[], Gateway]
) -> AsyncIterator[None]:
    async def health(_: web.Request) -> web.Response:
        state = gateway()
        body = {"healthy": state.healthy, **asdict(state)}
        return web.json_response(body, status=200 if state.healthy else 503)

    async def prometheus(request: web.Request) -> web.Response:
        state = gateway()
        metrics.shards.set(state.shards)
        metrics.shards_connected.set(state.connected)
        metrics.latency.set(state.latency)
        metrics.servers.set(state.servers)
        encode, content_type = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(metrics.registry), headers={"Content-Type": content_type})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", prometheus)])
    advice = "Change THREEPEAKS_MONITOR_HOST or THREEPEAKS_MONITOR_PORT."
    async with listening(application, host, port, advice):
        measuring = asyncio.create_task(_measure_loop_delay(metrics))
        try:
            yield
        finally:
            measuring.cancel()


async def _measure_loop_delay(metrics: Metrics) -> None:
    """How late a sleep ends is how long a press would have waited for the event loop."""
    clock = asyncio.get_running_loop().time
    while True:
        due = clock() + SAMPLE_SECONDS
        await asyncio.sleep(SAMPLE_SECONDS)
        metrics.loop_delays.observe(max(0, clock() - due))
