"""How hard a deal is."""

from __future__ import annotations

from enum import Enum

import solver
from engine import Deal

# Odds are sums of floats, so a deal whose odds are exactly 1 in 5 may come out a hair either side.
_NOISE = 1e-12


def reaches(odds: float, threshold: float) -> bool:
    """Says whether `odds` is `threshold` or more, however the platform rounded it."""
    return odds >= threshold - _NOISE


class Level(Enum):
    """A band of no-plan odds, from the easiest to the hardest."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @staticmethod
    def of(odds: float) -> Level:
        """Returns the level of a winnable deal with these no-plan odds."""
        if not (reaches(odds, 0) and reaches(1, odds)):
            raise ValueError(f"odds run from 0 to 1, so cannot be {odds}")
        return next(level for level in Level if reaches(odds, LOWEST_ODDS[level]))

    @property
    def label(self) -> str:
        return self.value.capitalize()

    @property
    def letter(self) -> str:
        """Gives what the numbers of its deals start with."""
        return "X" if self is Level.EXPERT else self.label[0]


LOWEST_ODDS = {Level.EASY: 0.2, Level.MEDIUM: 0.04, Level.HARD: 0.01, Level.EXPERT: 0.0}


def grade(deal: Deal) -> Level | None:
    """Returns the deal's level, or None if it cannot be won."""
    start = deal.start()
    return Level.of(solver.no_plan_odds(start)) if solver.winnable(start) else None
