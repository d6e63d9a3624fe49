"""Puzzles are not games, so they bring no mode."""

from bot.play.core.feature import Feature
from bot.play.puzzles import choosing

FEATURE = Feature(warm_up=choosing.warm_up)
