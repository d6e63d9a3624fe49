"""The boards that a server can ask for."""

from datetime import date
from enum import StrEnum

from bot.model.leaderboards import Attempt, Page, Season, Standing, Total
from bot.play.context import Caller, Services
from bot.play.shared.calendar import dates
from bot.play.shared.points import PLAYING_POINTS
from bot.store.shared import leaderboards, streaks
from bot.store.shared.leaderboards import Leaderboard
from deals.campaign import STAGE_COUNT


class Period(StrEnum):
    """The values are in posted buttons and in the slash command, so they never change."""

    TODAY = "today"
    YESTERDAY = "yesterday"
    WEEK = "week"
    LAST_WEEK = "last-week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    ALL_TIME = "all"
    STREAKS = "streaks"
    RACES_WEEK = "races-week"
    RACES = "races"
    TAPPED_RACES_WEEK = "tapped-races-week"
    TAPPED_RACES = "tapped-races"
    CAMPAIGN = "campaign"
    PUZZLES = "puzzles"

    def day(self, today: date) -> date | None:
        """Returns the one date that the board shows, if it shows one."""
        return {Period.TODAY: today, Period.YESTERDAY: today - dates.DAY}.get(self)

    def last_day(self, today: date) -> date | None:
        """Returns the last day of a season that is over."""
        return {
            Period.LAST_WEEK: dates.end_of_week(today) - 7 * dates.DAY,
            Period.LAST_MONTH: today.replace(day=1) - dates.DAY,
        }.get(self)


def _leaderboard(period: Period, today: date, at: int) -> Leaderboard:
    ended = period.last_day(today) or today
    return {
        Period.TODAY: leaderboards.day(today),
        Period.YESTERDAY: leaderboards.day(today - dates.DAY),
        Period.WEEK: leaderboards.season(dates.week(today)),
        Period.MONTH: leaderboards.season(dates.month(today)),
        Period.LAST_WEEK: leaderboards.season(dates.week(ended)),
        Period.LAST_MONTH: leaderboards.season(dates.month(ended)),
        Period.ALL_TIME: leaderboards.season(dates.ALL_TIME),
        Period.STREAKS: leaderboards.living_streaks(dates.streak_horizon(at)),
        Period.RACES_WEEK: leaderboards.races(dates.week(today), tapped=False),
        Period.RACES: leaderboards.races(dates.ALL_TIME, tapped=False),
        Period.TAPPED_RACES_WEEK: leaderboards.races(dates.week(today), tapped=True),
        Period.TAPPED_RACES: leaderboards.races(dates.ALL_TIME, tapped=True),
        Period.CAMPAIGN: leaderboards.campaign(),
        Period.PUZZLES: leaderboards.puzzles(),
    }[period]


async def page(
    services: Services, caller: Caller, period: Period, today: date, number: int = 0
) -> Page:
    board, session = _leaderboard(period, today, caller.at), services.database.report_reader
    return await leaderboards.page(session, board, caller.server or 0, number, caller.player)


async def streak(services: Services, player: int, at: int) -> int:
    return await streaks.longest(
        services.database.reader, player, reaching=dates.streak_horizon(at)
    )


def is_grand_master(golds: int) -> bool:
    return golds >= STAGE_COUNT


def is_crowned(standing: Standing) -> bool:
    """First place, unless it was had without clearing a card."""
    match standing.record:
        case Attempt(cleared=0):
            return False
        case Season(points, played) | Total(points, played) if points <= played * PLAYING_POINTS:
            return False
    return standing.rank == 1
