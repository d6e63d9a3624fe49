"""/leaderboard"""

from datetime import date
from functools import partial

from discord.app_commands import Choice, choices, describe

from bot.chat.core.feature import Feature
from bot.chat.core.languages import for_everyone
from bot.chat.core.request import Request
from bot.chat.core.tree import Interaction, Tree
from bot.chat.parts import links, standings
from bot.chat.parts.ids import Press, as_choice, as_date, as_number
from bot.chat.parts.screen import Screen, menu
from bot.chat.parts.text import dotted, lines, small, timestamp
from bot.play.campaign.mode import CAMPAIGN
from bot.play.daily import daily_deals
from bot.play.daily.mode import DAILY
from bot.play.race import RACE
from bot.play.shared import players, rankings
from bot.play.shared.rankings import Period
from bot.words.language import N_, _, ngettext
from bot.words.standings import PERIODS, rule, still_open

_PERIODS = {period.value: period for period in Period}
# The mode that gets a player onto each board, if not the daily.
_MODES = {
    Period.RACES_WEEK: RACE.key,
    Period.RACES: RACE.key,
    Period.TAPPED_RACES_WEEK: RACE.key,
    Period.TAPPED_RACES: RACE.key,
    Period.CAMPAIGN: CAMPAIGN.key,
    Period.PUZZLES: "puzzles",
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
    par = await daily_deals.par(services, day) if day else None
    climbers = ngettext("{count} player", "{count} players", page.players)
    best = _("Best possible: {score}", score=par) if par else None
    absent = _("You are not on this leaderboard.") if page.players and not page.own else None
    return Screen(
        lines(
            f"### 🏔️ {_('Daily · {date}', date=day) if day else _(PERIODS[period])}",
            dotted(climbers, best) if page.players else None,
        ),
        lines(
            standings.rows(page) or _("Nobody is on this leaderboard yet."),
            small(absent),
            small(still_open(period.last_day(today), caller.at, timestamp)),
            small(rule(period)),
        ),
        standings.pager(
            page, partial(links.leaderboard_press, period, today, caller=caller.player)
        ),
        menu(
            _("Another leaderboard"),
            Press("ranks", caller.player),
            ((key.value, _(name)) for key, name in _periods(bool(request.chat.table_url))),
        ),
        [request.chat.features.invitation(_MODES.get(period, DAILY.key))],
    )


def _periods(live_table: bool) -> list[tuple[Period, str]]:
    tapped = (Period.TAPPED_RACES_WEEK, Period.TAPPED_RACES)
    return [each for each in PERIODS.items() if live_table or each[0] not in tapped]


def _add_commands(tree: Tree) -> None:
    offered = _periods(tree.has_live_table)

    @tree.command(name="leaderboard", description=N_("How this server is doing"))
    @describe(period=N_("Which leaderboard (today's daily, unless you say)"))
    @choices(period=[Choice(name=name, value=period.value) for period, name in offered])
    async def leaderboard(interaction: Interaction, period: str = Period.TODAY.value) -> None:
        await tree.serve(interaction, lambda request: command(request, period))


FEATURE = Feature(_add_commands, presses={"ranks": turn})
