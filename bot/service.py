"""The running bot: its services and timers, what starts in which order, and how it stops."""

import asyncio
import logging
import signal
import threading
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot import features
from bot.art.table import board
from bot.chat.connection import Connection
from bot.chat.gateway.account import look_up
from bot.hosting.clock import Clock
from bot.hosting.metrics import Metrics
from bot.hosting.monitoring import monitoring
from bot.hosting.settings import Settings
from bot.hosting.timers import Job, Timers
from bot.model.shards import EVERY_SERVER
from bot.play.context import Services
from bot.play.core.feature import unless_busy
from bot.play.relay import relaying
from bot.play.shared.calendar import zones
from bot.store.database import open_database
from bot.store.errors import StoreError
from bot.store.maintenance import backups
from bot.web.server import live_table
from bot.words import catalogues

log = logging.getLogger(__name__)

HOUR = 60 * 60


@asynccontextmanager
async def open_services(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Services]:
    await asyncio.to_thread(catalogues.languages)
    database, shards = await open_database(settings.database), settings.shards or EVERY_SERVER
    services = Services(
        database,
        Metrics(),
        features.MODES,
        clock or Clock(),
        shards=shards,
        post_rate=settings.post_rate,
    )
    try:
        async with relaying(services):
            yield services
    finally:
        services.workers.close()
        await services.database.close()


@asynccontextmanager
async def running_timers(services: Services, start_posts: Job | None = None) -> AsyncIterator[None]:
    """Runs all that happens with no press. `start_posts` is the chat's, if there is one."""
    timers = Timers(services.clock, services.metrics, services.database)
    for job, seconds, first_after, can_wait in (t for each in features.PLAY for t in each.timers):
        run = unless_busy(services, job) if can_wait else partial(job, services)
        timers.every(seconds, job.__name__, run, first_after=first_after)
    if start_posts:
        timers.every_here(1, "start_posts", start_posts)
    try:
        yield
    finally:
        await timers.stop()


async def warm_up(services: Services) -> None:
    """Make what a first press would otherwise wait for."""
    await asyncio.gather(
        services.workers.drawing.run(board.warm_up),
        services.workers.solving.run(zones.warm_up),
        *(each.warm_up(services, services.clock.now()) for each in features.PLAY if each.warm_up),
    )


async def serve(settings: Settings) -> None:
    """Runs the bot until SIGTERM or Ctrl-C."""
    stop = stop_signal()
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(open_services(settings))
        connection = Connection(services, settings, features.CHAT)
        if port := settings.monitor_port:
            metrics = services.metrics
            endpoints = monitoring(settings.monitor_host, port, metrics, connection.gateway)
            await stack.enter_async_context(endpoints)

        stack.push_async_callback(connection.close)
        running = asyncio.create_task(_run(connection, services, settings))
        stack.push_async_callback(_cancel, running)
        stack.push_async_callback(connection.finish)
        running.add_done_callback(lambda _: stop.set())
        await stop.wait()
        if running.done():
            running.result()
        log.info("Stopping.")


async def _run(connection: Connection, services: Services, settings: Settings) -> None:
    await warm_up(services)
    account = await look_up(settings, services.clock)
    log.info("Signed in as %s. Invite link: %s", account.name, account.invite_link)
    where = settings.database
    log.info("Using the database %s", where.resolve() if isinstance(where, Path) else where)
    backing_up = asyncio.create_task(_back_up_daily(settings, services.metrics))
    try:
        # Not before now, when the clock has been set by Discord's.
        async with (
            running_timers(services, connection.start_due_posts),
            live_table(services, features.WEB, settings, account.application_id),
        ):
            await connection.run(account)
    finally:
        backing_up.cancel()


async def _cancel(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


def stop_signal() -> asyncio.Event:
    """Returns an event that SIGTERM or Ctrl-C sets."""
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, stop.set)
        except NotImplementedError:  # Windows.
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    return stop


async def _back_up_daily(settings: Settings, metrics: Metrics) -> None:
    if not isinstance(database := settings.database, Path):
        return  # PostgreSQL has its own tools.
    folder = settings.backups_of(database)
    abandon = threading.Event()
    try:
        while settings.backup_days:
            today = datetime.now(UTC).date()
            try:
                if made := await asyncio.to_thread(backups.daily, database, folder, today, abandon):
                    log.info("Backed up to %s", made)
                # Only after a success, so that a damaged database never costs the last good copy.
                await asyncio.to_thread(
                    backups.rotate, database, folder, today, settings.backup_days
                )
            except StoreError as error:
                metrics.count("errors")
                log.error("The daily backup failed, and will be tried again in an hour. %s", error)
            await asyncio.sleep(HOUR)
    finally:
        abandon.set()
