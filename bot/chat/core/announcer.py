"""Sends and edits the messages that wait in the database, each of them once."""

import asyncio
import logging
from collections.abc import Coroutine

import discord

from bot.chat.core import languages, role_changes
from bot.chat.core.delivery import Delivery
from bot.chat.core.failures import UNDELIVERED, logged, reason
from bot.chat.core.request import Chat
from bot.model.posts import Post, Problem
from bot.play.refusals import RefusedError
from bot.play.shared import posting, roles
from bot.words.language import speaking

ROLES_AT_ONCE, ROLES_EVERY_MILLISECONDS = 10, 5000
REPLIES_A_SECOND = 100  # Discord's limit for the bot leaves out what goes by a token.
SEND_SECONDS = 10
UNKNOWN_MESSAGE, ARCHIVED_THREAD = 10008, 50083
TAKES_NO_MESSAGES = (50007, 50278)
OPENING_TOO_FAST = 40003  # It comes as a refusal, but passes.
FINAL_REFUSALS = {400: Problem.REFUSED, 403: Problem.NO_PERMISSION, 404: Problem.NO_CHANNEL}


log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, client: discord.Client, chat: Chat) -> None:
        self._client = client
        self._chat = chat
        self._services = chat.services
        self._delivery = Delivery(client, chat.services)
        self._under_way: set[asyncio.Task[None]] = set()
        self._roles_at = 0

    async def start_due(self, at: int) -> None:
        """Call once a second. It does not wait, so that a stuck post holds up no other."""
        services = self._services
        rate, shards = services.post_rate, services.shards
        if not self._client.is_ready() or len(self._under_way) > 10 * rate + REPLIES_A_SECOND:
            return
        room = shards.share(rate, at // 1000)  # Discord counts all processes' requests together.
        for post in await posting.waiting_by_route(services, at, REPLIES_A_SECOND, room):
            self._start(self._deliver(post, at))
        if abs(at - self._roles_at) >= ROLES_EVERY_MILLISECONDS:
            self._roles_at = at
            room = shards.share(ROLES_AT_ONCE, at // ROLES_EVERY_MILLISECONDS)
            for change in await roles.waiting(services, at, room):
                self._start(role_changes.deliver(self._client, services, change, at))

    async def deliver(self, server: int) -> None:
        """Bring one server's posts up to date now."""
        at = self._services.clock.now()
        for post in await posting.waiting(self._services, at, self._services.post_rate, server):
            await self._deliver(post, at)

    async def stop(self) -> None:
        for task in self._under_way:
            task.cancel()
        await asyncio.gather(*self._under_way, return_exceptions=True)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    async def _deliver(self, post: Post, at: int) -> None:
        doing = f"the {post.kind} post {post.subject} for server {post.server}"
        with logged(self._services.metrics, doing):
            if await posting.claim(self._services, post, at):
                await self._try(post, at, doing)

    async def _try(self, post: Post, at: int, doing: str) -> None:
        services, kind = self._services, self._chat.features.posts[post.kind]
        guild = self._client.get_guild(post.server)
        if guild is not None and guild.unavailable and not post.token:
            return  # An outage. It is tried again, like any try that does not report back.
        try:
            with speaking(await languages.of_post(services, post, guild)):
                screen = await kind.screen(self._chat, post, at)
            await services.database.synced()  # The claim too, or a power cut could double it.
            async with asyncio.timeout(SEND_SECONDS):
                message = await self._delivery.put(post, screen, at)
        except RefusedError:  # What it was about has been deleted.
            await posting.abandon(services, post)
        except UNDELIVERED as error:
            if isinstance(error, discord.HTTPException) and _is_final(error):
                log.warning("Gave up on %s: %s", doing, reason(error))
                if kind.given_up:
                    await kind.given_up(services, post, _problem(error))
                await posting.abandon(services, post, _problem(error))
            else:
                log.warning("Will try %s again: %s", doing, reason(error))
        else:
            await posting.delivered(services, post, message, screen.stale_at)


def _is_final(error: discord.HTTPException) -> bool:
    return error.status in FINAL_REFUSALS and error.code != OPENING_TOO_FAST


def _problem(error: discord.HTTPException) -> Problem | None:
    if error.code in TAKES_NO_MESSAGES:
        return Problem.UNREACHABLE
    if error.code == UNKNOWN_MESSAGE:
        return None  # Someone deleted the post, which is their right.
    return Problem.ARCHIVED if error.code == ARCHIVED_THREAD else FINAL_REFUSALS[error.status]
