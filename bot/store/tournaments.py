"""Tournaments, their secret deals, and their entrants' totals."""

from collections.abc import Sequence

from bot.model.leaderboards import Section, Total
from bot.model.tournaments import Phase, Tournament
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared.leaderboards import Leaderboard

_SELECT = f"SELECT {columns(Tournament, 'tournaments')} FROM tournaments"


async def add(session: Session, tournament: Tournament, deals: Sequence[str]) -> None:
    await session.insert("tournaments", tournament._asdict() | {"due_at": tournament.starts_at})
    for number, cards in enumerate(deals, 1):
        deal = {"tournament": tournament.id, "number": number, "cards": cards}
        await session.insert("tournament_deals", deal)


async def remove_coming(session: Session, tournament: int) -> bool:
    """Says whether it had yet to start, and so was removed."""
    sql = "DELETE FROM tournaments WHERE id = ? AND phase = ?"
    return bool(await session.run(sql, tournament, Phase.COMING))


async def find(session: Session, tournament: int) -> Tournament | None:
    return await session.first(Tournament, f"{_SELECT} WHERE id = ?", tournament)


async def cards(session: Session, tournament: int, number: int) -> str:
    sql = "SELECT cards FROM tournament_deals WHERE tournament = ? AND number = ?"
    return str(await session.value(sql, tournament, number))


async def current(session: Session, server: int) -> list[Tournament]:
    """Lists those running or to come, the earliest first."""
    sql = f"{_SELECT} WHERE server = ? AND due_at IS NOT NULL ORDER BY starts_at, name"
    return await session.every(Tournament, sql, server)


async def last_ended(session: Session, server: int, limit: int) -> list[Tournament]:
    sql = f"{_SELECT} WHERE server = ? AND phase = ? ORDER BY ends_at DESC LIMIT ?"
    return await session.every(Tournament, sql, server, Phase.ENDED, limit)


async def cancelled_under(session: Session, server: int, player: int) -> list[Tournament]:
    """Returns the cancelled ones in which the player has an unfinished game."""
    return await session.every(
        Tournament,
        f"{_SELECT} WHERE server = ? AND phase = ?"
        " AND id IN (SELECT contest FROM games WHERE player = ? AND open)",
        *(server, Phase.CANCELLED, player),
    )


async def ended_for_role(session: Session, server: int, role: int) -> list[Tournament]:
    """Lists the latest first."""
    sql = f"{_SELECT} WHERE server = ? AND role = ? AND phase = ? ORDER BY ends_at DESC"
    return await session.every(Tournament, sql, server, role, Phase.ENDED)


async def due(session: Session, at: int) -> list[Tournament]:
    return await session.every(Tournament, f"{_SELECT} WHERE due_at <= ? ORDER BY due_at", at)


async def move_on(session: Session, before: Tournament, after: Tournament) -> bool:
    """False if it has left the phase that `before` has, so that each change is made once."""
    changed = await session.run(
        "UPDATE tournaments SET phase = ?, channel = ?, due_at = ? WHERE id = ? AND phase = ?",
        *(after.phase, after.channel, None if after.closed else after.ends_at),
        *(before.id, before.phase),
    )
    return bool(changed)


async def add_points(
    session: Session, tournament: int, player: int, points: int = 0, deals: int = 0, wins: int = 0
) -> None:
    """With nothing to add, it only enters the player."""
    sums = {"points": points, "deals": deals, "wins": wins}
    await session.insert(
        "entrants",
        {"tournament": tournament, "player": player} | sums,
        "(tournament, player) DO UPDATE SET points = entrants.points + excluded.points,"
        " deals = entrants.deals + excluded.deals, wins = entrants.wins + excluded.wins",
    )


async def entered_by(session: Session, player: int) -> list[Tournament]:
    sql = f"{_SELECT} JOIN entrants ON tournament = id WHERE player = ?"
    return await session.every(Tournament, sql, player)


async def unfinished_games(session: Session, tournament: Tournament) -> list[int]:
    sql = "SELECT id FROM games WHERE open AND deadline < ? AND contest = ?"
    return await session.column(sql, tournament.ends_at, tournament.id)


async def unrank_games(session: Session, tournament: int, at: int) -> None:
    await session.run(
        "UPDATE games SET closes_at = ?2 WHERE contest = ?1 AND closes_at > ?2"
        " AND player IN (SELECT player FROM entrants WHERE tournament = ?1)",
        *(tournament, at),
    )


async def leaders(session: Session, tournament: Tournament, points_for_playing: int) -> list[int]:
    """Returns all who share first place, of those who earned more than the points for playing."""
    return await session.column(
        """
        WITH board AS (
            SELECT player, points, deals FROM entrants WHERE tournament = ?1
                AND player NOT IN (SELECT player FROM hidden WHERE server = ?2)
        )
        SELECT player FROM board
        WHERE points = (SELECT max(points) FROM board) AND points > deals * ?3 ORDER BY player
        """,
        *(tournament.id, tournament.server, points_for_playing),
    )


def leaderboard(tournament: int) -> Leaderboard:
    return Leaderboard(
        Total,
        f"SELECT player, {Section.RANKED:d} AS section, points AS merit, deals AS arrival,"
        " points, deals, wins FROM entrants WHERE tournament = ?4 AND deals > 0",
        (tournament,),
    )
