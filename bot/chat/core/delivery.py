"""The two ways to a message: an interaction's token while it lasts, and else its channel."""

import hashlib
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

import discord

from bot.chat.core.failures import FILE_REFUSALS
from bot.chat.parts.components import Layout
from bot.chat.parts.screen import Screen
from bot.model.posts import Post, PostKind
from bot.play.context import Services
from bot.play.shared import players, posting

_Put = TypeVar("_Put")

_TOKEN_REFUSALS = (10015, 50027, 40094)  # Never answered, expired, or out of follow-ups.
_ONLY_EDITED = (PostKind.ENDING, PostKind.SEAT, PostKind.RETIRED)


class _Original:
    """Takes the place of a message's id. As a string, discord.py would escape its @."""

    def __str__(self) -> str:
        return "@original"


_ORIGINAL: Any = _Original()


class Delivery:
    def __init__(self, client: discord.Client, services: Services) -> None:
        self._client = client
        self._services = services

    async def put(self, post: Post, screen: Screen, at: int) -> int | None:
        """Send the post, or edit it. Returns its message, if that is public and known."""
        channel = await self._channel(post)
        edits = post.message is not None or post.kind in _ONLY_EDITED
        in_private = post.kind is PostKind.SEAT or post.message is None
        if screen.private and not in_private:
            return None  # The game has been made private since this message showed it.
        if not edits and (message := await self._sent_already(channel, post)):
            await self._edit(channel.get_partial_message(message).edit, screen)
            return message
        if post.token and at < (post.token_until or 0):
            try:
                return await self._by_token(post, post.token, screen, edits)
            except discord.HTTPException as error:
                if error.code not in _TOKEN_REFUSALS:
                    raise
        if post.message and not in_private:
            await self._edit(channel.get_partial_message(post.message).edit, screen)
        return post.message if edits else await self._send(channel, post, screen)

    async def _channel(self, post: Post) -> discord.PartialMessageable:
        channel = post.channel
        if post.is_direct and post.player:
            channel = await self._direct_channel(post.player)
        return self._client.get_partial_messageable(channel, guild_id=post.server or None)

    async def _direct_channel(self, player: int) -> int:
        if known := await players.direct_channel(self._services, player):
            return known
        opened = await self._client.create_dm(discord.Object(player))
        await players.note_direct_channel(self._services, player, opened.id)
        return opened.id

    async def _by_token(self, post: Post, token: str, screen: Screen, edits: bool) -> int | None:
        webhook = discord.Webhook.partial(
            self._client.application_id or 0, token, client=self._client
        )
        if not edits:
            return (await webhook.send(view=screen.view(), wait=True)).id
        message = post.message if post.follow_up and post.message else _ORIGINAL
        await self._edit(lambda **changes: webhook.edit_message(message, **changes), screen)
        return post.message

    async def _edit(self, edit: Callable[..., Awaitable[object]], screen: Screen) -> None:
        quiet = discord.AllowedMentions.none()
        await self._with_pictures(
            screen, lambda view, files: edit(view=view, attachments=files, allowed_mentions=quiet)
        )

    async def _with_pictures(
        self, screen: Screen, put: Callable[[Layout, list[discord.File]], Awaitable[_Put]]
    ) -> _Put:
        """Where Discord refuses the pictures, their words stand in."""
        files = await screen.draw(self._services.workers.drawing)
        try:
            return await put(screen.view(files), files)
        except discord.HTTPException as error:
            if not files or error.status not in FILE_REFUSALS:
                raise
            return await put(screen.view(), [])

    async def _send(self, channel: discord.PartialMessageable, post: Post, screen: Screen) -> int:
        mentions = discord.AllowedMentions.none()
        if screen.pings:
            mentions.roles = [discord.Object(screen.pings)]
        # Discord drops a repeat of the same nonce within a few minutes.
        nonce = hashlib.sha256(f"{post.server} {posting.marker(post)}".encode()).hexdigest()[:24]
        send = partial(channel.send, nonce=nonce, allowed_mentions=mentions)
        return (
            await self._with_pictures(screen, lambda view, files: send(view=view, files=files))
        ).id

    async def _sent_already(self, channel: discord.PartialMessageable, post: Post) -> int | None:
        """An earlier try may have got through just before a crash or a lost reply."""
        if post.tried_at is None:
            return None
        since = datetime.fromtimestamp(post.tried_at / 1000 - 60, UTC)
        with suppress(discord.Forbidden):
            async for message in channel.history(limit=100, after=since):
                marked = any(
                    (item.custom_id or "").endswith(f":{posting.marker(post)}")
                    for row in message.components
                    if isinstance(row, discord.ActionRow)
                    for item in row.children
                )
                if marked and message.author == self._client.user:
                    return message.id
        return None
