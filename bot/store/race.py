"""Stores each player's best races."""

from bot.model.race import RaceBest
from bot.store.database import Session


async def race_best(session: Session, player: int, period: str, tapped: bool) -> RaceBest | None:
    sql = (
        "SELECT score, seconds_left FROM race_bests WHERE player = ? AND period = ? AND tapped = ?"
    )
    return await session.first(RaceBest, sql, player, period, tapped)


async def offer_race(
    session: Session, player: int, period: str, tapped: bool, race: RaceBest, at: int
) -> bool:
    """Says whether it is the player's best of that period."""
    return await session.insert(
        "race_bests",
        {"player": player, "period": period, "tapped": tapped, **race._asdict(), "at": at},
        "(player, period, tapped) DO UPDATE SET score = excluded.score, at = excluded.at,"
        " seconds_left = excluded.seconds_left WHERE excluded.score > race_bests.score",
    )
