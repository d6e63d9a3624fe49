"""Picks a player's next puzzle: near their rating, and never one that they have opened."""

import random
from array import array
from bisect import bisect_left
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from bot.model.puzzles import Rating
from bot.play.context import Services
from bot.play.refusals import Code, RefusedError
from bot.store import puzzles
from bot.store.database import Session
from deals.puzzles import lists
from deals.puzzles.ideas import Theme

EASIER_BY = 120  # A player solves about seven in ten of the puzzles that far below them.
ESTIMATE_DEVIATION = 150  # This is how far out a puzzle's starting rating is taken to be.

_NEAR_ENOUGH = 50
# A few are looked at within each of these distances in the ladder, so that the cost is the same
# however many of the nearest the player has used up.
_REACHES = (16, 64, 256, 1024, 4096)
_AT_EACH_REACH = 6

chance = random.Random()


class _Ladder(NamedTuple):
    """Lists a theme's puzzles by their starting ratings, the easiest first."""

    ratings: "array[int]"
    numbers: "array[int]"


async def choose(session: Session, player: int, theme: Theme | None) -> int:
    wanted = (await puzzles.player_rating(session, player)).value - EASIER_BY
    # Each theme gets an equal chance. Most hard puzzles are won by a draw, which would be learnt.
    ladders = [_ladder(each) for each in Theme if theme in (None, each)]
    near = {number for ladder in ladders for number in _around(ladder, wanted)}
    fresh = list(near - await puzzles.opened_by(session, player, near))
    if not fresh:
        every = {number for ladder in ladders for number in ladder.numbers}
        left = list(every - await puzzles.opened_by(session, player))
        fresh = chance.sample(left, min(len(left), len(near)))
    if not fresh:
        raise RefusedError(Code.NO_PUZZLE_OF_THEME if theme else Code.NO_PUZZLE_LEFT)
    chance.shuffle(fresh)
    now = await ratings_of(session, fresh)
    return min(fresh, key=lambda number: max(abs(now[number].value - wanted), _NEAR_ENOUGH))


async def ratings_of(session: Session, numbers: list[int]) -> dict[int, Rating]:
    moved = await puzzles.puzzle_ratings(session, numbers)
    return {
        number: moved.get(number) or Rating(lists.estimate(number), ESTIMATE_DEVIATION)
        for number in numbers
    }


async def warm_up(services: Services, at: int) -> None:
    for theme in Theme:
        await services.workers.solving.run(_ladder, theme)


def _around(ladder: _Ladder, wanted: float) -> Iterator[int]:
    middle, size = bisect_left(ladder.ratings, wanted), len(ladder.numbers)
    for reach in _REACHES * _AT_EACH_REACH:
        yield ladder.numbers[chance.randrange(max(0, middle - reach), min(size, middle + reach))]


@cache
def _ladder(theme: Theme) -> _Ladder:
    numbers = array("I", sorted(lists.numbers_of(theme), key=lists.estimate))
    return _Ladder(array("H", map(lists.estimate, numbers)), numbers)
