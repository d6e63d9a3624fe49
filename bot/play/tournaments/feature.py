"""Lists the mode and the timer of tournaments."""

from bot.play.core.feature import Feature, Timer
from bot.play.tournaments import schedule
from bot.play.tournaments.mode import TOURNAMENT

FEATURE = Feature(modes=[TOURNAMENT], timers=[Timer(schedule.advance_tournaments)])
