"""Meeting players, and their preferences."""

from datetime import date

from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.shared.calendar import dates
from bot.store.database import Session
from bot.store.shared import players, servers

STARTING_COINS = 100
SWITCHES = ("private", "four_colour", "text_board", "motion", "compass")  # Fields of `Player`.


async def look_up(services: Services, player: int) -> Player:
    """Someone unknown is shown as they would start, and nothing is stored."""
    return await players.find(services.database.reader, player) or Player(player, STARTING_COINS)


async def home_zone(session: Session, player: int) -> str | None:
    """Returns the zone of the server where they last played."""
    found = await players.find(session, player)
    return (await servers.get(session, found.last_server or 0)).zone if found else None


async def zone_for(services: Services, caller: Caller) -> str | None:
    session = services.database.reader
    if caller.server is None:
        return await home_zone(session, caller.player)
    return (await servers.get(session, caller.server)).zone


async def today(services: Services, caller: Caller) -> date:
    return dates.local_date(caller.at, await zone_for(services, caller))


async def in_quiet_server(session: Session, caller: Caller) -> bool:
    """Says whether the caller is where games are private by default."""
    return caller.server is not None and (await servers.get(session, caller.server)).private_games


async def prefers_private(services: Services, caller: Caller) -> bool:
    """The choice is their own, or else their server's."""
    own = (await look_up(services, caller.player)).private
    return own or await in_quiet_server(services.database.reader, caller)


async def enrol(session: Session, caller: Caller) -> None:
    if await players.add(session, caller.player):
        await players.transfer(session, caller.player, STARTING_COINS, "welcome", caller.at)
    if caller.locale:
        await players.change(session, caller.player, locale=caller.locale)


async def check_in(session: Session, caller: Caller) -> None:
    """Note that the player is playing here, under what name and in what language."""
    if await players.is_checked_in(
        session, caller.player, caller.server, caller.name, caller.locale
    ):
        return
    await enrol(session, caller)
    if caller.server is not None:
        await servers.put_member(session, caller.server, caller.player, caller.name)
        await players.change(session, caller.player, last_server=caller.server)


async def note_server_locale(services: Services, caller: Caller) -> None:
    """It is a write of its own: in a game's transaction it would hold the server out of turn."""
    if not (caller.server and caller.server_locale):
        return
    if (await servers.get(services.database.reader, caller.server)).locale != caller.server_locale:
        await servers.change(services.database.writer, caller.server, locale=caller.server_locale)


async def prefer(services: Services, caller: Caller, **choices: object) -> Player:
    async with services.database.transaction(caller.player) as session:
        await enrol(session, caller)
        await players.change(session, caller.player, **choices)
    return await look_up(services, caller.player)


async def direct_channel(services: Services, player: int) -> int | None:
    return await players.direct_channel(services.database.reader, player)


async def note_direct_channel(services: Services, player: int, channel: int) -> None:
    await players.change(services.database.writer, player, direct_channel=channel)
