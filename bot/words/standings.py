"""The names and rules of the leaderboards, and what each says of a player."""

from collections.abc import Callable
from datetime import date

from bot.model.leaderboards import Attempt, Climb, Page, Season, Section, Standing, Streak, Total
from bot.model.puzzles import RESULTS_FOR_A_RANK, PuzzleStanding
from bot.model.race import RaceBest
from bot.play.shared.calendar import dates
from bot.play.shared.points import MOST_POINTS, PLAYING_POINTS, WINNING_POINTS
from bot.play.shared.rankings import Period
from bot.words import games
from bot.words.language import N_, _, ngettext, pgettext
from engine import CLASSIC

PERIODS = {
    Period.TODAY: N_("Today"),
    Period.YESTERDAY: N_("Yesterday"),
    Period.WEEK: N_("This week"),
    Period.LAST_WEEK: N_("Last week"),
    Period.MONTH: N_("This month"),
    Period.LAST_MONTH: N_("Last month"),
    Period.ALL_TIME: N_("All time"),
    Period.STREAKS: N_("Streaks"),
    Period.RACES_WEEK: N_("Races this week"),
    Period.RACES: N_("Races, all time"),
    Period.TAPPED_RACES_WEEK: N_("Live table races this week"),
    Period.TAPPED_RACES: N_("Live table races, all time"),
    Period.CAMPAIGN: N_("Campaign"),
    Period.PUZZLES: N_("Puzzles"),
}
SECTIONS = {
    Section.AFTER_REPLAY: N_("Begun after a replay was posted"),
    Section.ASSISTED: N_("With help, not ranked"),
    Section.UNFINISHED: N_("Still playing"),
    Section.PROVISIONAL: N_("Too few puzzles for a rank"),
}


def rule(period: Period) -> str:
    match period:
        case Period.TODAY | Period.YESTERDAY:
            return _("Wins rank above losses, then by score.")
        case Period.STREAKS:
            return _("Dailies in a row, won or not.")
        case Period.RACES_WEEK | Period.RACES:
            return _("Each player's best winning race in chat.")
        case Period.TAPPED_RACES_WEEK | Period.TAPPED_RACES:
            return _("Each player's best winning race at the live table.")
        case Period.CAMPAIGN:
            return _("By stages won, then Golds, then stars.")
        case Period.PUZZLES:
            # Translators: {fewest} is 10.
            return _("By puzzle rating. A rank needs {fewest} puzzles.", fewest=RESULTS_FOR_A_RANK)
    return f"{_('Each daily earns points. Weeks begin on Monday.')} {about_points()}"


def about_points() -> str:
    # Translators: {least} is 50, {most} is 100 and {playing} is 20.
    return _(
        "A win earns {least} to {most} points. A loss earns {playing}, plus 1 for each "
        "card cleared.",
        least=PLAYING_POINTS + WINNING_POINTS,
        most=MOST_POINTS,
        playing=PLAYING_POINTS,
    )


def section(standing: Standing) -> str | None:
    return _(SECTIONS[standing.section]) if standing.section in SECTIONS else None


def place(page: Page) -> str | None:
    """Says where the viewer stands."""
    if page.own is None or page.own.rank is None:
        return section(page.own) if page.own else None
    return _("Rank **{rank}** of {players}", rank=page.own.rank, players=page.players)


def voided() -> str:
    return _("A moderator has voided this attempt, so it has no rank and earns no points.")


def still_open(last_day: date | None, at: int, moment: Callable[[int], str]) -> str | None:
    if last_day is None or dates.is_closed(last_day, at):
        return None
    return _("Not final yet: it closes {when}.", when=moment(dates.closes_at(last_day)))


def how_far(cleared: int) -> str:
    return _("{cleared} of {cards} cards cleared", cleared=cleared, cards=len(CLASSIC.places))


def honours(golds: int, stars: int) -> tuple[str, str]:
    return (
        ngettext("{count} Gold medal", "{count} Gold medals", golds),
        ngettext("{count} star", "{count} stars", stars),
    )


def record(standing: Standing) -> list[str]:
    """Returns the facts of a row, the weightiest first."""
    match standing.record:
        case Attempt(won=True, score=score):
            return [games.score(score), pgettext("in the calendar", "Won")]
        case Attempt(score=score, cleared=cleared):
            return [how_far(cleared), games.score(score)]
        case Season(total, days, wins):
            return [
                ngettext("{count} point", "{count} points", total),
                ngettext("{count} day", "{count} days", days),
                ngettext("{count} win", "{count} wins", wins),
            ]
        case Total(total, deals, wins):
            return [
                ngettext("{count} point", "{count} points", total),
                ngettext("{count} deal", "{count} deals", deals),
                ngettext("{count} win", "{count} wins", wins),
            ]
        case Streak(days):
            return ["🔥 " + ngettext("{count} day", "{count} days", days)]
        case RaceBest(score, seconds):
            return [games.score(score), _("{seconds} s left", seconds=seconds)]
        case Climb(stages, stars):
            won = ngettext("{count} stage", "{count} stages", stages)
            return [won, *honours(standing.golds, stars)]
        case PuzzleStanding(rating, puzzles):
            played = ngettext("{count} puzzle", "{count} puzzles", puzzles)
            return [_("Rating {rating}", rating=rating), played]
    return []
