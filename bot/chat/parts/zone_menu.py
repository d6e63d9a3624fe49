"""Time zones as choices, each with the time there, by which one can tell that it is right."""

from datetime import datetime

from babel.dates import format_time
from discord import app_commands

from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Row, Screen, menu
from bot.play.context import Caller, Services
from bot.play.shared.calendar import zones
from bot.words import language
from bot.words.language import _

_MENU_OPTIONS = 25


def label(zone: str, at: int) -> str:
    locale = language.current().locale
    there = datetime.fromtimestamp(at / 1000, zones.clock(zone)).time()
    return _(
        "{zone}, now {time}",
        zone=zones.label(zone, locale),
        time=format_time(there, "short", locale=locale),
    )


def row(
    press: Press, at: int, chosen: str | None = None, choices: tuple[str, ...] = zones.COMMON
) -> Row:
    if chosen and chosen not in choices:
        choices = (chosen, *choices)[:_MENU_OPTIONS]
    return menu(_("Time zone"), press, ((zone, label(zone, at)) for zone in choices), chosen)


def which(match: zones.Match, press: Press, at: int, note: str | None) -> Screen:
    """Asks which zone was meant, when the typed text does not name exactly one."""
    if match.ambiguous:
        said = _("That can mean more than one time zone. Which is yours?")
    elif match.candidates:
        said = _("I don't know that time zone. Did you mean one of these?")
    else:
        said = _("I don't know that time zone. Try a large city, a country, or UTC+5:30.")
    return Screen(said, row(press, at, choices=match.candidates or zones.COMMON), note)


async def suggest(services: Services, caller: Caller, typed: str) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=label(zone, caller.at), value=zone)
        for zone in zones.suggest(typed)
    ]
