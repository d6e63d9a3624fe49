"""/leaderboard"""

from datetime import date
from functools import partial

from bot.chat.core.languages import for_everyone
from bot.chat.core.request import Request
from bot.chat.parts import links, standings
from bot.chat.parts.ids import Press, as_choice, as_date, as_number
from bot.chat.parts.screen import Screen, menu
from bot.chat.parts.text import dotted, lines, small, timestamp
from bot.play.modes.campaign import CAMPAIGN
from bot.play.modes.daily import DAILY
from bot.play.modes.race import RACE
from bot.play.people import players
from bot.play.servers import rankings
from bot.play.servers.rankings import Period
from bot.words.language import _, ngettext
from bot.words.standings import PERIODS, rule, still_open

_PERIODS = {period.value: period for period in Period}
# The mode that gets a player onto each board, if not the daily.
_MODES = {
    Period.RACES_WEEK: RACE,
    Period.RACES: RACE,
    Period.TAPPED_RACES_WEEK: RACE,
    Period.TAPPED_RACES: RACE,
    Period.CAMPAIGN: CAMPAIGN,
}


async def command(request: Request, period: str) -> None:
    today = await players.today(request.services, request.caller)
    async with for_everyone(request, not request.hidden):
        screen = await _screen(request, as_choice(period, _PERIODS), today, 0)
    await request.send(screen, private=request.caller.server is None)


async def turn(request: Request, press: Press) -> None:
    """The caller's presses turn their own board. Anyone else gets a private one with their row."""
    if press.values:
        period, number = press.picked, 0
        today = await players.today(request.services, request.caller)
    else:
        period, written_date, written_number = press.parts(3)
        today, number = as_date(written_date), as_number(written_number)
    own = press.subject == request.caller.player
    async with for_everyone(request, own and not (request.from_private_message or request.hidden)):
        screen = await _screen(request, as_choice(period, _PERIODS), today, number)
    if own:
        await request.update(screen)
    else:
        await request.send(screen, private=True)


async def _screen(request: Request, period: Period, today: date, number: int) -> Screen:
    services, caller = request.services, request.caller
    if caller.server is None:
        return Screen(
            _("Leaderboards belong to servers: use `/leaderboard` in one. `/stats` works here."),
            [links.todays_daily()],
        )
    page = await rankings.page(services, caller, period, today, number)
    day = period.day(today)
    par = await rankings.par(services, day) if day else None
    climbers = ngettext("{count} climber", "{count} climbers", page.players)
    absent = _("You are not on this board.") if page.players and not page.own else None
    return Screen(
        lines(
            f"### 🏔️ {_('Daily · {date}', date=day) if day else _(PERIODS[period])}",
            dotted(climbers, _("Par {par}", par=par) if par else None) if page.players else None,
        ),
        lines(
            standings.table(page) or _("Nobody is on this board yet."),
            small(absent),
            small(still_open(period.last_day(today), caller.at, timestamp)),
            small(rule(period)),
        ),
        standings.pager(page, partial(links.board_press, period, today, caller=caller.player)),
        menu(
            _("Another board"),
            Press("ranks", caller.player),
            ((key.value, _(name)) for key, name in PERIODS.items()),
        ),
        [links.own_game(_MODES.get(period, DAILY).key)],
    )
