"""Lists the commands, presses and posts of those who manage a server."""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, choices, describe

from bot.chat.admin import moderation, panel, settings
from bot.chat.core.feature import Feature, PostType
from bot.chat.core.tree import Interaction, Text, Tree, only_in_servers
from bot.chat.parts import zone_menu
from bot.chat.review.spoilers import asking_first
from bot.model.posts import PostKind
from bot.words.language import N_


class _ChannelId(app_commands.Transformer[Any]):
    """Unlike `discord.TextChannel`, it does not need the channel to be cached."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return panel.CHANNEL_TYPES

    async def transform(self, interaction: Interaction, value: discord.abc.Snowflake, /) -> int:
        return value.id


def _add_commands(tree: Tree) -> None:
    _add_settings(tree)
    moderation.add_moderate(tree)


def _add_settings(tree: Tree) -> None:
    @tree.command(
        name="settings", description=N_("This server's time zone, posts and leaderboards")
    )
    @app_commands.default_permissions(manage_guild=True)
    @only_in_servers
    @describe(
        timezone=N_("Where the daily changes at midnight: type a city"),
        channel=N_("Where the morning results are posted"),
        hour=N_("When the morning results are posted, from 0 to 23"),
        role=N_("A role for the morning results to mention"),
        results=N_("How daily results appear"),
        hide=N_("A player to hide from this server's leaderboards"),
        unhide=N_("A hidden player to show again"),
        home=N_("Where results and standings are posted"),
        private=N_("Whether games here are private by default"),
        champion=N_("A role that passes from one champion to the next"),
    )
    @choices(
        results=[
            Choice(name=name, value=style.value) for style, name in panel.RESULT_STYLES.items()
        ]
    )
    @app_commands.autocomplete(timezone=tree.suggesting(zone_menu.suggest))
    async def configure(
        interaction: Interaction,
        timezone: Text | None = None,
        channel: app_commands.Transform[int, _ChannelId] | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        role: discord.Role | None = None,
        results: str | None = None,
        hide: discord.User | None = None,
        unhide: discord.User | None = None,
        home: app_commands.Transform[int, _ChannelId] | None = None,
        private: bool | None = None,
        champion: discord.Role | None = None,
    ) -> None:
        fields = {
            "recap_channel": channel,
            "recap_hour": hour,
            "recap_role": _id(role),
            "results": results,
            "home_channel": home,
            "private_games": private,
            "champion_role": _id(champion),
        }
        options = settings.Options(timezone, _id(hide), _id(unhide), fields)
        await tree.serve(interaction, lambda request: settings.command(request, options))


def _id(thing: discord.abc.Snowflake | None) -> int | None:
    return thing.id if thing else None


FEATURE = Feature(
    _add_commands,
    presses={
        "settings": settings.open_panel,
        "set": settings.pick,
        "attempts": moderation.list_attempts,
        "attempt": moderation.open_attempt,
        "facts": asking_first(moderation.show_facts),
        "void": moderation.set_voided,
    },
    posts={PostKind.VOIDED: PostType(moderation.notice_for)},
)
