"""Opening, joining, starting and leaving a race. A channel has one lobby at a time."""

import secrets

from bot.model.versus import Phase, Versus
from bot.play.context import Caller, Services
from bot.play.core import commit, dealing
from bot.play.core.mode import DealRequest
from bot.play.core.view import Reply
from bot.play.refusals import Code, RefusedError
from bot.play.shared.players import check_in, note_server_locale
from bot.play.versus import guide, notices, progress
from bot.play.versus.mode import VERSUS
from bot.play.versus.progress import LOBBY_MILLISECONDS
from bot.store import versus
from bot.store.database import Session
from bot.store.shared import servers
from bot.store.versus import VersusRow
from deals.fresh import race_deal

MOST_PLAYERS = 8
COUNTDOWN_MILLISECONDS = 6000
FIRST_SAY_MILLISECONDS = 2 * 60_000  # For so long, only the first player in a lobby can start it.
KEPT_DAYS = 7
_WITHOUT_A_SEAT = {
    Phase.LOBBY: Code.JOIN_FIRST,
    Phase.COUNTDOWN: Code.RACE_STARTED,
    Phase.RACING: Code.RACE_STARTED,
}


def room_of(caller: Caller) -> int:
    return caller.channel or caller.player


async def under_way(services: Services, caller: Caller) -> list[Versus]:
    """Returns the races that have started in the caller's room and are not over, the
    latest first.
    """
    session = services.database.reader
    rows = await versus.started_in(session, room_of(caller), caller.at - progress.MILLISECONDS)
    races = [await progress.view_of(session, row, caller.at) for row in rows]
    return [race for race in races if race.phase in (Phase.COUNTDOWN, Phase.RACING)]


async def waiting(services: Services, caller: Caller) -> Versus | None:
    """Returns the lobby of the caller's room."""
    session = services.database.reader
    row = await versus.lobby_in(session, room_of(caller))
    race = await progress.view_of(session, row, caller.at) if row else None
    return race if race and race.phase is Phase.LOBBY else None


async def watch(services: Services, caller: Caller, race: int) -> Versus:
    """A race is shown to its players, and to whoever is in its room."""
    seen = await progress.view(services, race, caller.at)
    if seen.room != room_of(caller) and not seen.racer(caller.player):
        raise RefusedError(Code.JOIN_FIRST)
    return seen


async def enter(services: Services, caller: Caller) -> Versus:
    """Returns the race that the caller is still running here, or else a seat in the
    room's lobby.
    """
    for race in await under_way(services, caller):
        if (racer := race.racer(caller.player)) and not racer.ending:
            return race
    room = room_of(caller)
    async with services.database.transaction(caller.player, room) as session:
        row = await versus.lobby_in(session, room)
        await session.lock(row.id if row else None)
        if row and (await progress.view_of(session, row, caller.at)).phase is Phase.CALLED_OFF:
            await _call_off(session, row.id)
        await versus.add(session, VersusRow(secrets.randbits(63), caller.server, room, caller.at))
        if (row := await versus.lobby_in(session, room)) is None:
            raise RefusedError(Code.RACE_STARTED)
        await _seat(session, caller, row)
        if caller.tapped:
            await notices.post_from_table(session, caller, row.id)
    await note_server_locale(services, caller)
    return await _changed(services, row.id, caller.at)


async def join(services: Services, caller: Caller, race: int) -> Versus:
    """Joining again changes nothing, even after the start."""
    async with services.database.transaction(caller.player, race) as session:
        await _seat(session, caller, await progress.find(session, race))
    return await _changed(services, race, caller.at)


async def claim_post(services: Services, race: int) -> bool:
    """Says whether it falls to this caller to send the race's one public message."""
    return await versus.claim_post(services.database.writer, race)


async def release_post(services: Services, race: int) -> None:
    await versus.release_post(services.database.writer, race)


