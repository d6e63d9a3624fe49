"""Challenges, who has entered them, and the replays that give their deals away."""

from typing import NamedTuple

from bot.model.leaderboards import (
    Attempt,
)
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared.leaderboards import VOIDED, Leaderboard, attempt_columns
from deals import Level


class Challenge(NamedTuple):
    id: int
    deal: str
    level: Level
    number: int
    place: int | None
    closes_at: int


_SELECT = f"SELECT {columns(Challenge, 'challenges')} FROM challenges"


async def add(session: Session, challenge: Challenge) -> bool:
    return await session.insert("challenges", challenge._asdict())


async def find(session: Session, challenge: int) -> Challenge | None:
    return await session.first(Challenge, f"{_SELECT} WHERE id = ?", challenge)


async def open_in(session: Session, place: int, deal: str, at: int) -> Challenge | None:
    sql = f"{_SELECT} WHERE NOT closed AND deal = ? AND place = ? AND closes_at > ?"
    return await session.first(Challenge, sql, deal, place, at)


async def last_closing(session: Session, deal: str) -> int | None:
    sql = "SELECT max(closes_at) FROM challenges WHERE NOT closed AND deal = ?"
    found: int | None = await session.value(sql, deal)
    return found


async def entered_by(session: Session, player: int, deal: str, at: int) -> list[Challenge]:
    """Returns the open challenges on a deal that the player is in, the last to close first."""
    return await session.every(
        Challenge,
        f"{_SELECT} JOIN challengers ON challenge = id"
        " WHERE player = ? AND challengers.deal = ? AND closes_at > ? ORDER BY closes_at DESC",
        *(player, deal, at),
    )


async def known_to(session: Session, player: int, at: int) -> list[Challenge]:
    """Returns the open challenges whose deals the player has played or watched."""
    return await session.every(
        Challenge,
        f"""
        {_SELECT} WHERE NOT closed AND closes_at > ?2 AND deal IN (
            SELECT deal FROM games WHERE player = ?1 AND (moved OR deck_shown)
            UNION SELECT deal FROM watched_deals WHERE player = ?1
        )
        """,
        *(player, at),
    )


async def due(session: Session, at: int) -> list[int]:
    sql = "SELECT id FROM challenges WHERE NOT closed AND closes_at <= ?"
    return await session.column(sql, at)


async def close(session: Session, challenge: int) -> bool:
    """Says whether it fell to this caller."""
    sql = "UPDATE challenges SET closed = TRUE WHERE id = ? AND NOT closed"
    return bool(await session.run(sql, challenge))


async def enter(session: Session, challenge: Challenge, player: int, name: str) -> None:
    await session.insert(
        "challengers",
        {"challenge": challenge.id, "player": player, "deal": challenge.deal, "name": name},
        "(challenge, player) DO UPDATE SET name = excluded.name",
    )


async def of_player(session: Session, player: int) -> list[int]:
    return await session.column("SELECT challenge FROM challengers WHERE player = ?", player)


async def setter(session: Session, challenge: int) -> str | None:
    """Returns their name, unless they have deleted their data or are hidden there."""
    name: str | None = await session.value(
        "SELECT name FROM challengers"
        " WHERE challenge = ?1 AND player = (SELECT player FROM games WHERE id = ?1)"
        " AND player NOT IN ("
        "  SELECT player FROM hidden JOIN challenges ON place = server WHERE id = ?1)",
        challenge,
    )
    return name


async def remove(session: Session, challenge: int) -> None:
    await session.run("DELETE FROM challengers WHERE challenge = ?", challenge)
    await session.run("DELETE FROM challenges WHERE id = ?", challenge)


async def add_replay(session: Session, game: int, deal: str, place: int, at: int) -> bool:
    """Says whether it is the game's first."""
    replay = {"game": game, "deal": deal, "place": place, "at": at}
    return await session.insert("posted_replays", replay)


async def remove_replay(session: Session, game: int) -> None:
    await session.run("DELETE FROM posted_replays WHERE game = ?", game)


def leaderboard(challenge: int, mode: str) -> Leaderboard:
    """Ranks each challenger's first game of the deal, unless it was left before any move."""
    replayed = """(
        SELECT min(at) FROM posted_replays AS replays
        WHERE replays.deal = challenges.deal AND replays.place = challenges.place
    )"""
    return Leaderboard(
        Attempt,
        f"""
        SELECT challengers.player, {attempt_columns(f"games.dealt_at > {replayed}")}
        FROM challenges JOIN challengers ON challenge = challenges.id
        JOIN games ON games.id = (
            SELECT id FROM games AS own
            WHERE own.player = challengers.player AND own.deal = challenges.deal AND mode = ?5
                AND (open OR moved) AND dealt_at < challenges.closes_at
            ORDER BY dealt_at, dealt_before LIMIT 1
        )
        LEFT JOIN results ON game = games.id AND settled_at < challenges.closes_at
        WHERE challenges.id = ?4 AND games.id NOT IN {VOIDED}
        """,
        (challenge, mode),
        names="(SELECT player, name FROM challengers WHERE challenge = ?4)",
    )
