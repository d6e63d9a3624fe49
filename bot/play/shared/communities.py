"""Knows which Discord servers have the bot, what their settings are, and whom they have hidden."""

from collections.abc import Collection

from bot.model.servers import Server
from bot.play.context import Caller, Services
from bot.store.shared import servers


async def note_joined(services: Services, server: int) -> None:
    await servers.mark_present(services.database.writer, server)


async def note_left(services: Services, server: int, at: int) -> None:
    await servers.change(services.database.writer, server, left_at=at)


async def note_servers(services: Services, present: Collection[int], at: int) -> None:
    """Catch up with the servers that added or removed the bot while it was not running."""
    known = await servers.present(services.database.report_reader, services.shards)
    for server in set(present) - known:
        await note_joined(services, server)
    for server in known - set(present):
        await note_left(services, server, at)


_MOST_REMEMBERED = 50_000


async def settings_of(services: Services, server: int) -> Server:
    return await servers.get(services.database.reader, server)


async def hidden_players(services: Services, server: int) -> list[int]:
    return await servers.hidden(services.database.reader, server)


async def is_hidden(services: Services, caller: Caller) -> bool:
    """Only chat may ask, as the process that gets a server's presses is the one that hides."""
    hiding, changes = services.hiding, services.hiding.changes
    if caller.server is None or caller.server in hiding.servers_with_none:
        return False
    hidden = await hidden_players(services, caller.server)
    if not hidden and changes == hiding.changes:
        if len(hiding.servers_with_none) >= _MOST_REMEMBERED:
            hiding.servers_with_none.clear()
        hiding.servers_with_none.add(caller.server)
    return caller.player in hidden
