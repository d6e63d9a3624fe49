"""/daily"""

from datetime import date

from discord import app_commands

from bot.chat.board.starting import start
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press
from bot.chat.parts.text import timestamp
from bot.model.games import Origin
from bot.play.context import Caller, Services
from bot.play.core.mode import DealRequest
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import FIRST_DATE
from bot.play.shared import players
from bot.play.shared.calendar import dates
from bot.play.shared.calendar.date_input import read_date
from bot.words.language import _, either, spoken

_MOST_CHOICES = 25
_DATES_SEARCHED = 50


async def command(request: Request, typed_date: str | None = None) -> None:
    today = await players.today(request.services, request.caller)
    days = [today] if typed_date is None else read_date(typed_date, today)
    if len(days) == 1:
        request.when_late = Request.think  # A past date's deal may have to be made first.
        note = await _about_yesterday(request, days[0], today)
        await start(request, DealRequest(DAILY.key, Origin(day=days[0])), note=note)
    elif days:
        await request.whisper(
            _(
                "That date is ambiguous: {dates}? Spell out the month and the year.",
                dates=either([spoken(day) for day in days]),
            )
        )
    else:
        example = today - 7 * dates.DAY
        await request.whisper(
            _(
                "That is not a date I can read. Try `yesterday`, `{digits}` or `{date}`.",
                digits=example.isoformat(),
                date=example,
            )
        )


async def open_today(request: Request, press: Press) -> None:
    await command(request)


async def suggest_dates(
    services: Services, caller: Caller, typed: str
) -> list[app_commands.Choice[str]]:
    today = await players.today(services, caller)
    meant = [day for day in reversed(read_date(typed, today)) if FIRST_DATE <= day <= today]
    words = typed.lower().split()
    choices = []
    for day in meant or [today - ago * dates.DAY for ago in range(_DATES_SEARCHED)]:
        if dates.is_closed(day, caller.at):
            name = _("{date} (practice)", date=day)
        else:
            name = _("{date} (still ranked)", date=day)
        if day in meant or all(word in f"{name} {day}".lower() for word in words):
            choices.append(app_commands.Choice(name=name, value=str(day)))
    return choices[:_MOST_CHOICES]


async def _about_yesterday(request: Request, day: date, today: date) -> str | None:
    if dates.is_closed(day, request.caller.at):
        return None
    if day < today:
        return _(
            "This daily is still ranked. It closes {when}.", when=timestamp(dates.closes_at(day))
        )
    if await DAILY.is_unfinished(request.services, request.caller, day - dates.DAY):
        return _("You can still finish yesterday's daily: `/daily date:yesterday`.")
    return None
