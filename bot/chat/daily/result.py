"""The spoiler-free result that a finished daily puts in the channel.

It gives no rank, which the next player to finish could make untrue.
"""

from bot.chat.board.playing import heading
from bot.chat.core.request import Chat
from bot.chat.parts import links
from bot.chat.parts.screen import Row, Screen, button
from bot.chat.parts.text import dotted, lines, medal_name, small, timestamp
from bot.model.posts import Post
from bot.play.core.submit import look
from bot.play.shared import players, posting, rankings
from bot.play.shared.calendar import dates
from bot.play.shared.rankings import Period
from bot.words import daily, games
from bot.words.language import _, pgettext
from bot.words.standings import how_far, voided
from engine.scoring import GOLD_CHAIN

# Each chain gets a square, which is hotter the longer it is. These are the shortest of each colour.
_HEAT = {GOLD_CHAIN: "🟥", 6: "🟧", 3: "🟨", 1: "⬜"}


def strip(chains: tuple[int, ...]) -> str:
    return "".join(next(_HEAT[least] for least in _HEAT if length >= least) for length in chains)


def _key() -> str:
    squares = ", ".join(f"{_HEAT[least]} {least}+" for least in sorted(_HEAT))
    return _("Each square is a chain, by its number of cards: {squares}", squares=squares)


async def screen_for(chat: Chat, post: Post, at: int) -> Screen:
    services = chat.services
    caller = posting.caller_of(post, at)
    view = (await look(services, caller, int(post.subject))).view
    assert view.outcome is not None and view.origin.day is not None
    result = view.outcome.result
    buttons: Row = [links.todays_daily(posting.marker(post))]
    if caller.server:
        buttons.append(
            button(_("Leaderboard"), links.leaderboard_press(Period.TODAY, view.origin.day))
        )
    if view.outcome.extras.voided:
        return Screen(lines(heading(view, caller.name), voided()), buttons)
    at = result.settled_at  # So that restoring a voided result gives the same message back.
    streak = await rankings.streak(services, caller.player, at)
    zone = await players.zone_for(services, caller)
    next_daily = dates.local_hour(dates.local_date(at, zone) + dates.DAY, 0, zone)
    outcome = pgettext("in the calendar", "Won") if result.won else how_far(result.cleared)
    return Screen(
        lines(
            heading(view, caller.name),
            dotted(f"**{outcome}**", games.score(result.score), medal_name(result.medal)),
            strip(view.table.chains),
            small(_key()) if view.table.chains else None,
            dotted(_("With help, not ranked") if result.assisted else None, daily.streak(streak)),
            small(_("Next daily {when}", when=timestamp(next_daily))),
        ),
        buttons,
    )
