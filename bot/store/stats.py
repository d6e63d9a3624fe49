"""Adds up a player's finished games."""

from collections.abc import Collection
from datetime import date

from bot.model.stats import DayResult, Tally
from bot.store.database import Session
from bot.store.rows import read
from engine import Medal


async def tallies(session: Session, player: int) -> dict[str, Tally]:
    rows = await session.all(
        """
        SELECT kind, count(*), count(*) FILTER (WHERE won),
            count(*) FILTER (WHERE won AND NOT assisted),
            coalesce(max(score) FILTER (WHERE won), 0), max(score), max(longest_chain)
        FROM results WHERE player = ? AND moved GROUP BY kind
        """,
        player,
    )
    return {row[0]: read(Tally, row[1:]) for row in rows}


async def medals(session: Session, player: int, modes: Collection[str]) -> dict[Medal, int]:
    """Each deal's best counts once, however often it was played."""
    rows = await session.all(
        f"""
        SELECT best, count(*) FROM (
            SELECT max(medal) AS best FROM games JOIN results ON game = id
            WHERE games.player = ? AND mode IN ({", ".join("?" * len(modes))}) GROUP BY deal
        ) AS deals WHERE best > 0 GROUP BY best
        """,
        *(player, *modes),
    )
    return dict.fromkeys(Medal, 0) | {Medal(row[0]): row[1] for row in rows}


async def accuracies(
    session: Session, player: int, modes: Collection[str], limit: int
) -> list[int]:
    """Lists those of the latest unassisted games that have one, the oldest first."""
    found = await session.column(
        "SELECT accuracy FROM results JOIN games ON id = game"
        " WHERE results.player = ? AND accuracy IS NOT NULL AND NOT assisted"
        f" AND mode IN ({', '.join('?' * len(modes))}) ORDER BY settled_at DESC LIMIT ?",
        *(player, *modes, limit),
    )
    return found[::-1]


async def day_results(session: Session, player: int, since: date) -> dict[date, DayResult]:
    """Returns the attempts at dated deals that were played and settled."""
    rows = await session.all(
        "SELECT day, won, medal, assisted FROM games JOIN results ON game = id"
        " WHERE games.player = ? AND attempt AND day >= ? AND results.moved",
        *(player, since),
    )
    return {date.fromisoformat(row[0]): read(DayResult, row[1:]) for row in rows}
