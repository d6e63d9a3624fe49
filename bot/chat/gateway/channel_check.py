"""Posts every kind of message in a real channel, notes what Discord refuses, and clears up."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

import discord

from bot.chat import live_check
from bot.chat.core.feature import Feature
from bot.chat.gateway import samples
from bot.chat.gateway.account import PATIENCE_SECONDS, signed_in
from bot.chat.live_check import finding, parts, reason, tried
from bot.chat.parts.screen import Screen
from bot.chat.parts.sound import ambience_file
from bot.hosting.settings import Settings
from bot.play.context import Services

_LOOK_EVERY_SECONDS = 1


async def check_channel(
    settings: Settings,
    scratch: Services,
    features: Iterable[Feature],
    channel_id: int,
    wait: int,
    tell: Callable[[str], None],
) -> None:
    """Gives `tell` a line for each finding. It waits `wait` seconds for someone's press."""
    async with signed_in(settings, patience=3 * PATIENCE_SECONDS + wait) as client:
        assert client.user
        try:
            await client.http.get_channel(channel_id)
        except discord.HTTPException as error:
            tell(finding("finding the channel", reason(error)))
            return
        screens = await samples.screens(scratch, features, client.user)
        check = _Check(client.get_partial_messageable(channel_id), scratch, tell)
        try:
            await check.post_all(screens)
            await check.await_press(wait)
        finally:
            await check.clear_up()


class _Check:
    def __init__(
        self, channel: discord.PartialMessageable, scratch: Services, tell: Callable[[str], None]
    ) -> None:
        self._channel = channel
        self._drawing = scratch.workers.drawing
        self._tell = tell
        self._posted: list[discord.Message] = []

    async def post_all(self, screens: dict[str, Screen]) -> None:
        for name, screen in screens.items():
            self._tell(await tried(name, partial(self._post, screen)))
        if self._posted:
            edit = partial(self._edit, self._posted[0], screens["a result"])
            self._tell(await tried("editing a picture", edit))
        self._tell(await tried("a sound", self._post_sound))

    async def await_press(self, seconds: int) -> None:
        try:
            message = await self._post(live_check.invitation())
            self._tell(f"      Look at the channel, and press Check there within {seconds} s.")
            async with asyncio.timeout(seconds):
                while not (findings := _findings(await message.fetch())):
                    await asyncio.sleep(_LOOK_EVERY_SECONDS)
        except discord.HTTPException as error:
            findings = [finding("the Check button", reason(error))]
        except TimeoutError:
            findings = [finding("the Check button", "nobody pressed it, or the bot is not running")]
        for line in findings:
            self._tell(line)

    async def clear_up(self) -> None:
        refusal = None
        for message in self._posted:
            try:
                with suppress(discord.NotFound):
                    await message.delete()
            except discord.HTTPException as error:
                refusal = reason(error)
        if self._posted:
            self._tell(finding("deleting the messages", refusal))

    async def _post(self, screen: Screen) -> discord.Message:
        view, files = await parts(screen, self._drawing)
        nobody = discord.AllowedMentions.none()
        self._posted.append(
            await self._channel.send(view=view, files=files, allowed_mentions=nobody)
        )
        return self._posted[-1]

    async def _post_sound(self) -> None:
        self._posted.append(await self._channel.send(file=ambience_file()))

    async def _edit(self, message: discord.Message, screen: Screen) -> None:
        view, files = await parts(screen, self._drawing)
        await message.edit(
            view=view, attachments=files, allowed_mentions=discord.AllowedMentions.none()
        )


def _findings(message: discord.Message) -> list[str]:
    for part in message.components:
        if isinstance(part, discord.TextDisplay) and part.content.startswith(live_check.FINDINGS):
            return part.content.splitlines()[1:]
    return []
