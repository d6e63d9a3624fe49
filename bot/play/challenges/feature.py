"""Lists the mode and the timer of challenges."""

from bot.play.challenges import contest
from bot.play.challenges.mode import CHALLENGEABLE
from bot.play.core.feature import Feature, Timer

FEATURE = Feature(modes=[CHALLENGEABLE], timers=[Timer(contest.close_due)])
