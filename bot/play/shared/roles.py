"""Roles that pass from one winner to the next. Each change waits in the database until made."""

from collections.abc import Collection

from bot.model.servers import RoleChange
from bot.play.context import Services
from bot.store.database import Session
from bot.store.shared import players, roles, servers

_UNANSWERED_MILLISECONDS = 60_000
_REFUSED_MILLISECONDS = 3_600_000  # Discord bans an address that is refused too often.


async def award(session: Session, server: int, role: int, players: Collection[int]) -> None:
    """The role passes to these players from those whom the bot last gave it to."""
    await session.lock(server)
    await servers.add(session, server)
    await roles.pass_to(session, server, role, players)


async def waiting(services: Services, at: int, limit: int) -> list[RoleChange]:
    return await roles.due(services.database.reader, at, limit, services.shards)


async def claim(services: Services, change: RoleChange, at: int) -> bool:
    """Call before trying: if the try never reports back, the change is taken up again later."""
    return await roles.claim(services.database.writer, change, at, at + _UNANSWERED_MILLISECONDS)


async def made(services: Services, change: RoleChange) -> None:
    async with services.database.transaction(change.server) as session:
        if change.wanted:
            await roles.set_due(session, change, None)
        else:
            await roles.remove(session, change)
        if change.wanted and (await servers.get(session, change.server)).failed_role == change.role:
            await servers.change(session, change.server, failed_role=None)


async def drop(services: Services, change: RoleChange, *, role_is_gone: bool = False) -> None:
    """There is no such member or role any more."""
    async with services.database.transaction(change.server) as session:
        await roles.remove(session, change)
        if role_is_gone and change.wanted:
            await servers.change(session, change.server, failed_role=change.role)


async def refused(services: Services, change: RoleChange, at: int) -> None:
    """The admin is told, and it is tried again, unless the player's data has been deleted."""
    async with services.database.transaction(change.server) as session:
        await servers.change(session, change.server, failed_role=change.role)
        if await players.find(session, change.player):
            await roles.set_due(session, change, at + _REFUSED_MILLISECONDS)
        else:
            await roles.remove(session, change)


async def try_again(services: Services, server: int, role: int) -> None:
    """What stopped the role has been put right, or the role has been deleted."""
    async with services.database.transaction(server) as session:
        await roles.hasten(session, server, role)
        await servers.change(session, server, failed_role=None)
