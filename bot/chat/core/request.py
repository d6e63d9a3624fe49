"""One command or press, and the ways of answering it."""

import asyncio
import logging
import weakref
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any

import discord

from bot.chat.core.edit_order import Edit, EditOrder, MessageEdits
from bot.chat.core.failures import FILE_REFUSALS
from bot.chat.core.feature import Features
from bot.chat.core.traffic import Traffic
from bot.chat.parts.components import Control, Layout
from bot.chat.parts.screen import Screen
from bot.chat.parts.text import small
from bot.model.posts import Sent
from bot.play.context import Caller, Services
from bot.play.refusals import Code, RefusedError
from bot.play.shared.calendar import dates
from bot.words.language import N_, _

# A first reply has to be sent within 3 seconds, but Discord's receipt can take much longer.
RECEIPT_SECONDS = 12
BUSY = N_("I am very busy just now. Nothing is lost: try again in a moment.")
_REPLIED_TWICE = 40060

log = logging.getLogger(__name__)

_Delivery = Callable[[Layout, list[discord.File]], Awaitable[object]]


@dataclass(frozen=True)
class Chat:
    """What every request is given."""

    services: Services
    features: Features
    traffic: Traffic
    deliver_posts: Callable[[int], Awaitable[None]]  # Those that are due in a server.
    table_url: str | None = None  # None: there is no live table.
    has_activity: bool = False
    edit_order: EditOrder = field(default_factory=EditOrder)


class State(Enum):
    WAITING = auto()
    THINKING = auto()  # Deferred with a placeholder, which the next message replaces.
    ANSWERED = auto()


def caller_of(interaction: discord.Interaction[Any]) -> Caller:
    return Caller(
        player=interaction.user.id,
        name=interaction.user.display_name,
        server=interaction.guild_id,
        channel=interaction.channel_id,
        at=dates.milliseconds(interaction.created_at),
        token=interaction.token,
        locale=interaction.locale.value,
        server_locale=interaction.guild_locale.value if interaction.guild_locale else None,
        message=interaction.message.id if interaction.message else None,
    )


