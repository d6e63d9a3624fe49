"""Setting a tournament up, cancelling it, and taking it through its start and its end."""

import secrets
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from bot.model.posts import PostKind
from bot.model.servers import Server
from bot.model.tournaments import Phase, Tournament
from bot.play.context import Caller, Services
from bot.play.core import commit, loading
from bot.play.core.overdue import GRACE_MILLISECONDS
from bot.play.events import Change
from bot.play.refusals import Code, RefusedError, StoreError
from bot.play.shared import posting
from bot.play.shared.calendar import dates
from bot.play.shared.calendar.start_input import read_start
from bot.play.tournaments import standings
from bot.store import tournaments
from bot.store.core import games
from bot.store.database import Session
from bot.store.shared import leaderboards, posts, servers
from deals import Level
from deals.fresh import secret_deal

LONGEST_NAME = 32
MOST_HOURS = 7 * 24
MOST_DEALS = 10
USUAL_HOURS, USUAL_DEALS = 24, 3
MOST_AT_ONCE = 5  # In one server, running or to come.
_HOUR = 3_600_000


class Plan(NamedTuple):
    """Holds what an organiser has asked for. Whatever they left out is None."""

    name: str = ""
    start: str | None = None  # It is as they typed it, in the server's zone.
    hours: int | None = None
    deals: int | None = None
    level: Level | None = None
    weekly: bool | None = None
    role: int | None = None
    new_name: str | None = None


async def hold(services: Services, caller: Caller, plan: Plan) -> tuple[Tournament, bool]:
    """Makes a tournament, or corrects the one of that name if it has yet to start.

    It also says whether it corrected one. The front end must have found the caller to be an
    organiser.
    """
    assert caller.server is not None and caller.channel is not None
    name, session = _read_name(plan.name), services.database.reader
    earlier = _named(name, await tournaments.current(session, caller.server))
    if earlier and earlier.phase_at(caller.at) is not Phase.COMING:
        raise RefusedError(Code.TOURNAMENT_NAME_TAKEN)
    if plan.new_name and not earlier:
        raise RefusedError(Code.NO_SUCH_TOURNAMENT)
    base = earlier or Tournament(
        *(secrets.randbits(63), caller.server, caller.channel, name, Level.MEDIUM, USUAL_DEALS),
        *(caller.at, caller.at + USUAL_HOURS * _HOUR, False, None),
    )
    tournament = _planned(base, plan, caller.at, await dates.zone_of(session, caller.server))
    deals = await services.workers.preparing.run(_make_deals, tournament)
    async with services.database.transaction() as session:
        if await servers.is_hidden(session, caller.server, caller.player):
            raise RefusedError(Code.YOU_ARE_HIDDEN)
        if earlier and not await tournaments.remove_coming(session, earlier.id):
            raise RefusedError(Code.TOURNAMENT_NAME_TAKEN)
        others = await tournaments.current(session, caller.server)
        if _named(tournament.name, others):
            raise RefusedError(Code.TOURNAMENT_NAME_TAKEN)
        if len(others) >= MOST_AT_ONCE:
            raise RefusedError(Code.TOO_MANY_TOURNAMENTS, most=MOST_AT_ONCE)
        await servers.add(session, caller.server)
        await tournaments.add(session, tournament, deals)
        if tournament.starts_at <= caller.at:
            return await _start(session, tournament), earlier is not None
        channel = channel_for(tournament, await servers.get(session, caller.server))
        await standings.queue(session, tournament._replace(channel=channel), PostKind.ANNOUNCEMENT)
        await posts.outdate(session, PostKind.ANNOUNCEMENT, tournament.id)
    return tournament, earlier is not None


def _named(name: str, among: list[Tournament]) -> Tournament | None:
    return next((each for each in among if each.name.casefold() == name.casefold()), None)


def _planned(base: Tournament, plan: Plan, at: int, zone: str | None) -> Tournament:
    hours = (base.ends_at - base.starts_at) // _HOUR if plan.hours is None else plan.hours
    deals = base.deals if plan.deals is None else plan.deals
    if not 1 <= hours <= MOST_HOURS:
        raise RefusedError(Code.TOURNAMENT_LENGTH, most=MOST_HOURS)
    if not 1 <= deals <= MOST_DEALS:
        raise RefusedError(Code.TOURNAMENT_DEALS, most=MOST_DEALS)
    starts_at = base.starts_at if plan.start is None else read_start(plan.start, at, zone)
    return base._replace(
        name=_read_name(plan.new_name) if plan.new_name else base.name,
        level=plan.level or base.level,
        deals=deals,
        starts_at=starts_at,
        ends_at=starts_at + hours * _HOUR,
        weekly=base.weekly if plan.weekly is None else plan.weekly,
        role=plan.role or base.role,
    )


