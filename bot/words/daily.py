"""Has what only a daily's result says."""

from bot.play.core.view import View
from bot.play.daily.practice import DailyEnding
from bot.words.language import _


def guide(view: View) -> str | None:
    if (ended := view.details(DailyEnding)) and (score := ended.guide_score):
        return _("The guide, which cannot see the deck, won with {score}", score=score)
    return None
