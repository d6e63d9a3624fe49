"""The names and rules of the leaderboards, and what each says of a player."""

from collections.abc import Callable
from datetime import date

from bot.model.leaderboards import Attempt, Climb, Page, Season, Section, Standing, Streak, Total
from bot.model.race import RaceBest
from bot.play.shared.calendar import dates
from bot.play.shared.points import MOST_POINTS, PLAYING_POINTS, WINNING_POINTS
from bot.play.shared.rankings import Period
from bot.words.games import points
from bot.words.language import N_, _, ngettext, number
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
}
SECTIONS = {
    Section.AFTER_REPLAY: N_("Begun after a replay was posted"),
    Section.ASSISTED: N_("Assisted, not ranked"),
    Section.UNFINISHED: N_("Still climbing"),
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
    # Translators: {most} is 100.
    return _(
        "Weeks begin on Monday. Each daily is worth up to {most} points: {playing} for playing, "
        "then 1 for each card cleared or, for a win, {winning} and half your share of par. "
        "Assisted, just the {playing}.",
        most=MOST_POINTS,
        playing=PLAYING_POINTS,
        winning=WINNING_POINTS,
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


def how_far(cleared: int, peaks: int) -> str:
    cards = len(CLASSIC.places)
    if not peaks:
        return _("{cleared} of {cards}, no peaks", cleared=cleared, cards=cards)
    return ngettext(
        "{cleared} of {cards}, {count} peak",
        "{cleared} of {cards}, {count} peaks",
        peaks,
        cleared=cleared,
        cards=cards,
    )


def share_of_par(share: int | None) -> str | None:
    return None if share is None else _("{share}% of par", share=share)


def record(standing: Standing) -> list[str]:
    """Returns the facts of a row, the weightiest first."""
    match standing.record:
        case Attempt(won=True, score=score, share=share):
            return list(filter(None, (f"🚩 {points(score)}", share_of_par(share))))
        case Attempt(score=score, cleared=cleared, peaks=peaks):
            return [how_far(cleared, peaks), points(score)]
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
            return [points(score), _("{seconds} s left", seconds=seconds)]
        case Climb(stages, stars):
            won = ngettext("{count} stage", "{count} stages", stages)
            return [won, f"🥇 {number(standing.golds)}", f"★ {number(stars)}"]
    return []
