"""What chat and the table say of a live race."""

from bot.model.games import Ending
from bot.model.versus import Phase, Racer, Versus
from bot.play.versus import lobby, progress
from bot.words import games
from bot.words.games import HEADLINES
from bot.words.language import _, listed, ngettext, pgettext
from bot.words.standings import how_far


def rule() -> str:
    # Translators: {most} is 8, and {seconds} is 90.
    return _(
        "Up to {most} players, one secret deal, {seconds} seconds. "
        "Wins rank above losses, then by score.",
        most=lobby.MOST_PLAYERS,
        seconds=progress.SECONDS,
    )


def name(racer: Racer) -> str:
    return _("The computer") if racer.player is None else racer.name


def start_label(race: Versus) -> str:
    return _("Race the computer") if len(race.racers) == 1 else pgettext("button", "Start")


def called_off(race: Versus) -> str:
    return _("Nobody started this race.") if race.racers else _("Everyone left this race.")


def verdict(winners: list[str]) -> str:
    if not winners:
        return _("Nobody cleared a card, so nobody wins.")
    return ngettext(
        "🏆 {names} wins.", "🏆 {names} share the win.", len(winners), names=listed(winners)
    )


def state(racer: Racer) -> str | None:
    """Says how their game ended, if it has."""
    if racer.ending is Ending.WON:
        return _("Won in {seconds} s", seconds=racer.seconds)
    if racer.ending is Ending.GAVE_UP:
        return _("Gave up")
    return _(HEADLINES[racer.ending]) if racer.ending else None


def facts(race: Versus, racer: Racer) -> list[str]:
    """Lists the weightiest first."""
    if race.phase is not Phase.OVER:
        return list(filter(None, (games.score(racer.score), state(racer))))
    if not racer.moved:
        return [_("No move made")]
    reached = state(racer) if racer.ending is Ending.WON else how_far(racer.cleared)
    how = _("tapped at the table") if racer.tapped else _("pressed in chat")
    return list(filter(None, (games.score(racer.score), reached, how if racer.player else None)))
