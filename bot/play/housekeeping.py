"""What happens with no press: games run out of time, and old data goes."""

import logging
from collections.abc import Awaitable, Callable, Collection, Iterator
from contextlib import contextmanager

from bot.play.context import Services
from bot.play.games import saving
from bot.play.games.saved import find
from bot.play.looking_back import review
from bot.play.modes.registry import MODES
from bot.play.refusals import RefusedError
from bot.play.servers import champions
from bot.store.community import live_boards, posts, servers
from bot.store.errors import StoreError
from bot.store.people import deletions, sessions
from bot.store.playing import dailies, games

SERVER_KEPT_DAYS = 30
DELETION_KEPT_DAYS = 400  # Longer than a yearly backup is kept.
GRACE_MILLISECONDS = 5000  # For presses that were made in time and are still on their way.
_DAY = 86_400_000
_ROWS_AT_ONCE = 2000
_SEASONS_AT_ONCE = 200
BUSY_MOVES_A_SECOND = 100
_JUDGED_AT_ONCE = 3  # A small share of one core, however many games are being finished.

log = logging.getLogger(__name__)


async def settle_overdue(services: Services, at: int, limit: int = 5000) -> None:
    session = services.database.quick
    for game in await games.overdue(session, at - GRACE_MILLISECONDS, list(MODES), limit):
        with _alone("settle"):
            await saving.expire(services, await find(services, game), at)


async def close_seasons(services: Services, at: int) -> None:
    if due := await champions.due(services, at - GRACE_MILLISECONDS, _SEASONS_AT_ONCE):
        await settle_overdue(services, at)  # Attempts that were left unfinished count too.
        for season in due:
            await champions.close(services, season)


def unless_busy(
    services: Services, job: Callable[[Services, int], Awaitable[None]]
) -> Callable[[int], Awaitable[None]]:
    """The job for a timer, which leaves it for later while a crowd is playing."""
    counted, counted_at = services.events.made_here, 0

    async def run(at: int) -> None:
        nonlocal counted, counted_at
        moves, milliseconds = services.events.made_here - counted, at - counted_at
        counted, counted_at = services.events.made_here, at
        if 1000 * moves <= BUSY_MOVES_A_SECOND * max(milliseconds, 1000):
            await job(services, at)

    return run


async def judge_finished(services: Services, at: int) -> None:
    """Give the latest games an accuracy. One that is never reached gets it when reviewed."""
    for game in await games.unjudged(services.database.quick, _JUDGED_AT_ONCE):
        with _alone("judge"):
            await review.judge(services, await find(services, game))


@contextmanager
def _alone(doing: str) -> Iterator[None]:
    """One deleted or damaged game must not hold up the rest."""
    try:
        yield
    except RefusedError:
        pass
    except StoreError as error:
        log.error("Could not %s a game: %s", doing, error)


async def forget_old_data(services: Services, at: int) -> None:
    database = services.database
    async with database.statement() as session:
        await dailies.forget_spent(session, at)
        await posts.forget_tokens(session, at)
        await live_boards.forget_tokens(session, at)
        await sessions.delete_expired(session, at)
        await deletions.forget(session, at - DELETION_KEPT_DAYS * _DAY)
        await games.forget_unjudged(session, at - _DAY)
    for server in await servers.left_before(database.quick, at - SERVER_KEPT_DAYS * _DAY):
        gone = False
        while not gone:
            async with database.transaction() as session:  # Alone, as it changes players too.
                gone = await servers.delete_some(session, server, _ROWS_AT_ONCE)


async def note_joined(services: Services, server: int) -> None:
    async with services.database.statement() as session:
        await servers.mark_present(session, server)


async def note_left(services: Services, server: int, at: int) -> None:
    async with services.database.statement() as session:
        await servers.change(session, server, left_at=at)


async def note_servers(services: Services, present: Collection[int], at: int) -> None:
    """Catch up with the servers that added or removed the bot while it was not running."""
    known = await servers.present(services.database.slow, services.shards)
    for server in set(present) - known:
        await note_joined(services, server)
    for server in known - set(present):
        await note_left(services, server, at)
