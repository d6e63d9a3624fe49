"""The end of a week or a month: its champions, their role, and the recap that names them."""

from datetime import date
from typing import NamedTuple

from bot.model.servers import Champion, SeasonLength, ServerSeason
from bot.play.context import Services
from bot.play.core.overdue import GRACE_MILLISECONDS, settle_overdue
from bot.play.shared import roles
from bot.play.shared.calendar import dates
from bot.play.shared.points import PLAYING_POINTS
from bot.store.daily import seasons
from bot.store.database import Session
from bot.store.shared import posts, servers


class Title(NamedTuple):
    season: ServerSeason
    champions: list[Champion]


async def _due(services: Services, at: int, limit: int) -> list[ServerSeason]:
    return await seasons.open_before(services.database.reader, dates.first_open_date(at), limit)


async def close(services: Services, season: ServerSeason) -> None:
    """Call once its last attempts are settled."""
    async with services.database.transaction(season.server) as session:
        if not await seasons.close(session, season):
            return
        server = await servers.get(session, season.server)
        if server.champion_role and server.champion_season is season.length:
            winners = [each.player for each in await _reigning(session, season)]
            await roles.award(session, server.id, server.champion_role, winners)
        if recap := await seasons.recap_of(session, season):
            await posts.outdate_days(session, server.id, recap, recap)


async def reconsider(session: Session, server: int, at: int) -> None:
    """Have the last week and month closed again, as their boards or their role have changed."""
    for length in SeasonLength:
        await seasons.reopen_latest(session, server, length, dates.first_open_date(at))


async def named_in_recap(services: Services, server: int, day: date) -> list[Title]:
    """After a long silence, a recap names only the last week's and month's champions."""
    session = services.database.report_reader
    latest = {each.length: each for each in await seasons.in_recap(session, server, day)}
    titles = [Title(season, await _champions(session, season)) for season in latest.values()]
    return [title for title in titles if title.champions]


async def _reigning(session: Session, season: ServerSeason) -> list[Champion]:
    """A season with no champion leaves the role with the last that there was."""
    for each in await seasons.up_to(session, season):
        if found := await _champions(session, each):
            return found
    return []


async def _champions(session: Session, season: ServerSeason) -> list[Champion]:
    return await seasons.leaders(session, season, PLAYING_POINTS)


_SEASONS_AT_ONCE = 200


async def close_seasons(services: Services, at: int) -> None:
    if ended := await _due(services, at - GRACE_MILLISECONDS, _SEASONS_AT_ONCE):
        await settle_overdue(services, at)  # Attempts that were left unfinished count too.
        for season in ended:
            await close(services, season)
