"""A race's public message, and the private one that becomes a player's board."""

from bot.chat.board.ending import ending
from bot.chat.board.playing import board
from bot.chat.core.request import Chat
from bot.chat.parts.screen import BLUE, GREEN, Row, Screen
from bot.chat.parts.text import dotted, lines, small, timestamp
from bot.chat.versus import rivals
from bot.chat.versus.rivals import PUBLIC, SEAT, control
from bot.model.posts import Post
from bot.model.versus import Phase, Versus
from bot.play.shared import posting
from bot.play.versus import lobby, notices, progress
from bot.play.versus.mode import VERSUS
from bot.words import games, versus
from bot.words.language import _, ngettext, pgettext


async def public_for(chat: Chat, post: Post, at: int) -> Screen:
    return public(await progress.view(chat.services, notices.race_of(post), at), at)


async def seat_for(chat: Chat, post: Post, at: int) -> Screen:
    caller = posting.caller_of(post, at)
    race = await progress.view(chat.services, notices.race_of(post), at)
    if (reply := await lobby.board(chat.services, caller, race)) is None:
        return seat(race, at)
    view = reply.view
    screen = await (ending(chat, caller, view) if view.outcome else board(chat, caller, reply))
    screen.stale_at = seat_stale_at(race)
    return screen


def public(race: Versus, at: int) -> Screen:
    note: str | None = None
    buttons: Row
    if race.phase is Phase.LOBBY:
        closing = _("The lobby closes {when}.", when=timestamp(race.until))
        note = lines(small(versus.rule()), small(closing))
        buttons = [
            control(pgettext("button", "Join"), "join", race, PUBLIC, BLUE),
            control(versus.start_label(race), "start", race, PUBLIC, GREEN),
            control(pgettext("button", "Leave"), "leave", race, PUBLIC),
        ]
    elif race.phase in (Phase.COUNTDOWN, Phase.RACING):
        buttons = [control(_("My board"), "board", race, PUBLIC, BLUE)]
    else:
        buttons = rivals.afterwards(race)
    live = race.phase in (Phase.COUNTDOWN, Phase.RACING)
    text = lines(_heading(race, at), rivals.standings(race), note)
    return Screen(text, buttons, stale_at=at if live else None)


def seat(race: Versus, at: int) -> Screen:
    """A player sees this before the start, or if they never had a board."""
    note, leave = None, control(pgettext("button", "Leave"), "leave", race, SEAT)
    buttons: Row
    if race.phase is Phase.LOBBY:
        buttons = [control(versus.start_label(race), "start", race, SEAT, GREEN), leave]
    elif race.phase is Phase.COUNTDOWN:
        # Not Leave: the board's buttons are about to appear under a waiting thumb.
        buttons = [control(_("My board"), "board", race, SEAT, BLUE)]
    else:
        buttons = rivals.afterwards(race)
    if race.phase in (Phase.LOBBY, Phase.COUNTDOWN):
        note = _("You're in. Keep this message in view: your board will appear here.")
    text = lines(_heading(race, at), rivals.standings(race), note)
    return Screen(text, buttons, private=True, stale_at=seat_stale_at(race))


def seat_stale_at(race: Versus) -> int | None:
    if race.phase is Phase.RACING:
        return race.until + progress.GRACE_MILLISECONDS
    return race.until if race.phase is Phase.COUNTDOWN else None


def _heading(race: Versus, at: int) -> str:
    seconds, clock = race.seconds_left(at), None
    if race.phase is Phase.COUNTDOWN:
        clock = ngettext("Starts in {count} second", "Starts in {count} seconds", seconds)
    elif race.phase is Phase.RACING:
        clock = _("{seconds} s left", seconds=seconds)
    return f"### 🏁 {dotted(games.mode_name(VERSUS.key), clock)}"
