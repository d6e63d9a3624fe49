"""Games and their results."""

from datetime import date
from typing import NamedTuple

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.store.database import Session
from bot.store.rows import columns, read
from deals import Level


class GameRow(NamedTuple):
    id: int
    player: int
    mode: str
    deal: str  # The same for every game of these cards, such as M-417.
    level: Level | None
    number: int | None
    day: date | None
    stage: int | None
    cards: str
    dealt_at: int
    dealt_before: bool = False
    private: bool = False
    attempt: bool = False
    follows: int | None = None
    contest: int | None = None
    closes_at: int | None = None
    deadline: int | None = None
    open: bool = True
    revision: int = 0
    actions: str = ""
    moved: bool = False
    deck_shown: bool = False
    tapped: bool = False

    @property
    def origin(self) -> Origin:
        return Origin(self.level, self.number, self.day, self.stage)


class Stored(NamedTuple):
    row: GameRow
    player: Player
    result: Result | None


_SELECT = f"""
    SELECT {columns(GameRow, "games")}, {columns(Player, "players")}, {columns(Result, "results")}
    FROM games JOIN players ON players.id = games.player LEFT JOIN results ON game = games.id
"""
_PLAYER_AT = len(GameRow._fields)
_RESULT_AT = _PLAYER_AT + len(Player._fields)


async def _find_all(session: Session, condition: str, *values: object) -> list[Stored]:
    return [
        Stored(
            read(GameRow, row[:_PLAYER_AT]),
            read(Player, row[_PLAYER_AT:_RESULT_AT]),
            None if row[_RESULT_AT] is None else read(Result, row[_RESULT_AT:]),
        )
        for row in await session.all(f"{_SELECT} WHERE {condition}", *values)
    ]


async def _find(session: Session, condition: str, *values: object) -> Stored | None:
    return next(iter(await _find_all(session, condition, *values)), None)


async def find(session: Session, game: int) -> Stored | None:
    return await _find(session, "games.id = ?", game)


async def find_unfinished(session: Session, player: int, mode: str) -> Stored | None:
    condition = "games.player = ? AND mode = ? AND open AND NOT attempt"
    return await _find(session, condition, player, mode)


async def find_attempt(session: Session, player: int, deal: str) -> Stored | None:
    return await _find(session, "games.player = ? AND deal = ? AND attempt", player, deal)


async def of_deal(session: Session, player: int, deal: str) -> list[Stored]:
    """Returns the player's games of it, the earliest first."""
    condition = "games.player = ? AND deal = ? ORDER BY dealt_at, dealt_before"
    return await _find_all(session, condition, player, deal)


async def unfinished(session: Session, player: int) -> list[Stored]:
    """Lists the newest first."""
    return await _find_all(session, "games.player = ? AND open ORDER BY dealt_at DESC", player)


async def last_finished(
    session: Session, player: int, modes: list[str], limit: int
) -> list[Stored]:
    condition = (
        f"results.player = ? AND results.moved AND mode IN ({', '.join('?' * len(modes))})"
        " ORDER BY settled_at DESC, dealt_at DESC LIMIT ?"
    )
    return await _find_all(session, condition, player, *modes, limit)


async def still_ranked(session: Session, player: int, at: int) -> list[Stored]:
    """Returns the player's games of deals that have not closed."""
    return await _find_all(session, "games.player = ? AND closes_at > ?", player, at)


async def overdue(session: Session, at: int, modes: list[str], limit: int) -> list[int]:
    return await session.column(
        f"SELECT id FROM games WHERE open AND deadline < ? "
        f"AND mode IN ({', '.join('?' * len(modes))})"
        " ORDER BY deadline LIMIT ?",
        *(at, *modes, limit),
    )


async def wins(session: Session, player: int, kind: str) -> int:
    sql = "SELECT count(*) FROM results WHERE player = ? AND kind = ? AND won"
    return int(await session.value(sql, player, kind))


async def times_dealt(session: Session, player: int, level: Level) -> dict[int, int]:
    """Says how often the player has had each numbered deal of the level."""
    rows = await session.all(
        "SELECT number, count(*) FROM games WHERE player = ? AND level = ? AND number IS NOT NULL"
        " GROUP BY number",
        *(player, level),
    )
    return {row[0]: row[1] for row in rows}


async def has_seen(session: Session, player: int, deal: str) -> bool:
    """Says whether they know something of its deck, or have an unfinished game that could show
    them.
    """
    found = await session.value(
        "SELECT 1 FROM games WHERE player = ?1 AND deal = ?2 AND (deck_shown OR open)"
        " UNION ALL SELECT 1 FROM watched_deals WHERE player = ?1 AND deal = ?2 LIMIT 1",
        *(player, deal),
    )
    return bool(found)


async def add_watched(session: Session, player: int, deal: str) -> None:
    await session.insert("watched_deals", {"player": player, "deal": deal})


async def already_paid(session: Session, player: int, deal: str) -> int:
    paid = await session.value(
        "SELECT sum(prize) FROM games JOIN results ON game = id"
        " WHERE games.player = ? AND deal = ?",
        *(player, deal),
    )
    return int(paid or 0)


async def add(session: Session, row: GameRow) -> bool:
    """False if the player has an unfinished game of the mode, or their attempt, already."""
    return await session.insert("games", row._asdict())


async def swap(session: Session, before: GameRow, after: GameRow) -> bool:
    """Stores `after`, unless the game has moved on from `before`."""
    changed = await session.run(
        "UPDATE games SET actions = ?, revision = ?, deadline = ?, open = ?, moved = ?,"
        " deck_shown = ?, tapped = ? WHERE id = ? AND revision = ? AND open = ?",
        *(after.actions, after.revision, after.deadline, after.open),
        *(after.moved, after.deck_shown, after.tapped),
        *(before.id, before.revision, before.open),
    )
    return bool(changed)


async def change(session: Session, game: int, **values: object) -> None:
    await session.update("games", {"id": game}, values)


async def put_result(session: Session, result: Result) -> None:
    replacing = ", ".join(f"{name} = excluded.{name}" for name in Result._fields[1:])
    values = result._asdict() | {"medal": result.medal or 0}
    await session.insert("results", values, f"(game) DO UPDATE SET {replacing}")
    if result.moved:
        await session.insert("unjudged", {"game": result.game, "settled_at": result.settled_at})


async def unjudged(session: Session, limit: int) -> list[int]:
    """Lists the newest first."""
    return await session.column("SELECT game FROM unjudged ORDER BY settled_at DESC LIMIT ?", limit)


async def put_accuracy(session: Session, game: int, accuracy: int | None) -> None:
    await session.update("results", {"game": game}, {"accuracy": accuracy})
    await session.run("DELETE FROM unjudged WHERE game = ?", game)


async def forget_unjudged(session: Session, before: int) -> None:
    await session.run("DELETE FROM unjudged WHERE settled_at < ?", before)
