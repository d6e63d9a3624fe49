"""Who holds a role from the bot, and what Discord has yet to be told of it."""

from collections.abc import Collection

from bot.model.servers import RoleChange
from bot.model.shards import Shards
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared.shards import owns

_UNCHANGED = "server = ?1 AND role = ?2 AND player = ?3 AND wanted = ?4"
_TAKE_BACK = "UPDATE role_holders SET wanted = FALSE, due_at = 0 WHERE wanted"


async def pass_to(session: Session, server: int, role: int, players: Collection[int]) -> None:
    await session.run(f"{_TAKE_BACK} AND server = ? AND role = ?", server, role)
    for player in players:
        await session.insert(
            "role_holders",
            {"server": server, "role": role, "player": player, "wanted": True, "due_at": 0},
            "(server, role, player) DO UPDATE SET wanted = TRUE, due_at = 0",
        )


async def take_all_from(session: Session, player: int) -> None:
    await session.run(f"{_TAKE_BACK} AND player = ?", player)


async def due(session: Session, at: int, limit: int, shards: Shards) -> list[RoleChange]:
    return await session.every(
        RoleChange,
        f"SELECT {columns(RoleChange, 'role_holders')} FROM role_holders"
        f" WHERE due_at <= ? AND {owns(shards, 'server')} ORDER BY due_at LIMIT ?",
        *(at, limit),
    )


async def claim(session: Session, change: RoleChange, at: int, until: int) -> bool:
    sql = f"UPDATE role_holders SET due_at = ?6 WHERE {_UNCHANGED} AND due_at <= ?5"
    return bool(await session.run(sql, *change, at, until))


async def set_due(session: Session, change: RoleChange, due_at: int | None) -> None:
    await session.run(f"UPDATE role_holders SET due_at = ?5 WHERE {_UNCHANGED}", *change, due_at)


async def remove(session: Session, change: RoleChange) -> None:
    await session.run(f"DELETE FROM role_holders WHERE {_UNCHANGED}", *change)


async def hasten(session: Session, server: int, role: int) -> None:
    sql = "UPDATE role_holders SET due_at = 0 WHERE server = ? AND role = ? AND due_at > 0"
    await session.run(sql, server, role)
