"""Which language a message is in, and the commands in every language."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.chat.core.request import Request
from bot.model.posts import NO_SERVER, Post, PostKind
from bot.play.context import Caller, Services
from bot.play.shared import communities, languages, players
from bot.words.catalogues import language_for
from bot.words.language import Language, current, speaking

_OWN_POSTS = {PostKind.ENDING, PostKind.SEAT, PostKind.RETIRED}
_NAMES = {Location.command_name, Location.group_name, Location.parameter_name}


def likely(services: Services, caller: Caller) -> Language:
    """Guesses the language of what has to be said without the database."""
    return language_for(languages.remembered(services, caller.player), caller.locale)


async def of_player(services: Services, caller: Caller, *, afresh: bool = False) -> Language:
    chosen = await languages.chosen(services, caller.player, afresh=afresh)
    return language_for(chosen, caller.locale)


@asynccontextmanager
async def for_everyone(request: Request, public: bool = True) -> AsyncIterator[None]:
    """Around the making of a shared post, which is in the server's language whoever pressed."""
    caller, language = request.caller, current()
    if public and caller.server:
        server = await communities.settings_of(request.services, caller.server)
        language = language_for(server.language, caller.server_locale)
    with speaking(language):
        yield


async def of_post(services: Services, post: Post, guild: discord.Guild | None) -> Language:
    if post.player and (post.kind in _OWN_POSTS or post.server == NO_SERVER):
        player = await players.look_up(services, post.player)
        return language_for(player.language, player.locale)
    server = await communities.settings_of(services, post.server)
    locale = guild.preferred_locale.value if guild and not guild.unavailable else server.locale
    return language_for(server.language, locale)


class Translator(app_commands.Translator):
    """Names stay as they are, so that one guide serves a mixed server."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if context.location in _NAMES:
            return None
        text = language_for(locale.value).catalogue.gettext(string.message)
        return None if text == string.message else text
