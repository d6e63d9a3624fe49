"""Connects the bot to Discord's gateway, within the limits on logging in."""

import asyncio
import logging
import math
from collections.abc import Sequence
from contextlib import suppress

from bot.chat.client import ThreePeaks
from bot.chat.core.feature import Feature
from bot.chat.gateway.account import Account, explained
from bot.hosting.logins import LoginLimiter
from bot.hosting.monitoring import Gateway, NoGateway
from bot.hosting.settings import Settings
from bot.model.shards import NO_SHARDS
from bot.play.context import Services

log = logging.getLogger(__name__)

# Stopping takes under 5 s in all.
FINISH_SECONDS = 3.0
CLOSE_SECONDS = 0.75


class Connection:
    def __init__(self, services: Services, settings: Settings, features: Sequence[Feature]) -> None:
        self._services = services
        self._features = features
        self._settings = settings
        self._bot: ThreePeaks | None = None

    async def run(self, account: Account) -> None:
        """Runs until closed. Raises SettingsError or DiscordError if Discord refuses the bot."""
        services, shards = self._services, self._settings.shards
        if shards == NO_SHARDS:
            log.info("Serving the live table alone, with no connection to the gateway.")
            await asyncio.Event().wait()
        limiter = LoginLimiter(services.database, account.allowance, alone=services.shards.are_all)
        await limiter.wait_for_room(len(shards.own) if shards else account.shards)
        self._bot = _LimitedBot(self._services, self._settings, self._features, account, limiter)
        assert self._settings.token
        with explained(self._settings):
            await self._bot.start(self._settings.token)

    async def start_due_posts(self, at: int) -> None:
        if self._bot:
            await self._bot.announcer.start_due(at)

    async def finish(self) -> None:
        """Takes no more work, and waits a little for what is under way."""
        if self._bot:
            await self._bot.finish(FINISH_SECONDS)

    async def close(self) -> None:
        if self._bot:
            with suppress(TimeoutError):  # A gateway that has gone quiet never says goodbye.
                await asyncio.wait_for(self._bot.close(), CLOSE_SECONDS)

    def gateway(self) -> Gateway:
        if not self._bot:
            return NoGateway() if self._settings.shards == NO_SHARDS else Gateway()
        shards = [shard for shard in self._bot.shards.values() if not shard.is_closed()]
        return Gateway(
            shards=len(self._bot.shard_ids or range(self._bot.shard_count)),
            connected=len(shards),
            servers=len(self._bot.guilds),
            latency=max((s.latency for s in shards if math.isfinite(s.latency)), default=0),
        )


class _LimitedBot(ThreePeaks):
    def __init__(
        self,
        services: Services,
        settings: Settings,
        features: Sequence[Feature],
        account: Account,
        limiter: LoginLimiter,
    ) -> None:
        super().__init__(services, settings, features, shard_count=account.shards)
        self._limiter = limiter

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._limiter.take_turn(shard_id or 0)
