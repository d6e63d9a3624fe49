"""How hard each stage is meant to be, as a band of no-plan odds."""

from typing import NamedTuple

from deals.campaign.atlas import STAGES_PER_RANGE, range_of

# The odds aimed at in each range's first stage and its last. A range starts a little easier than
# the one before it ended.
_SLOPES = (
    (0.95, 0.55),
    (0.62, 0.35),
    (0.40, 0.20),
    (0.24, 0.11),
    (0.13, 0.055),
    (0.065, 0.028),
    (0.033, 0.012),
    (0.012, 0.002),
)
_BREATHERS = (8, 16, 24)  # Stages into the range, from 0.
_BREATHER_EASE = 3
_LESSON_ODDS = 0.8
_TOLERANCE = 1.15


class Band(NamedTuple):
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.low:.2%} to {self.high:.2%}"

    def holds(self, odds: float) -> bool:
        return self.low <= odds <= self.high


def band_for(stage_number: int, *, has_lesson: bool) -> Band:
    range_ = range_of(stage_number)
    step = stage_number - range_.first
    first, last = map(_wins_per_loss, _SLOPES[range_.number - 1])
    aim = first * (last / first) ** (step / (STAGES_PER_RANGE - 1))
    if step in _BREATHERS:
        aim *= _BREATHER_EASE
    if has_lesson:
        aim = max(aim, _wins_per_loss(_LESSON_ODDS))
    return Band(_chance(aim / _TOLERANCE), _chance(aim * _TOLERANCE))


def rounded(odds: float) -> float:
    """Drops the last digits, in which platforms differ."""
    # The nudge moves exact fractions such as 1/128 off the point where rounding tips.
    return round(odds + 1e-10, 6)


def _wins_per_loss(odds: float) -> float:
    return odds / (1 - odds)


def _chance(wins_per_loss: float) -> float:
    return rounded(wins_per_loss / (1 + wins_per_loss))
