"""The wording of the morning recap and of the day's standings message."""

from datetime import date

from bot.chat.core.request import Chat
from bot.chat.parts import links, standings
from bot.chat.parts.screen import Screen, button
from bot.chat.parts.text import dotted, lines, safe_name, small
from bot.model.posts import Post, PostKind
from bot.model.servers import SeasonLength
from bot.play.daily import champions, recaps
from bot.play.shared import posting
from bot.play.shared.rankings import Period
from bot.words.language import _, listed, ngettext

_MOST_CHAMPIONS_NAMED = 5


async def screen_for(chat: Chat, post: Post, at: int) -> Screen:
    services = chat.services
    day, page, turnout, par, streak = await recaps.summary(
        services, post.server, date.fromisoformat(post.subject)
    )
    if post.kind is PostKind.STANDINGS:
        heading = _("Daily standings · {date}", date=day)
    elif turnout.climbing:
        heading = _("Morning results · {date} (so far)", date=day)
    else:
        heading = _("Morning results · {date}", date=day)
    role = await recaps.role_to_mention(services, post)
    is_recap = post.kind is PostKind.RECAP
    titles = await champions.named_in_recap(services, post.server, day) if is_recap else []
    others = page.players - len(page.standings)
    return Screen(
        lines(
            f"### 🏔️ {heading}",
            f"<@&{role}>" if role else None,
            dotted(
                _("**{won} of {players}** won", won=turnout.won, players=page.players),
                _("{players} still playing", players=turnout.climbing)
                if turnout.climbing
                else None,
                _("Best possible: {score}", score=par) if par else None,
            ),
            ngettext(
                "🔥 Server streak: **{count} day**", "🔥 Server streak: **{count} days**", streak
            )
            if streak
            else None,
        ),
        lines(*map(_title, titles)),
        lines(
            standings.rows(page), small(_("and {others} more", others=others)) if others else None
        ),
        [
            links.todays_daily(posting.marker(post)),
            button(_("Leaderboard"), links.leaderboard_press(Period.TODAY, day)),
        ],
        pings=role,
    )


def _title(title: champions.Title) -> str:
    season, winners = title
    names = [f"**{safe_name(each.name)}**" for each in winners[:_MOST_CHAMPIONS_NAMED]]
    if others := len(winners) - len(names):
        names.append(_("{others} more", others=others))
    if season.length is SeasonLength.WEEK:
        named = ngettext(
            "🏆 Champion of the week to {date}: {names}",
            "🏆 Champions of the week to {date}: {names}",
            len(winners),
            date=season.last_day,
            names=listed(names),
        )
    else:
        named = ngettext(
            "🏆 Champion of the month to {date}: {names}",
            "🏆 Champions of the month to {date}: {names}",
            len(winners),
            date=season.last_day,
            names=listed(names),
        )
    return dotted(named, ngettext("{count} point", "{count} points", winners[0].points))
