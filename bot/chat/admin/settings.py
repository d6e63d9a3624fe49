"""/settings: what a server's admins decide. Options and menus do the same things."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from bot.chat.admin import checks, panel
from bot.chat.core import roles
from bot.chat.core.request import Request
from bot.chat.parts import zone_menu
from bot.chat.parts.ids import BadButtonError, Press, as_choice, as_number
from bot.chat.parts.language_menu import picked_language
from bot.chat.parts.text import lines
from bot.model.servers import ResultStyle, SeasonLength
from bot.play.admin import server_settings
from bot.play.shared.calendar import zones
from bot.words.language import _

_CHOICES: dict[str, Mapping[str, object]] = {
    "recap_hour": panel.HOURS,
    "results": {style.value: style for style in ResultStyle},
    "private_games": {"0": False, "1": True},
    "champion_season": {length.value: length for length in SeasonLength},
}


@dataclass(frozen=True)
class Options:
    timezone: str | None
    hide: int | None
    unhide: int | None
    fields: Mapping[str, object]  # Of `Server`. None for an option that was left out.


async def command(request: Request, options: Options) -> None:
    if (server := await managed_server(request)) is None:
        return
    request.when_late = Request.think
    services, at = request.services, request.caller.at
    match = None if options.timezone is None else zones.find(options.timezone)
    values = {"zone": match and match.zone, **options.fields}
    given = {name: each for name, each in values.items() if each is not None}
    if refusal := _unfit_prize(request, given):
        await request.whisper(refusal)
        return
    if given:
        await server_settings.change(services, server, at, **given)
    for player, hidden in ((options.hide, True), (options.unhide, False)):
        if player is not None:
            await server_settings.hide(services, server, at, player, hidden)
    if match is not None and match.zone is None:
        saved = given or options.hide or options.unhide
        note = lines(_("Your other changes were saved."), await panel.summary(request, server))
        screen = zone_menu.which(match, panel.setter("zone"), at, note if saved else None)
    else:
        screen = await panel.screen(request, server, panel.page_of(next(iter(given), "")))
    await request.send(screen, private=True)


async def open_panel(request: Request, press: Press) -> None:
    """A button that has a page for its argument is on the panel itself."""
    if (server := await managed_server(request)) is None:
        return
    if press.argument:
        as_choice(press.argument, panel.PAGES)
        await request.update(await panel.screen(request, server, press.argument))
    else:
        await request.send(await panel.screen(request, server), private=True)


async def pick(request: Request, press: Press) -> None:
    if (server := await managed_server(request)) is None:
        return
    given = {press.argument: _picked(press)}
    screen = partial(panel.screen, request, server, panel.page_of(press.argument))
    if not (refusal := _unfit_prize(request, given)):
        async with request.redrawing_if_refused(screen):
            await server_settings.change(request.services, server, request.caller.at, **given)
    await request.update(await screen())
    if refusal:
        await request.whisper(refusal)


async def managed_server(request: Request) -> int | None:
    """Returns the server, or None once the caller has been told why not."""
    if not request.bot_is_member:
        await request.whisper(_("Settings are for a server that has added the bot."))
    elif not request.from_manager:
        await request.whisper(_("You need the Manage Server permission for that."))
    return request.caller.server if request.from_manager else None


def _picked(press: Press) -> object:
    match press.argument:
        case "zone" if zone := zones.find(press.picked).zone:
            return zone
        case "recap_channel" | "recap_role" | "home_channel" | "champion_role":
            return as_number(press.picked) if press.values else None
        case "language":
            return picked_language(press)
        case field if field in _CHOICES:
            return as_choice(press.picked, _CHOICES[field])
    raise BadButtonError


def _unfit_prize(request: Request, given: Mapping[str, object]) -> str | None:
    if not isinstance(role_id := given.get("champion_role"), int):
        return None
    role = checks.guild_of(request).get_role(role_id)
    return roles.refusal(request, role) if role else _(roles.CANNOT_CHECK)
