"""Lists the mode and the timer of Review."""

from bot.play.core.feature import Feature, Timer
from bot.play.review.accuracy import judge_finished
from bot.play.review.from_here import FROM_HERE

FEATURE = Feature(
    modes=[FROM_HERE], timers=[Timer(judge_finished, seconds=5, first_after=5, can_wait=True)]
)
