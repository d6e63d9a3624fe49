"""What a settled daily adds to a server's longer boards and its streak."""

from datetime import date

from bot.model.games import Result
from bot.model.servers import SeasonLength, ServerSeason
from bot.play.shared.calendar import dates
from bot.play.shared.points import earned_by
from bot.store.daily import dailies, seasons
from bot.store.database import Session
from bot.store.shared import posts, streaks


async def credit(session: Session, server: int, day: date, result: Result | None) -> None:
    """Call when an attempt joins a server's board, and when one on that board is settled."""
    await session.lock(server)
    await posts.outdate_days(session, server, day, day)
    if result is None or not result.moved:
        return
    await streaks.add(session, "server", server, day)
    for season in (
        ServerSeason(server, dates.week(day), SeasonLength.WEEK, dates.end_of_week(day)),
        ServerSeason(server, dates.month(day), SeasonLength.MONTH, dates.end_of_month(day)),
    ):
        await seasons.add(session, season)
    for period in _periods(day):
        await dailies.add_points(
            session, server, period, result.player, earned_by(result), result.won
        )


async def debit(session: Session, server: int, day: date, result: Result) -> None:
    """Take a voided attempt's points back. The server's streak stands."""
    await posts.outdate_days(session, server, day, day)
    earned = earned_by(result)
    for period in _periods(day):
        await dailies.take_points(session, server, period, result.player, earned, result.won)


def _periods(day: date) -> tuple[str, ...]:
    return dates.ALL_TIME, dates.month(day), dates.week(day)
