"""Has what only a race's result says."""

from bot.play.core.view import View
from bot.words.language import _


def honours(view: View) -> list[str]:
    is_best = view.outcome and view.outcome.result.personal_best
    return [_("🎉 **A new personal best!**")] if is_best else []
