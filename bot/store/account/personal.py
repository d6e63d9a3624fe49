"""Everything that is held on one player."""

from typing import Any

from bot.model.posts import PostKind
from bot.store import challenges, versus
from bot.store.database import Session
from bot.store.shared import posts

# Each table that names a player, and the column that does.
TABLES = {
    "players": "id",
    "members": "player",
    "hidden": "player",
    "games": "player",
    "results": "player",
    "watched_deals": "player",
    "ledger": "player",
    "owned_backs": "player",
    "entries": "player",
    "totals": "player",
    "player_streaks": "owner",
    "bivouacs": "player",
    "reminders": "player",
    "race_bests": "player",
    "stage_bests": "player",
    "bought_par_games": "player",
    "challengers": "player",
    "versus_seats": "player",
    "entrants": "player",
    "puzzlers": "player",
    "player_puzzles": "player",
    "voided": "player",
    "posts": "player",
    "live_boards": "player",
    "role_holders": "player",
    "web_tokens": "player",
}


async def rows_of(session: Session, player: int) -> dict[str, list[Any]]:
    """Returns the rows by table. Each can be turned into a `dict`."""
    return {
        table: await session.all(f"SELECT * FROM {table} WHERE {column} = ?", player)
        for table, column in TABLES.items()
    }


async def everyone(session: Session) -> list[int]:
    return await session.column("SELECT id FROM players")


async def delete(session: Session, player: int) -> None:
    """With it goes all that holds the id of a direct message's channel that nobody else is in."""
    own_games = "SELECT id FROM games WHERE player = ?1"
    await session.run(
        f"DELETE FROM posted_replays WHERE game IN ({own_games})"
        " AND place NOT IN (SELECT id FROM servers)",
        player,
    )
    lone_challenges = await session.column(
        "SELECT id FROM challenges JOIN challengers AS own ON challenge = id WHERE player = ?1"
        " AND NOT EXISTS (SELECT 1 FROM servers WHERE servers.id = place)"
        " AND NOT EXISTS (SELECT 1 FROM challengers"
        "  WHERE challenge = own.challenge AND player != ?1)"
        " AND NOT EXISTS (SELECT 1 FROM posts"
        "  WHERE kind = ?2 AND subject = CAST(own.challenge AS TEXT) AND server != 0)",
        *(player, PostKind.CHALLENGE),
    )
    for challenge in lone_challenges:
        await posts.remove(session, PostKind.CHALLENGE, challenge)
        await challenges.remove(session, challenge)
    lone_races = await session.column(
        "SELECT id FROM versus JOIN versus_seats AS own ON contest = id"
        " WHERE player = ?1 AND server IS NULL AND NOT EXISTS"
        " (SELECT 1 FROM versus_seats WHERE contest = own.contest AND player != ?1)",
        player,
    )
    for race in lone_races:
        await versus.remove(session, race)
    await session.run("DELETE FROM players WHERE id = ?", player)
