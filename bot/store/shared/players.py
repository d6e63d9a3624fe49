"""Players, their preferences and their coins."""

from bot.model.players import Player
from bot.store.database import Session
from bot.store.rows import columns

_SELECT = f"SELECT {columns(Player, 'players')} FROM players"


async def find(session: Session, player: int) -> Player | None:
    return await session.first(Player, f"{_SELECT} WHERE id = ?", player)


async def is_checked_in(
    session: Session, player: int, server: int | None, name: str, locale: str | None
) -> bool:
    """Says whether they last played in this server, and all of this is stored already."""
    stored = await session.one(
        "SELECT name, locale FROM players JOIN members ON player = id AND server = last_server"
        " WHERE id = ? AND last_server = ?",
        *(player, server),
    )
    return stored is not None and tuple(stored) == (name, locale)


async def direct_channel(session: Session, player: int) -> int | None:
    found: int | None = await session.value(
        "SELECT direct_channel FROM players WHERE id = ?", player
    )
    return found


async def add(session: Session, player: int) -> bool:
    """Says whether the player is new."""
    return await session.insert("players", Player(player, coins=0)._asdict())


async def change(session: Session, player: int, **values: object) -> None:
    await session.update("players", {"id": player}, values)


async def transfer(
    session: Session, player: int, amount: int, reason: str, at: int, game: int | None = None
) -> bool:
    """Pay the player, or charge a negative amount. False, and no change, if they are short."""
    covered = await session.run(
        "UPDATE players SET coins = coins + ?1 WHERE id = ?2 AND coins + ?1 >= 0", amount, player
    )
    if covered:
        await session.run(
            "INSERT INTO ledger (player, amount, reason, game, at) VALUES (?, ?, ?, ?, ?)",
            *(player, amount, reason, game, at),
        )
    return bool(covered)


async def backdate(session: Session, player: int, at: int, apart: int) -> bool:
    """Note that a past deal is made for them, unless one was within `apart` of now."""
    sql = "UPDATE players SET backdated_at = ?2 WHERE id = ?1 AND abs(backdated_at - ?2) >= ?3"
    return bool(await session.run(sql, player, at, apart))


async def add_learnt(session: Session, player: int, lesson: int) -> None:
    await session.run("UPDATE players SET learnt = learnt | ? WHERE id = ?", int(lesson), player)
