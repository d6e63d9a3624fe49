"""The switches that follow a player from one device to another."""

from bot.model.players import Player
from bot.play import reminders
from bot.play.shared import languages, players
from bot.play.shared.calendar import zones
from bot.web.api.core.game_view import look_json
from bot.web.feature import Feature
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words import catalogues, language
from bot.words import reminders as words
from bot.words.language import _


async def show(request: Request) -> Reply:
    player = await players.look_up(request.services, request.caller.player)
    return {**_json(player), **await _reminder(request)}


async def switch(request: Request) -> Reply:
    choice = {request.choice("name", players.SWITCHES): request.flag("on")}
    return _json(await players.prefer(request.services, request.caller, **choice))


async def remind(request: Request) -> Reply:
    """With no `hour`, it is switched off. `zone` is the device's, and is used if it is known."""
    hour = request.whole("hour", most=max(reminders.HOURS)) if request.has("hour") else None
    zone = zones.find(request.text("zone")).zone if request.has("zone") else None
    await reminders.choose(request.services, request.caller, hour, zone)
    return await _reminder(request)


async def _reminder(request: Request) -> Reply:
    reminder = await reminders.of_player(request.services, request.caller.player)
    about = words.about_reminder(reminder)
    if reminder.hour is not None:
        zone = zones.label(reminder.zone or "UTC", language.current().locale)
        about += " " + _("Time zone: {zone}.", zone=zone)
    hours = list(words.reminder_hours().items())
    return {"reminder": {"hour": reminder.hour, "about": about, "hours": hours}}


async def choose_language(request: Request) -> Reply:
    """No `code` means as in Discord. A socket keeps the language in which it was opened."""
    code = request.choice("code", catalogues.languages()) if request.has("code") else None
    await languages.choose(request.services, request.caller, code)
    return {}


def _json(player: Player) -> Reply:
    switches = {name: getattr(player, name) for name in players.SWITCHES}
    return {
        "look": look_json(player),
        "switches": switches,
        "language": player.language,
        "languages": catalogues.names(),
    }


FEATURE = Feature(
    {"preferences": show, "prefer": switch, "language": choose_language, "remind": remind}
)
