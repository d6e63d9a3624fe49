"""The settings panel: three short pages, each with its values and the menus that change them."""

from collections.abc import Callable, Mapping
from typing import Any

import discord
from discord import ChannelType, ui

from bot.chat.admin import checks
from bot.chat.core.request import Request
from bot.chat.parts import zone_menu
from bot.chat.parts.ids import Press
from bot.chat.parts.language_menu import language_menu
from bot.chat.parts.screen import BLUE, GREY, Block, Row, Screen, button, menu
from bot.chat.parts.text import dotted, lines, small
from bot.model.servers import ResultStyle, SeasonLength, Server
from bot.play.shared import communities
from bot.words import catalogues
from bot.words.language import N_, _, listed, pgettext

RESULT_STYLES = {
    ResultStyle.POSTS: N_("Ten posts a day, then one standings message"),
    ResultStyle.EVERY: N_("A short post for each result"),
    ResultStyle.STANDINGS: N_("One standings message a day"),
    ResultStyle.NONE: N_("No results in the channel"),
}
CHANNEL_TYPES = [ChannelType.text, ChannelType.news, ChannelType.public_thread]
HOURS = {str(hour): hour for hour in range(24)}
RECAP, CHANNELS, CHAMPIONS = "recap", "channels", "champions"

_PRIVACY = {"0": N_("Games are public by default"), "1": N_("Games are private by default")}
_SEASONS = {
    SeasonLength.WEEK: N_("For each week's champion"),
    SeasonLength.MONTH: N_("For each month's champion"),
}
_MOST_HIDDEN_SHOWN = 40


def setter(field: str) -> Press:
    return Press("set", argument=field)


def page_of(field: str) -> str:
    if field in ("home_channel", "results", "private_games", "language"):
        return CHANNELS
    return CHAMPIONS if field in ("champion_role", "champion_season") else RECAP


async def screen(request: Request, server_id: int, page: str = RECAP) -> Screen:
    server = await communities.settings_of(request.services, server_id)
    return Screen(
        await summary(request, server_id),
        lines(*(f"⚠️ {warning}" for warning in await checks.warnings(request, server))),
        [
            button(_(name), Press("settings", argument=key), BLUE if key == page else GREY)
            for key, (name, _menus) in PAGES.items()
        ],
        *PAGES[page][1](request, server),
    )


async def summary(request: Request, server_id: int) -> str:
    server = await communities.settings_of(request.services, server_id)
    language = catalogues.names().get(server.language or "", _("Same language as Discord"))
    hidden = await communities.hidden_players(request.services, server.id)
    names = [f"<@{player}>" for player in hidden[:_MOST_HIDDEN_SHOWN]]
    if others := len(hidden) - len(names):
        names.append(_("{others} more", others=others))
    zone = zone_menu.label(server.zone, request.caller.at) if server.zone else _("UTC (not set)")
    time = f"{server.recap_hour:02}:00"
    recap = _("off, until you pick a channel")
    if server.recap_channel:
        recap = _("in {channel} at {time}", channel=f"<#{server.recap_channel}>", time=time)
    home, role, prize = server.home_channel, server.recap_role, server.champion_role
    none = pgettext("a setting", "none")
    return lines(
        f"### {_('Server settings')}",
        _setting(_("Time zone"), zone, _("A new daily starts at midnight there.")),
        _setting(_("Language"), language, _("I use it for what everyone sees.")),
        _setting(_("Morning results"), recap, _("I post who did best in yesterday's daily.")),
        _setting(
            _("Role to notify"),
            f"<@&{role}>" if role else none,
            _("The morning results mention it."),
        ),
        _setting(
            _("Results"),
            _(RESULT_STYLES[server.results]),
            _("This is what I post as people finish the daily."),
        ),
        _setting(
            _("Home channel"),
            f"<#{home}>" if home else none,
            _("Results and standings go to the home channel, or else where people play."),
        ),
        _setting(
            _("Private games"),
            _(_PRIVACY[f"{server.private_games:d}"]),
            _("Only its player sees a private game."),
        ),
        _setting(
            _("Champion's role"),
            f"<@&{prize}>" if prize else none,
            _("It goes to whoever earns the most daily points in a week or a month."),
        ),
        _setting(
            _("Hidden players"),
            listed(names) if names else none,
            _("`/settings hide` takes a player off the leaderboards, and `unhide` puts them back."),
        ),
    )


def _setting(name: str, value: str, meaning: str) -> str:
    return lines(dotted(f"**{name}**", value), small(meaning))


def _recap(request: Request, server: Server) -> list[Block]:
    hours = (
        (value, _("Morning results at {time}", time=f"{hour:02}:00"))
        for value, hour in HOURS.items()
    )
    return [
        zone_menu.row(setter("zone"), request.caller.at, server.zone),
        _channel_menu(
            request, _("Channel for the morning results"), "recap_channel", server.recap_channel
        ),
        menu(_("Hour of the morning results"), setter("recap_hour"), hours, str(server.recap_hour)),
        _role_menu(request, _("Role to notify"), "recap_role", server.recap_role),
        small(_("Clear a menu to turn it off. For another time zone, use `/settings timezone`.")),
    ]


def _channels(request: Request, server: Server) -> list[Block]:
    return [
        _channel_menu(request, _("Home channel"), "home_channel", server.home_channel),
        _choice_menu(_("Results"), "results", RESULT_STYLES, server.results),
        _choice_menu(_("Private games"), "private_games", _PRIVACY, f"{server.private_games:d}"),
        language_menu(setter("language"), server.language),
    ]


def _champions(request: Request, server: Server) -> list[Block]:
    return [
        _role_menu(request, _("Champion's role"), "champion_role", server.champion_role),
        _choice_menu(_("Season"), "champion_season", _SEASONS, server.champion_season),
        small(_("The role passes from one champion to the next. I need Manage Roles for that.")),
    ]


PAGES: dict[str, tuple[str, Callable[[Request, Server], list[Block]]]] = {
    RECAP: (N_("Morning results"), _recap),
    CHANNELS: (N_("Posts"), _channels),
    CHAMPIONS: (N_("Champions"), _champions),
}


def _choice_menu(name: str, field: str, choices: Mapping[Any, str], chosen: str) -> Row:
    return menu(name, setter(field), ((key, _(label)) for key, label in choices.items()), chosen)


def _channel_menu(request: Request, name: str, field: str, chosen: int | None) -> Row:
    return [
        ui.ChannelSelect(
            custom_id=str(setter(field)),
            placeholder=name,
            channel_types=CHANNEL_TYPES,
            min_values=0,
            default_values=_existing(checks.guild_of(request).get_channel_or_thread(chosen or 0)),
        )
    ]


def _role_menu(request: Request, name: str, field: str, chosen: int | None) -> Row:
    return [
        ui.RoleSelect(
            custom_id=str(setter(field)),
            placeholder=name,
            min_values=0,
            default_values=_existing(checks.guild_of(request).get_role(chosen or 0)),
        )
    ]


def _existing(thing: discord.abc.Snowflake | None) -> list[discord.Object]:
    return [discord.Object(thing.id)] if thing else []
