"""The end of a week or a month: its champions, their role, and the recap that names them."""

from datetime import date
from typing import NamedTuple

from bot.model.leaderboards import Attempt, Season, Standing, Total
from bot.model.servers import Champion, SeasonLength, ServerSeason
from bot.play.calendar import dates
from bot.play.context import Services
from bot.play.servers import roles
from bot.play.servers.seasons import PLAYING_POINTS
from bot.store.community import posts, seasons, servers
from bot.store.database import Session


class Title(NamedTuple):
    season: ServerSeason
    champions: list[Champion]


def is_crowned(standing: Standing) -> bool:
    """First place, unless it was had without clearing a card."""
    match standing.record:
        case Attempt(cleared=0):
            return False
        case Season(points, played) | Total(points, played) if points <= played * PLAYING_POINTS:
            return False
    return standing.rank == 1


async def due(services: Services, at: int, limit: int) -> list[ServerSeason]:
    return await seasons.open_before(services.database.quick, dates.first_open_date(at), limit)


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
    """After a long silence, only the last week and the last month."""
    session = services.database.slow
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
