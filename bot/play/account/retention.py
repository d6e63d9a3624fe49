"""Forgets data once the privacy policy says that it is no longer kept."""

from bot.play.context import Services
from bot.play.core.feature import Feature, Timer
from bot.store.account import deletions, sessions
from bot.store.core import games, live_boards
from bot.store.shared import hashes, posts, servers

SERVER_KEPT_DAYS = 30
DELETION_KEPT_DAYS = 400  # Longer than a yearly backup is kept.
_DAY = 86_400_000
_ROWS_AT_ONCE = 2000


async def forget_old_data(services: Services, at: int) -> None:
    database = services.database
    session = database.writer
    await hashes.forget_spent(session, at)
    await posts.forget_tokens(session, at)
    await live_boards.forget_tokens(session, at)
    await sessions.delete_expired(session, at)
    await deletions.forget(session, at - DELETION_KEPT_DAYS * _DAY)
    await games.forget_unjudged(session, at - _DAY)
    for server in await servers.left_before(database.reader, at - SERVER_KEPT_DAYS * _DAY):
        gone = False
        while not gone:
            async with database.transaction() as session:  # Alone, as it changes players too.
                gone = await servers.delete_some(session, server, _ROWS_AT_ONCE)


FEATURE = Feature(timers=[Timer(forget_old_data)])
