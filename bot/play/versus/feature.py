"""Lists the mode and the timer of Versus."""

from bot.play.core.feature import Feature, Timer
from bot.play.versus import lobby
from bot.play.versus.mode import VERSUS

FEATURE = Feature(modes=[VERSUS], timers=[Timer(lobby.tidy_races)])
