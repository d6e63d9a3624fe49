"""Holds the ratings of players and puzzles, and how far a try at a puzzle has got."""

from enum import StrEnum, auto
from typing import NamedTuple

RESULTS_FOR_A_RANK = 10  # Until then a rating is mostly luck.


class Rating(NamedTuple):
    """The defaults are a newcomer's, as Glickman gives them."""

    value: float = 1500
    deviation: float = 350
    volatility: float = 0.06
    results: int = 0


class Phase(StrEnum):
    CHOOSING = auto()
    SOLVED = auto()
    FAILED = auto()
    SOLUTION = auto()  # The player has asked to be shown it.


class PuzzleStanding(NamedTuple):
    rating: int
    puzzles: int
