"""Says how a player's rating has gone, and which theme they miss most."""

from datetime import date
from typing import NamedTuple

from bot.play.context import Caller, Services
from bot.play.shared import players
from bot.play.shared.calendar import dates
from bot.store import puzzles
from bot.store.puzzles import ThemeTally as ThemeTally

CHART_POINTS = 30
_LATEST_FOR_THEMES = 100  # A weakness that has been mended drops out.
_FEWEST_OF_A_THEME = 3


class Progress(NamedTuple):
    puzzles: int
    ratings: list[int]  # They are spread evenly from the first result to the latest.
    first_day: date
    last_day: date
    weakest: ThemeTally | None


async def of_player(services: Services, caller: Caller, player: int) -> Progress | None:
    session = services.database.report_reader
    history = await puzzles.history(session, player)
    if not history:
        return None
    gaps = min(len(history), CHART_POINTS) - 1
    ratings = [history[(len(history) - 1) * at // (gaps or 1)].rating for at in range(gaps + 1)]
    zone = await players.zone_for(services, caller)
    first, last = (dates.local_date(each.at, zone) for each in (history[0], history[-1]))
    tallies = await puzzles.theme_tallies(session, player, _LATEST_FOR_THEMES)
    missed = [each for each in tallies if each.solved < each.tried]
    weakest = min(missed, key=_strength, default=None)
    return Progress(len(history), ratings, first, last, weakest)


async def rating_of(services: Services, player: int) -> int | None:
    rating = await puzzles.player_rating(services.database.reader, player)
    return round(rating.value) if rating.results else None


def _strength(tally: ThemeTally) -> tuple[bool, float]:
    """One miss of a theme that has hardly come up says little, so such themes come last."""
    return tally.tried < _FEWEST_OF_A_THEME, tally.solved / tally.tried
