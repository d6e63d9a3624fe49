"""Servers, their settings and their members."""

from bot.model.servers import Server
from bot.model.shards import Shards
from bot.store.database import Session
from bot.store.rows import columns
from bot.store.shared.shards import owns

_SELECT = f"SELECT {columns(Server, 'servers')} FROM servers"


async def get(session: Session, server: int) -> Server:
    return await session.first(Server, f"{_SELECT} WHERE id = ?", server) or Server(server)


async def add(session: Session, server: int) -> None:
    await session.insert("servers", {"id": server})


async def change(session: Session, server: int, **values: object) -> None:
    await session.update("servers", {"id": server}, values)


async def has_bot(session: Session, server: int) -> bool:
    sql = "SELECT 1 FROM servers WHERE id = ? AND installed AND left_at IS NULL"
    return bool(await session.value(sql, server))


async def put_member(session: Session, server: int, player: int, name: str) -> None:
    await add(session, server)
    await session.run(
        "INSERT INTO members (server, player, name) VALUES (?1, ?2, ?3)"
        " ON CONFLICT (server, player) DO UPDATE SET name = ?3 WHERE members.name != ?3",
        *(server, player, name),
    )


async def of_player(session: Session, player: int) -> list[int]:
    return await session.column("SELECT server FROM members WHERE player = ?", player)


async def hidden(session: Session, server: int) -> list[int]:
    return await session.column("SELECT player FROM hidden WHERE server = ?", server)


async def is_hidden(session: Session, server: int | None, player: int) -> bool:
    sql = "SELECT 1 FROM hidden WHERE server = ? AND player = ?"
    return server is not None and bool(await session.value(sql, server, player))


async def name_of(session: Session, server: int | None, player: int) -> str | None:
    sql = "SELECT name FROM members WHERE server = ? AND player = ?"
    name: str | None = await session.value(sql, server, player)
    return name


async def set_hidden(session: Session, server: int, player: int, hide: bool) -> None:
    if hide:
        await session.insert("hidden", {"server": server, "player": player})
    else:
        await session.run("DELETE FROM hidden WHERE server = ? AND player = ?", server, player)


async def with_recap_outside(session: Session, at: int, until: int, limit: int) -> list[Server]:
    """Finds servers whose recap is due, or so far off that the clock must have been put back."""
    return await session.every(
        Server,
        f"{_SELECT} WHERE (recap_due <= ? OR recap_due > ?) AND left_at IS NULL LIMIT ?",
        *(at, until, limit),
    )


async def mark_present(session: Session, server: int) -> None:
    await session.insert(
        "servers",
        {"id": server, "installed": True},
        "(id) DO UPDATE SET installed = TRUE, left_at = NULL",
    )


async def present(session: Session, shards: Shards) -> set[int]:
    """Lists the servers of these shards that are held to have the bot."""
    sql = f"SELECT id FROM servers WHERE installed AND left_at IS NULL AND {owns(shards, 'id')}"
    return set(await session.column(sql))


async def left_before(session: Session, at: int) -> list[int]:
    return await session.column("SELECT id FROM servers WHERE left_at < ?", at)


async def delete_some(session: Session, server: int, rows: int) -> bool:
    """Delete a part of the server's data, so that presses get turns. True once all is gone."""
    for table, key in (("entries", "date, player"), ("totals", "period, player")):
        some = f"SELECT {key} FROM {table} WHERE server = ?1 LIMIT ?2"
        sql = f"DELETE FROM {table} WHERE server = ?1 AND ({key}) IN ({some})"
        if await session.run(sql, server, rows) == rows:
            return False
    one = "SELECT min(id) FROM tournaments WHERE server = ?"
    if await session.run(f"DELETE FROM tournaments WHERE id = ({one})", server):
        return False
    await session.run("UPDATE players SET last_server = NULL WHERE last_server = ?", server)
    for table in ("posts", "versus", "live_boards"):
        await session.run(f"DELETE FROM {table} WHERE server = ?", server)
    for table in ("challenges", "posted_replays"):
        await session.run(f"DELETE FROM {table} WHERE place = ?", server)
    await session.run("DELETE FROM servers WHERE id = ?", server)
    return True
