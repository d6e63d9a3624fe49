"""Settles the games whose time has run out."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.play.context import Services
from bot.play.core import commit
from bot.play.core.feature import Feature, Timer
from bot.play.core.loading import find
from bot.play.refusals import RefusedError
from bot.store.core import games
from bot.store.errors import StoreError

GRACE_MILLISECONDS = 5000  # For presses that were made in time and are still on their way.

log = logging.getLogger(__name__)


async def settle_overdue(services: Services, at: int, limit: int = 5000) -> None:
    session = services.database.reader
    for game in await games.overdue(session, at - GRACE_MILLISECONDS, list(services.modes), limit):
        with skipping_damage("settle"):
            await commit.expire(services, await find(services, game), at)


@contextmanager
def skipping_damage(doing: str) -> Iterator[None]:
    """One deleted or damaged game must not hold up the rest."""
    try:
        yield
    except RefusedError:
        pass
    except StoreError as error:
        log.error("Could not %s a game: %s", doing, error)


FEATURE = Feature(timers=[Timer(settle_overdue)])
