"""Has what the daily says in chat and at the table alike."""

from datetime import date

from bot.model.games import Result
from bot.play.core.view import View
from bot.play.daily.practice import DailyEnding
from bot.play.shared.points import PLAYING_POINTS, WINNING_POINTS
from bot.words.language import _, ngettext


def one_try() -> str:
    return _("You have one try at this deal.")


def streak(days: int) -> str | None:
    if not days:
        return None
    return ngettext("Streak: {count} day in a row", "Streak: {count} days in a row", days)


def review_label(day: date | None, today: date) -> str:
    if day and (today - day).days == 1:
        return _("Review yesterday's game")
    return _("Review your game of {date}", date=day)


def guide(view: View) -> str | None:
    if (ended := view.details(DailyEnding)) and (score := ended.guide_score):
        return _("The computer scored {score} without seeing the deck.", score=score)
    return None


def earned(view: View) -> list[str]:
    """Says what a finished daily has added: points where there is a leaderboard, and a streak."""
    ended, outcome = view.details(DailyEnding), view.outcome
    if not (ended and outcome):
        return []
    points = None
    if outcome.extras.standings and not outcome.extras.voided:
        points = ngettext(
            "You earned **{count} point** for the weekly leaderboard.",
            "You earned **{count} points** for the weekly leaderboard.",
            ended.points,
        )
    parts = points and _made_of(ended.points, outcome.result)
    return list(filter(None, (points, parts, streak(ended.streak))))


def _made_of(points: int, result: Result) -> str:
    if result.assisted:
        return _("With help, a daily earns only the points for playing.")
    if result.won:
        fixed = PLAYING_POINTS + WINNING_POINTS
        return _(
            "That is {fixed} for the win, and {more} for your score.",
            fixed=fixed,
            more=points - fixed,
        )
    return _("That is {fixed} for playing, and 1 for each card cleared.", fixed=PLAYING_POINTS)
