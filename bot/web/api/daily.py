"""Adds the daily's own line to a finished game."""

from bot.play.core.view import View
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import PRACTICE
from bot.web.feature import Additions, Feature
from bot.words import daily


def _additions(view: View) -> Additions:
    return Additions(remarks=[daily.guide(view)])


FEATURE = Feature(modes={DAILY.key: _additions, PRACTICE.key: _additions})