async def start(services: Services, caller: Caller, race: int) -> Versus:
    """Someone alone races the guide. Starting again changes nothing."""
    row = await progress.find(services.database.reader, race)
    seen = await progress.view_of(services.database.reader, row, caller.at)
    _require_seat(seen, caller)
    if seen.phase is not Phase.LOBBY:
        return seen
    anyone_from = row.opened_at + FIRST_SAY_MILLISECONDS
    if seen.racers[0].player != caller.player and caller.at < anyone_from:
        raise RefusedError(Code.NOT_YOURS_TO_START, until=anyone_from)

    solving, rival = services.workers.solving, None
    deal = await solving.run(race_deal, secrets.token_bytes(16))
    if len(seen.racers) == 1:
        pace = guide.TAPPING_PACE if caller.tapped else guide.PRESSING_PACE
        rival = await solving.run(guide.timed_game, deal, pace)
    async with services.database.transaction(race) as session:
        if await versus.hold_lobby(session, race, caller.at - LOBBY_MILLISECONDS):
            await versus.change(
                session,
                race,
                waiting=False,
                starts_at=max(caller.at, services.clock.now()) + COUNTDOWN_MILLISECONDS,
                cards=str(deal),
                guide=rival if len(await versus.seats(session, row)) == 1 else None,
            )
            await versus.outdate(session, race)
    return await _changed(services, race, caller.at)


async def board(services: Services, caller: Caller, race: Versus) -> Reply | None:
    """Returns the caller's game, dealt when it is first asked for. None if that is too early or
    late.
    """
    if race.phase not in (Phase.RACING, Phase.OVER) or not race.racer(caller.player):
        return None
    try:
        return await dealing.deal(services, caller, DealRequest(VERSUS.key, contest=race.id))
    except RefusedError as refused:
        if refused.code is not Code.RACE_OVER:
            raise
        return None


async def leave(services: Services, caller: Caller, race: int) -> Versus:
    """Before the cards turn over it frees the seat. After, it gives the game up as it stands."""
    seen = await progress.view(services, race, caller.at)
    if not seen.racer(caller.player) or seen.phase in (Phase.OVER, Phase.CALLED_OFF):
        return seen
    if seen.phase is Phase.RACING:
        if reply := await board(services, caller, seen):
            await _give_up(services, caller, reply.view.game)
    else:
        async with services.database.transaction(caller.player, race) as session:
            await versus.hold_lobby(session, race, 0)
            await versus.remove_seat(session, race, caller.player)
            await versus.outdate(session, race)
            if not await versus.seated(session, race):
                await _call_off(session, race)
    return await _changed(services, race, caller.at)


async def tidy_races(services: Services, at: int) -> None:
    """Close the lobbies that nobody started, and forget old races. Their games are kept."""
    database = services.database
    for race in await versus.lobbies_opened_by(database.reader, at - LOBBY_MILLISECONDS):
        async with database.transaction(race) as session:
            await _call_off(session, race)
        services.events.publish_contest(race)
    old = await versus.opened_before(database.reader, at - KEPT_DAYS * 86_400_000, 200)
    for race in old + await versus.deserted_before(database.reader, at - 2 * LOBBY_MILLISECONDS):
        async with database.transaction(race) as session:
            await versus.remove(session, race)


async def _seat(session: Session, caller: Caller, row: VersusRow) -> None:
    if await servers.is_hidden(session, row.server, caller.player):
        raise RefusedError(Code.YOU_ARE_HIDDEN)
    waits = await versus.hold_lobby(session, row.id, caller.at - LOBBY_MILLISECONDS)
    race = await progress.view_of(session, row, caller.at)
    if not waits:
        _require_seat(race, caller)
    elif not race.racer(caller.player):
        if len(race.racers) >= MOST_PLAYERS:
            raise RefusedError(Code.RACE_FULL, most=MOST_PLAYERS)
        await check_in(session, caller)
        await versus.add_seat(session, row.id, caller.player, caller.name)
        await versus.outdate(session, row.id)


def _require_seat(race: Versus, caller: Caller) -> None:
    if not race.racer(caller.player):
        raise RefusedError(_WITHOUT_A_SEAT.get(race.phase, Code.RACE_OVER))


async def _give_up(services: Services, caller: Caller, game: int) -> None:
    saved, _ = await commit.load(services, caller, game)
    try:
        if not saved.result:
            await commit.finish(services, caller, saved)
    except commit.ConflictError:  # A move got there first.
        await _give_up(services, caller, game)


async def _call_off(session: Session, race: int) -> None:
    await versus.change(session, race, waiting=False)
    await notices.drop_unsent(session, race)
    await versus.outdate(session, race)


async def _changed(services: Services, race: int, at: int) -> Versus:
    services.events.publish_contest(race)
    return await progress.view(services, race, at)