class Request:
    def __init__(
        self, chat: Chat, interaction: discord.Interaction[Any], edits: MessageEdits
    ) -> None:
        self.chat = chat
        self.interaction = interaction
        self.edits = edits
        self.services = chat.services
        self.caller = caller_of(interaction)
        self.state = State.WAITING
        self.hidden = False  # By a moderator: whatever is asked, every answer is then private.
        self.answered_at: float | None = None
        self.message_id = interaction.message.id if interaction.message else None
        # What is said if the answer is about to be late. The answer still follows.
        self.when_late: Callable[[Request], Awaitable[None]] = (
            Request.acknowledge if interaction.message else Request.say_busy
        )
        self.acknowledged = False  # If so, its token edits the pressed message.
        self._turn = asyncio.Lock()
        # Neither of these makes a cycle, which would leave each press to the garbage collector.
        self._response = discord.InteractionResponse(interaction)
        self._last_edit: weakref.ref[Edit] | None = None

    @property
    def from_private_message(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    @property
    def token_edits_public(self) -> bool:
        """Nothing private may be shown through a token that edits a public message."""
        return self.acknowledged and not self.from_private_message

    @property
    def bot_is_member(self) -> bool:
        """False in direct messages, and where only the player has installed the app."""
        guild = self.interaction.guild
        return guild is not None and (self.interaction.is_guild_integration() or bool(guild.name))

    @property
    def from_manager(self) -> bool:
        return self.bot_is_member and self.interaction.permissions.manage_guild

    @property
    def from_organiser(self) -> bool:
        manages_events = self.bot_is_member and self.interaction.permissions.manage_events
        return manages_events or self.from_manager

    @property
    def in_a_crowd(self) -> bool:
        return self.chat.traffic.crowded(asyncio.get_running_loop().time())

    @property
    def edited_last(self) -> bool:
        """Says whether the pressed message still shows what this request made of it."""
        own = self._last_edit() if self._last_edit else None
        return own is not None and self.edits.latest is own

    def can_update_with(self, screen: Screen) -> bool:
        private = screen.private or self.hidden
        return self.message_id is not None and (self.from_private_message or not private)

    async def send(self, screen: Screen, *, private: bool) -> Sent:
        """Answer with a new message. Discord may make it private although we did not ask."""
        private, sent = private or screen.private or self.hidden, list[Sent]()

        async def deliver(view: Layout, files: list[discord.File]) -> None:
            interaction = self.interaction
            message: discord.Message
            if self.state is State.WAITING:
                receipt = await self._response.send_message(
                    view=view, files=files, ephemeral=private
                )
                sent.append(Sent(receipt.message_id or 0, private or receipt.is_ephemeral()))
                return
            if follow_up := self.state is State.ANSWERED:
                message = await interaction.followup.send(
                    view=view, files=files, ephemeral=private, wait=True
                )
            else:
                message = await interaction.edit_original_response(view=view, attachments=files)
            sent.append(Sent(message.id, message.flags.ephemeral, follow_up))

        await self._show(screen, deliver)
        return sent[-1]

    async def publish(self, screen: Screen) -> Sent:
        """Send what is only of use if others see it. If they can't, take it back and refuse."""
        sent = await self.send(screen, private=False)
        if not sent.private:
            return sent
        with suppress(discord.HTTPException):
            if sent.follow_up:
                await self.interaction.followup.delete_message(sent.message)
            else:
                await self.interaction.delete_original_response()
        raise RefusedError(Code.KEPT_PRIVATE)

    async def update(self, screen: Screen) -> None:
        """Change the pressed message. If that would make a screen public, send it apart."""
        if not self.can_update_with(screen):
            await self.send(screen, private=True)
            return

        async def deliver(view: Layout, files: list[discord.File]) -> None:
            if self.state is State.WAITING:
                await self._response.edit_message(view=view, attachments=files)
            else:
                await self.interaction.edit_original_response(view=view, attachments=files)

        edit: Edit = partial(self._show, screen, deliver)
        self._last_edit = weakref.ref(edit)
        await self.edits.make(edit)

    @asynccontextmanager
    async def redrawing_if_refused(
        self, screen: Callable[[], Awaitable[Screen]]
    ) -> AsyncIterator[None]:
        """A menu goes on showing a choice that was refused, until its message is sent again."""
        try:
            yield
        except RefusedError:
            await self.update(await screen())
            raise

    async def whisper(self, text: str, *buttons: Control) -> None:
        await self.send(Screen(text, list(buttons)), private=True)

    async def apologise(self, text: str) -> None:
        """It tells of nothing saved, so it does not wait for a disk that may be failing."""
        await self.send(Screen(text, saved=False), private=True)

    async def attach(self, text: str, file: discord.File) -> None:
        """Send an ordinary private attachment, the only kind that gets an audio player."""
        await self.think()
        await self.services.database.synced()
        interaction = self.interaction
        call: Callable[[], Awaitable[object]]
        if self.state is State.THINKING:
            call = partial(interaction.edit_original_response, content=text, attachments=[file])
        else:
            call = partial(interaction.followup.send, text, file=file, ephemeral=True)
        try:
            await self._reply(call)
        except discord.HTTPException as error:
            self._note_refused_file(error)
            await self.whisper(_("Discord refused the file here. Try in a direct message with me."))

    async def think(self, *, private: bool = True) -> None:
        """Put up a placeholder, if nothing has been said yet."""
        defer, private = self._response.defer, private or self.hidden
        await self._first(lambda: defer(ephemeral=private, thinking=True), State.THINKING)

    async def acknowledge(self) -> None:
        """Accept a press now, and `update` its message later."""
        self.acknowledged |= self.state is State.WAITING
        await self._first(self._response.defer, State.ANSWERED)

    async def launch_activity(self) -> bool:
        """False if something has been said already: a launch has to be the first reply."""
        return await self._first(self._response.launch_activity, State.ANSWERED)

    async def say_busy(self) -> None:
        send = self._response.send_message
        if await self._first(lambda: send(_(BUSY), ephemeral=True), State.ANSWERED):
            self.services.metrics.count("busy")

    async def _show(self, screen: Screen, deliver: _Delivery) -> None:
        synced = self.services.database.synced() if screen.saved else asyncio.sleep(0)
        files = await screen.draw(self.services.workers.drawing)
        await synced
        try:
            await self._reply(lambda: deliver(screen.view(files), files))
        except discord.HTTPException as error:
            if not files:
                raise
            self._note_refused_file(error)
            words = screen.in_words(small(_("Discord refused the picture, so this is in words.")))
            await self._reply(lambda: deliver(words.view(), []))

    def _note_refused_file(self, error: discord.HTTPException) -> None:
        """Raises the error again if it cannot have been about the file."""
        if error.status not in FILE_REFUSALS or error.code == _REPLIED_TWICE:
            raise error
        log.warning(
            "Discord refused a file in channel %s: code %s", self.caller.channel, error.code
        )

    async def _first(self, call: Callable[[], Awaitable[object]], state: State) -> bool:
        async with self._turn:
            if self.state is not State.WAITING:
                return False
            await self._call(call, state)
            return True

    async def _reply(self, call: Callable[[], Awaitable[object]]) -> None:
        self.chat.traffic.working.discard(self.interaction.id)
        async with self._turn:
            await self._call(call, State.ANSWERED)

    async def _call(self, call: Callable[[], Awaitable[object]], state: State) -> None:
        first = self.state is State.WAITING
        async with asyncio.timeout(RECEIPT_SECONDS):
            await call()
        self.state = state
        if first:
            self.answered_at = asyncio.get_running_loop().time()
