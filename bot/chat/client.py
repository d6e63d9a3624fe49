"""The Discord client: it hands commands and presses on, and keeps no state of the game."""

import asyncio
from collections.abc import Iterable
from typing import Any, Self

import discord

from bot.chat.core.announcer import Announcer
from bot.chat.core.failures import logged
from bot.chat.core.feature import Feature, Features
from bot.chat.core.request import Chat
from bot.chat.core.router import route
from bot.chat.core.traffic import Traffic
from bot.chat.core.tree import Tree
from bot.chat.gateway.registration import keep_registered
from bot.hosting.settings import Settings
from bot.play.context import Services
from bot.play.shared import communities


class ThreePeaks(discord.AutoShardedClient):
    def __init__(
        self,
        services: Services,
        settings: Settings,
        features: Iterable[Feature],
        *,
        shard_count: int = 1,
    ) -> None:
        sharding: dict[str, Any] = {"shard_count": shard_count}
        if shards := settings.shards:
            sharding = {"shard_count": shards.total, "shard_ids": list(shards.own)}
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            max_ratelimit_timeout=30,
            activity=discord.Game("/threepeaks"),
            **sharding,
        )
        self._services = services
        self._registering: asyncio.Task[None] | None = None
        self.tree = Tree(self)
        self.tree.chat = chat = Chat(
            services,
            Features(features),
            Traffic(settings.press_rate),
            lambda server: self.announcer.deliver(server),
            table_url=settings.web_url,
            has_activity=bool(settings.web_url and settings.client_secret),
        )
        self.announcer: Announcer = Announcer(self, chat)
        chat.features.add_commands(self.tree, live_table=bool(settings.web_url))

    async def setup_hook(self) -> None:
        if 0 in self._services.shards.own:  # The commands are the same for every process.
            self._registering = asyncio.create_task(keep_registered(self.tree))

    async def on_ready(self) -> None:
        services = self._services
        with logged(services.metrics, "noting which servers have the bot"):
            present = [guild.id for guild in self.guilds]
            await communities.note_servers(services, present, services.clock.now())

    async def on_interaction(self, interaction: discord.Interaction[Self]) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.tree.serve(interaction, route)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        with logged(self._services.metrics, f"joining server {guild.id}"):
            await communities.note_joined(self._services, guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        with logged(self._services.metrics, f"leaving server {guild.id}"):
            await communities.note_left(self._services, guild.id, self._services.clock.now())

    async def finish(self, seconds: float) -> None:
        """Take no new work, and wait at most this long for what is under way."""
        if self._registering:
            self._registering.cancel()
        await self.tree.chat.traffic.finish(seconds)
        await self.announcer.stop()

    async def close(self) -> None:
        await self.finish(0)
        await super().close()
