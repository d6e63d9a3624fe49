"""Stores the card backs and Bivouacs that players own."""

from datetime import date
from typing import NamedTuple

from bot.model.shop import Bivouacs
from bot.store.database import Session


class Lapse(NamedTuple):
    """A streak that has ended on `last`, unless a Bivouac saves it."""

    player: int
    last: date


async def bivouacs(session: Session, player: int) -> Bivouacs:
    sql = "SELECT count(slot), max(day) FROM bivouacs WHERE player = ?"
    [found] = await session.every(Bivouacs, sql, player)
    return found


async def add_bivouac(session: Session, player: int, slot: int, reaching: date) -> bool:
    """Says whether the slot was free."""
    return await session.insert("bivouacs", {"player": player, "slot": slot, "reaching": reaching})


async def lapses(session: Session, before: date, limit: int) -> list[Lapse]:
    """Streaks that end before that date, and were alive when a held Bivouac was bought."""
    return await session.every(
        Lapse,
        "SELECT DISTINCT player, last FROM bivouacs CROSS JOIN player_streaks"
        " WHERE slot IS NOT NULL AND owner = player AND last >= reaching AND last < ?"
        " ORDER BY last LIMIT ?",
        *(before, limit),
    )


async def use_bivouac(session: Session, lapse: Lapse, day: date) -> bool:
    """Returns the oldest that can save it, unless the streak has gone on meanwhile."""
    used = await session.run(
        """
        UPDATE bivouacs SET slot = NULL, day = ?3 WHERE player = ?1 AND slot = (
            SELECT slot FROM bivouacs WHERE player = ?1 AND slot IS NOT NULL AND reaching <= ?2
            ORDER BY reaching LIMIT 1
        ) AND EXISTS (SELECT 1 FROM player_streaks WHERE owner = ?1 AND last = ?2)
        """,
        *(*lapse, day),
    )
    return bool(used)


async def owned_backs(session: Session, player: int) -> list[str]:
    return await session.column("SELECT back FROM owned_backs WHERE player = ?", player)


async def add_back(session: Session, player: int, back: str) -> bool:
    """Says whether the back is new to the player."""
    return await session.insert("owned_backs", {"player": player, "back": back})
