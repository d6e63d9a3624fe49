"""The attempts that are on a server's boards, and which of them a moderator has voided."""

from typing import NamedTuple

from bot.store.database import Session


class Entry(NamedTuple):
    """A finished attempt. With neither a tournament nor a challenge, it is a daily."""

    game: int
    tournament: int | None
    challenge: int | None
    closes_at: int
    voided: bool


# Of player ?2 on server ?1. In a challenge, theirs is the first game of the deal with a move.
_ENTRIES = """
    SELECT counted.game, tournament, challenge, counted.closes_at,
        EXISTS (SELECT 1 FROM voided WHERE server = ?1 AND voided.game = counted.game)
    FROM (
        SELECT game, CAST(NULL AS BIGINT) AS tournament, CAST(NULL AS BIGINT) AS challenge,
            closes_at
        FROM entries JOIN games ON games.id = game WHERE server = ?1 AND entries.player = ?2
        UNION ALL
        SELECT games.id, tournaments.id, NULL, closes_at
        FROM games JOIN tournaments ON tournaments.id = contest
        WHERE player = ?2 AND server = ?1 AND phase != 'cancelled'
        UNION ALL
        SELECT (
            SELECT id FROM games
            WHERE player = ?2 AND games.deal = challenges.deal AND mode = ?3 AND moved
                AND dealt_at < challenges.closes_at
            ORDER BY dealt_at, dealt_before LIMIT 1
        ), NULL, challenges.id, closes_at
        FROM challengers JOIN challenges ON challenges.id = challenge
        WHERE player = ?2 AND place = ?1
    ) AS counted JOIN results ON results.game = counted.game WHERE moved
"""


async def latest(session: Session, server: int, player: int, mode: str, limit: int) -> list[Entry]:
    """`mode` is that in which challenges are played."""
    sql = f"{_ENTRIES} ORDER BY settled_at DESC, counted.closes_at DESC LIMIT ?4"
    return await session.every(Entry, sql, server, player, mode, limit)


async def of_game(session: Session, server: int, player: int, mode: str, game: int) -> list[Entry]:
    """Lists the last to close first.

    There are several if its deal was a challenge more than once.
    """
    sql = f"{_ENTRIES} AND counted.game = ?4 ORDER BY counted.closes_at DESC"
    return await session.every(Entry, sql, server, player, mode, game)


async def add(session: Session, server: int, game: int, player: int, at: int) -> bool:
    """False if it was void already."""
    row = {"server": server, "game": game, "player": player, "at": at}
    return await session.insert("voided", row)


async def remove(session: Session, server: int, game: int) -> bool:
    """False if it was not void."""
    return bool(await session.run("DELETE FROM voided WHERE server = ? AND game = ?", server, game))
