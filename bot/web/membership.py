"""Asks Discord whether a player is still in the server where they got their link."""

import asyncio
import time
from collections import OrderedDict

import aiohttp

from bot.web import limits
from bot.web.discord_api import DiscordApi

REMEMBERED_SECONDS = 600
PATIENCE_SECONDS = 3
_UNKNOWN_MEMBER = 10007


class Membership:
    def __init__(self, api: DiscordApi) -> None:
        self._api = api
        self._known: OrderedDict[tuple[int, int], tuple[float, bool | None]] = OrderedDict()

    async def is_member(self, server: int, player: int) -> bool | None:
        """Returns None if Discord does not say, as for a server that has not added the bot."""
        key = server, player
        until, known = self._known.get(key, (0, None))
        if time.monotonic() < until:
            return known
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                answer = await self._api.get(f"/guilds/{server}/members/{player}")
        except (aiohttp.ClientError, TimeoutError):
            return known
        if not answer.found and answer.body.get("code") == _UNKNOWN_MEMBER:
            self._known.pop(key, None)  # They may join again, and get a new link.
            return False
        known = True if answer.found else None
        self._known[key] = time.monotonic() + REMEMBERED_SECONDS, known
        self._known.move_to_end(key)
        if len(self._known) > limits.SOCKETS:
            self._known.popitem(last=False)
        return known
