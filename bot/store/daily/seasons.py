"""A server's weeks and months: which have closed, who won them, and which recap says so."""

from datetime import date

from bot.model.posts import PostKind
from bot.model.servers import Champion, SeasonLength, ServerSeason
from bot.store.database import Session
from bot.store.rows import columns

_SELECT = f"SELECT {columns(ServerSeason, 'seasons')} FROM seasons"


async def add(session: Session, season: ServerSeason) -> None:
    await session.insert("seasons", season._asdict())


async def open_before(session: Session, day: date, limit: int) -> list[ServerSeason]:
    """Lists the oldest first."""
    sql = f"{_SELECT} WHERE NOT closed AND last_day < ? ORDER BY last_day LIMIT ?"
    return await session.every(ServerSeason, sql, day, limit)


async def up_to(session: Session, last: ServerSeason) -> list[ServerSeason]:
    """It and the server's earlier ones of its length, the latest first."""
    sql = f"{_SELECT} WHERE server = ? AND length = ? AND last_day <= ? ORDER BY last_day DESC"
    return await session.every(ServerSeason, sql, last.server, last.length, last.last_day)


async def close(session: Session, season: ServerSeason) -> bool:
    """Says whether it fell to this caller."""
    sql = "UPDATE seasons SET closed = TRUE WHERE server = ? AND period = ? AND NOT closed"
    return bool(await session.run(sql, season.server, season.period))


async def reopen_latest(session: Session, server: int, length: SeasonLength, before: date) -> None:
    await session.run(
        "UPDATE seasons SET closed = FALSE WHERE server = ?1 AND length = ?2 AND last_day ="
        " (SELECT max(last_day) FROM seasons WHERE server = ?1 AND length = ?2 AND last_day < ?3)",
        *(server, length, before),
    )


async def assign_recap(session: Session, server: int, before: date, recap: date) -> None:
    """Gives the recap each season that ended before that date and was never announced.

    A recap that has been sent already is given nothing more.
    """
    await session.run(
        """
        UPDATE seasons SET recap = ?3 WHERE server = ?1 AND last_day < ?2 AND NOT EXISTS (
            SELECT 1 FROM posts
            WHERE kind = ?4 AND subject = seasons.recap AND posts.server = ?1
                AND message IS NOT NULL
        ) AND NOT EXISTS (
            SELECT 1 FROM posts
            WHERE kind = ?4 AND subject = ?3 AND posts.server = ?1 AND message IS NOT NULL
        )
        """,
        *(server, before, recap, PostKind.RECAP),
    )


async def recap_of(session: Session, season: ServerSeason) -> date | None:
    sql = "SELECT recap FROM seasons WHERE server = ? AND period = ?"
    recap = await session.value(sql, season.server, season.period)
    return date.fromisoformat(recap) if recap else None


async def in_recap(session: Session, server: int, recap: date) -> list[ServerSeason]:
    """Lists the oldest first."""
    sql = f"{_SELECT} WHERE server = ? AND recap = ? ORDER BY last_day"
    return await session.every(ServerSeason, sql, server, recap)


async def leaders(session: Session, season: ServerSeason, points_a_day: int) -> list[Champion]:
    """Finds the top scorers among those with more than `points_a_day` for each day played."""
    return await session.every(
        Champion,
        """
        WITH contenders AS (
            SELECT player, points FROM totals
            WHERE server = ?1 AND period = ?2 AND points > days * ?3
                AND player NOT IN (SELECT player FROM hidden WHERE server = ?1)
        )
        SELECT contenders.player, name, points FROM contenders
            JOIN members ON members.server = ?1 AND members.player = contenders.player
        WHERE points = (SELECT max(points) FROM contenders) ORDER BY contenders.player
        """,
        *(season.server, season.period, points_a_day),
    )
