"""Works out each finished game's accuracy in the background, for its player's statistics."""

from bot.play.context import Services
from bot.play.core.loading import find
from bot.play.core.overdue import skipping_damage
from bot.play.review import analysis
from bot.store.core import games

_AT_ONCE = 3  # This takes a small share of one core, however many games are being finished.


async def judge_finished(services: Services, at: int) -> None:
    """A game that this never reaches gets its accuracy when it is reviewed."""
    for game in await games.unjudged(services.database.reader, _AT_ONCE):
        with skipping_damage("judge"):
            await analysis.judge(services, await find(services, game))