async def cancel(services: Services, caller: Caller, tournament_id: int) -> None:
    """It has no winner and does not repeat. Games under way can be finished, unranked."""
    async with services.database.transaction() as session:
        tournament = await standings.find(session, caller.server, tournament_id)
        cancelled = tournament._replace(phase=Phase.CANCELLED)
        if tournament.closed or not await tournaments.move_on(session, tournament, cancelled):
            raise RefusedError(Code.TOURNAMENT_OVER)
        await tournaments.unrank_games(session, tournament.id, caller.at)
        for kind in (PostKind.ANNOUNCEMENT, PostKind.TOURNAMENT):
            await posts.outdate(session, kind, tournament.id)
        found = [
            await games.find(session, game)
            for game in await tournaments.unfinished_games(session, tournament)
        ]
        under_way = [stored.row for stored in found if stored]
        for row in under_way:
            await posts.add(session, posting.direct(row.player, PostKind.CANCELLED, str(row.id)))
    for row in under_way:
        services.events.publish(Change(row.player, row.id, row.revision, row.contest))


def channel_for(tournament: Tournament, server: Server) -> int:
    """Says where its posts go."""
    return server.home_channel or tournament.channel


async def advance_tournaments(services: Services, at: int) -> None:
    """Start and end all that are due, however long ago that was."""
    for tournament in await tournaments.due(services.database.reader, at):
        if at >= tournament.ends_at + GRACE_MILLISECONDS:
            await _end(services, tournament, at)
        elif tournament.phase is Phase.COMING:
            async with services.database.transaction() as session:
                await _start(session, tournament)


async def _start(session: Session, tournament: Tournament) -> Tournament:
    channel = channel_for(tournament, await servers.get(session, tournament.server))
    running = tournament._replace(phase=Phase.RUNNING, channel=channel)
    if await tournaments.move_on(session, tournament, running):
        await standings.queue(session, running, PostKind.TOURNAMENT)
        await posts.outdate(session, PostKind.ANNOUNCEMENT, tournament.id)
    return running


async def _end(services: Services, tournament: Tournament, at: int) -> None:
    database = services.database
    for game in await tournaments.unfinished_games(database.reader, tournament):
        with suppress(RefusedError, StoreError):  # Housekeeping reports a damaged game.
            await commit.expire(services, await loading.find(services, game), at)
    following = await _following(database.reader, tournament, at) if tournament.weekly else None
    deals = await services.workers.preparing.run(_make_deals, following) if following else []
    async with database.transaction() as session:
        channel = channel_for(tournament, await servers.get(session, tournament.server))
        ended = tournament._replace(phase=Phase.ENDED, channel=channel)
        if not await tournaments.move_on(session, tournament, ended):
            return
        await standings.finish(session, ended)
        await posts.outdate(session, PostKind.ANNOUNCEMENT, tournament.id)
        if (
            await leaderboards.page(session, tournaments.leaderboard(ended.id), ended.server)
        ).players:
            await standings.queue(session, ended, PostKind.PODIUM)
        if following:
            await tournaments.add(session, following, deals)


async def _following(session: Session, tournament: Tournament, at: int) -> Tournament:
    """Keeps the time on the server's clocks, in the first week that has not been missed."""
    zone = await dates.zone_of(session, tournament.server)
    length = tournament.ends_at - tournament.starts_at
    starts_at = dates.week_later(tournament.starts_at, zone)
    while starts_at + length <= at:
        starts_at = dates.week_later(starts_at, zone)
    return tournament._replace(
        id=secrets.randbits(63), starts_at=starts_at, ends_at=starts_at + length, phase=Phase.COMING
    )


def _make_deals(tournament: Tournament) -> list[str]:
    seeds = (secrets.token_bytes(32) for _ in range(tournament.deals))
    return [str(secret_deal(tournament.level, seed)) for seed in seeds]


def _read_name(typed: str) -> str:
    name = " ".join(typed.split())
    # Hangul's fillers count as letters, but are drawn as nothing.
    legible = any(each.isalnum() and "FILLER" not in unicodedata.name(each, "") for each in name)
    if not legible or len(name) > LONGEST_NAME:
        raise RefusedError(Code.TOURNAMENT_NAME, most=LONGEST_NAME)
    return name
