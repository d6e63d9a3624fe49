"""The tree of slash commands, which hands each of them to `serve`."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeAlias, TypeVar

import discord
from discord import app_commands

from bot.chat.core import languages
from bot.chat.core.failures import logged
from bot.chat.core.request import Chat, caller_of
from bot.chat.core.serving import Handle, serve
from bot.play.context import Caller, Services
from bot.words.language import _, speaking

Interaction: TypeAlias = discord.Interaction[Any]
Text: TypeAlias = app_commands.Range[str, 1, 100]
Choices: TypeAlias = list[app_commands.Choice[str]]
_Command = TypeVar("_Command")

log = logging.getLogger(__name__)


def only_in_servers(command: _Command) -> _Command:
    """Offer a command only in servers that have added the bot."""
    installed = app_commands.allowed_installs(guilds=True, users=False)
    used = app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    return installed(used(command))


class Tree(app_commands.CommandTree[Any]):
    chat: Chat  # It is unset in a tree that only lists its commands.
    has_live_table = False

    def __init__(self, client: discord.Client) -> None:
        super().__init__(
            client,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
        )

    async def serve(self, interaction: Interaction, handle: Handle) -> None:
        await serve(self.chat, interaction, handle)

    def add_plain(self, name: str, description: str, handle: Handle) -> None:
        """Adds a command that has no options."""

        @self.command(name=name, description=description)
        async def plain(interaction: Interaction) -> None:
            await self.serve(interaction, handle)

    def suggesting(
        self, suggest: Callable[[Services, Caller, str], Awaitable[Choices]]
    ) -> Callable[[Interaction, str], Any]:
        async def autocomplete(interaction: Interaction, typed: str) -> Choices:
            with logged(self.chat.services.metrics, "an autocomplete"):
                services, caller = self.chat.services, caller_of(interaction)
                with speaking(await languages.of_player(services, caller)):
                    return await suggest(services, caller, typed)
            return []

        return autocomplete

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """Reached only when discord.py cannot match a command or its options to ours."""
        log.warning("Could not read a command: %s", type(error).__name__)
        if interaction.type is discord.InteractionType.application_command:
            await self.serve(
                interaction,
                lambda request: request.whisper(
                    _("I could not read that command. Restart Discord to get the current ones.")
                ),
            )
