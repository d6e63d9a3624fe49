"""The daily deals, and which servers' boards each attempt is on."""

from datetime import date
from typing import NamedTuple

from bot.store.database import Session


class Daily(NamedTuple):
    cards: str
    par: int
    guide_score: int | None  # None for a deal made before there was a guide.


async def find(session: Session, day: date) -> Daily | None:
    sql = "SELECT cards, par, guide_score FROM dailies WHERE date = ?"
    return await session.first(Daily, sql, day)


async def add(session: Session, day: date, daily: Daily) -> None:
    await session.insert("dailies", {"date": day, **daily._asdict()})


async def note_opening(session: Session, server: int, player: int, day: date) -> None:
    await session.run(
        "UPDATE members SET last_daily = ?1"
        " WHERE server = ?2 AND player = ?3 AND coalesce(last_daily, '') < ?1",
        *(day, server, player),
    )


async def forget_openings(session: Session, server: int, player: int) -> None:
    """This keeps their next attempts off that server's leaderboards."""
    await session.update("members", {"server": server, "player": player}, {"last_daily": None})


async def servers_since(session: Session, player: int, first: date) -> list[int]:
    """Says where the player has opened a daily dated `first` or later."""
    sql = "SELECT server FROM members WHERE player = ? AND last_daily >= ? ORDER BY server"
    return await session.column(sql, player, first)


async def add_entry(session: Session, server: int, day: date, player: int, game: int) -> bool:
    """Says whether the attempt is new to that server's board."""
    entry = {"server": server, "date": day, "player": player, "game": game}
    return await session.insert("entries", entry)


async def servers_entered(session: Session, player: int, day: date) -> list[int]:
    sql = "SELECT server FROM entries WHERE player = ? AND date = ? ORDER BY server"
    return await session.column(sql, player, day)


async def has_more_results(session: Session, server: int, day: date, than: int) -> bool:
    sql = (
        "SELECT 1 FROM entries JOIN results USING (game)"
        " WHERE server = ? AND date = ? AND moved LIMIT 1 OFFSET ?"
    )
    return bool(await session.value(sql, server, day, than))


async def add_points(
    session: Session, server: int, period: str, player: int, points: int, won: bool
) -> None:
    await session.run(
        "INSERT INTO totals VALUES (?1, ?2, ?3, ?4, 1, ?5) ON CONFLICT (server, period, player)"
        " DO UPDATE SET points = totals.points + ?4, days = totals.days + 1,"
        " wins = totals.wins + ?5",
        *(server, period, player, points, int(won)),
    )


async def take_points(
    session: Session, server: int, period: str, player: int, points: int, won: bool
) -> None:
    """The reverse of `add_points`."""
    key = "server = ?1 AND period = ?2 AND player = ?3"
    await session.run(
        f"UPDATE totals SET points = points - ?4, days = days - 1, wins = wins - ?5 WHERE {key}",
        *(server, period, player, points, int(won)),
    )
    await session.run(f"DELETE FROM totals WHERE {key} AND days = 0", server, period, player)
