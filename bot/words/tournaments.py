"""What is said of a tournament. Two asterisks mark what a front end may stress."""

from collections.abc import Callable

from bot.model.tournaments import Phase, Progress, Tournament
from bot.play.tournaments.overview import TournamentView
from bot.words.games import LEVELS
from bot.words.language import _, listed, ngettext
from bot.words.standings import about_points


def terms(tournament: Tournament) -> str:
    deals = ngettext("{count} deal", "{count} deals", tournament.deals)
    weekly = _("Every week") if tournament.weekly else None
    return " · ".join(filter(None, (deals, _(LEVELS[tournament.level]), weekly)))


def status(tournament: Tournament, phase: Phase, moment: Callable[[int], str]) -> str:
    """`moment` writes a time, such as "in 5 hours", in the front end's own way."""
    match phase:
        case Phase.COMING:
            return _("Starts {when}", when=moment(tournament.starts_at))
        case Phase.RUNNING:
            return _("Ends {when}", when=moment(tournament.ends_at))
        case Phase.ENDED:
            return _("Ended {when}", when=moment(tournament.ends_at))
        case Phase.CANCELLED:
            return _("Cancelled")


def rule(phase: Phase) -> str | None:
    if phase is Phase.CANCELLED:
        return None
    if phase is Phase.ENDED:
        return _("Reviews are now open in full.")
    return f"{_('You get one private try at each deal, and the most points win.')} {about_points()}"


def verdict(view: TournamentView, written: Callable[[str], str]) -> str | None:
    """Says who has won. `written` makes a name safe."""
    if not view.winners:
        return None
    names = [written(winner.name) for winner in view.winners]
    if others := view.winner_count - len(names):
        names.append(_("{others} more", others=others))
    return ngettext(
        "🏆 {names} wins.", "🏆 {names} share the win.", view.winner_count, names=listed(names)
    )


def which_deal(number: int, deals: int) -> str:
    return _("Deal {number} of {deals}", number=number, deals=deals)


def play_label(number: int, deals: int) -> str:
    return _("Play deal {number} of {deals}", number=number, deals=deals)


def earned(progress: Progress) -> str:
    points = ngettext("{count} point", "{count} points", progress.points)
    return f"{which_deal(progress.number, progress.tournament.deals)} · **{points}**"
