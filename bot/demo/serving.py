"""The bot, unchanged, on a simulated server that simcord shows in a browser.

Some of simcord's private parts are replaced in this package, so its version is pinned exactly.
"""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from io import BytesIO

import discord
import simcord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from PIL import Image
from simcord.preview._media import MediaInfo, MediaWorker
from yarl import URL

from bot import features, service
from bot.chat.client import ThreePeaks
from bot.demo.page_fixes import mend_page
from bot.demo.table import serving_table
from bot.demo.ticking import Ticker, catch_up
from bot.hosting.settings import Settings, SettingsError

WELCOME = (
    "**Welcome to Three Peaks.** This is the real bot on a simulated Discord.\n"
    "Type `/threepeaks` below, pick it from the list, and click the arrow to send it. "
    "`/daily` is today's deal, `/play` opens the live table, and `/help` has the rules.\n"
    "You are Alice, who manages this server. Switch the viewer to Bob to be a second player."
)
SETTLE_SECONDS = 30
JPEG_SIGNATURE = b"\xff\xd8\xff"


async def serve_demo(
    settings: Settings, port: int | None, announce: Callable[[str], None], stop: asyncio.Event
) -> None:
    # simcord answers in process. Should a request ever slip past it, it gets nowhere.
    Route.BASE = "http://127.0.0.1:0/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL("ws://127.0.0.1:0")
    async with AsyncExitStack() as stack:
        services = await stack.enter_async_context(service.open_services(settings))
        await service.warm_up(services)
        settings = await stack.enter_async_context(serving_table(services, settings))
        bot = ThreePeaks(services, settings, features.CHAT)
        stack.push_async_callback(bot.close)

        # The simulated clock starts in the past. It jumps to today under an empty client, since
        # the bot's timers would live through every minute on the way.
        empty = discord.Client(intents=discord.Intents(guilds=True))
        env = await stack.enter_async_context(
            simcord.run(empty, check_errors=False, settle_timeout=SETTLE_SECONDS)
        )
        await catch_up(env)
        env.backend.bot_user.name = "Three Peaks"
        server = env.create_guild("Base Camp")
        channel = server.create_text_channel("three-peaks")
        admin = server.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
        alice = server.add_member(env.create_user("alice", global_name="Alice"), roles=[admin])
        bob = server.add_member(env.create_user("bob", global_name="Bob"))
        await env.restart_bot(bot)
        await stack.enter_async_context(service.running_timers(services, bot.announcer.start_due))
        await bot.get_partial_messageable(channel.id).send(WELCOME)

        mend_page()
        preview = env.preview(channel, viewers=[alice, bob], layout="channel", port=port)
        preview._media_worker = _OwnPictures()
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise SettingsError(f"Cannot serve the demo: {error}") from None
        announce(preview.url)
        stack.callback(asyncio.create_task(Ticker(env, preview).run()).cancel)
        closed = asyncio.create_task(preview.wait_closed())
        closed.add_done_callback(lambda _: stop.set())
        await stop.wait()


class _OwnPictures(MediaWorker):
    """Serves a board as the bot drew it. simcord would start a process to recode each one."""

    async def validate(
        self, key: str, blob: bytes, *, media_time: float | None = None
    ) -> MediaInfo:
        if media_time is not None or not blob.startswith(JPEG_SIGNATURE):
            return await super().validate(key, blob, media_time=media_time)
        width, height = Image.open(BytesIO(blob)).size
        return MediaInfo("JPEG", width, height, 1, 4 * width * height, blob, "image/jpeg")
