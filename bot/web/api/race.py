"""Adds a personal best to a finished race."""

from bot.play.race import RACE
from bot.web.feature import Additions, Feature
from bot.words import race

FEATURE = Feature(modes={RACE.key: lambda view: Additions(news=race.honours(view))})
