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
from bot.words.games import points
from bot.words.language import _, ngettext
from bot.words.standings import how_far, share_of_par, voided
from engine.scoring import GOLD_CHAIN

# One square for each chain, hotter as it is longer: the shortest length of each colour.
HEAT = {GOLD_CHAIN: "🟥", 6: "🟧", 3: "🟨", 1: "⬜"}


def strip(chains: tuple[int, ...]) -> str:
    return "".join(next(HEAT[least] for least in HEAT if length >= least) for length in chains)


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
    outcome = _("Summit!") if result.won else how_far(result.cleared, result.peaks)
    return Screen(
        lines(
            heading(view, caller.name),
            dotted(
                f"**{outcome}**",
                points(result.score),
                share_of_par(result.share),
                medal_name(result.medal),
            ),
            strip(view.table.chains) + "🚩" * result.peaks,
            dotted(
                _("Assisted, not ranked") if result.assisted else None,
                ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", streak)
                if streak
                else None,
            ),
            small(_("Next daily {when}", when=timestamp(next_daily))),
        ),
        buttons,
    )
