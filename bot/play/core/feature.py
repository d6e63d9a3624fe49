"""Says what a feature hands to the core: its modes, and the jobs that run by the clock."""

from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from bot.play.context import Services
from bot.play.core.mode import Mode

BUSY_MOVES_A_SECOND = 100


Job = Callable[[Services, int], Awaitable[None]]  # It is given the time.


class Timer(NamedTuple):
    """A job asks the database what is due, so a tick that is missed does no harm."""

    job: Job
    seconds: float = 20
    first_after: float = 0
    can_wait: bool = False  # It is left for later while a crowd is playing.


class Feature(NamedTuple):
    modes: Sequence[Mode] = ()
    timers: Sequence[Timer] = ()
    warm_up: Job | None = None  # It makes what a first press would otherwise wait for.


def unless_busy(services: Services, job: Job) -> Callable[[int], Awaitable[None]]:
    """Wraps a job so that it skips its turn while a crowd is playing."""
    counted, counted_at = services.events.made_here, 0

    async def run(at: int) -> None:
        nonlocal counted, counted_at
        moves, milliseconds = services.events.made_here - counted, at - counted_at
        counted, counted_at = services.events.made_here, at
        if 1000 * moves <= BUSY_MOVES_A_SECOND * max(milliseconds, 1000):
            await job(services, at)

    return run
