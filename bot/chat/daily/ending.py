"""Adds the daily's own lines and buttons to its board, and to a finished game."""

from datetime import date

from bot.chat.core.feature import Additions, Suggestion
from bot.chat.parts import links
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Block, Row, button
from bot.chat.parts.text import small, time_of_day
from bot.model.games import Origin
from bot.play.context import Caller, Services
from bot.play.core.mode import DEFAULT_MODE, DealRequest
from bot.play.core.view import View
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import PRACTICE, DailyEnding
from bot.play.shared import communities, players
from bot.play.shared.calendar import dates
from bot.play.shared.rankings import Period
from bot.words import daily
from bot.words.language import _
from bot.words.questions import assistance


async def above_board(services: Services, caller: Caller, view: View) -> list[Block]:
    review = None if view.moved else await _last_review(services, caller)
    return [assistance(view) or daily.one_try(), review]


def additions(view: View) -> Additions:
    first: Row = []
    if view.one_attempt and view.origin.day:
        first = [
            button(_("Leaderboard"), links.leaderboard_press(Period.TODAY, view.origin.day), BLUE)
        ]
    ended = view.details(DailyEnding)
    remind: Row = [button(_("Remind me every day"), Press("offer-reminder"))]
    return Additions(
        remarks=[daily.guide(view)],
        honours=daily.earned(view),
        first=first,
        after_review=remind if ended and ended.offers_reminder else (),
    )


async def _last_review(services: Services, caller: Caller) -> Row:
    if (game := await DAILY.last_to_review(services, caller)) is None:
        return []
    label = daily.review_label(game.day, await players.today(services, caller))
    return [button(label, Press("review", game.id))]


def practise(day: date | None) -> Button | None:
    wanted = DealRequest(PRACTICE.key, Origin(day=day))
    return links.separate_game(_("Practise this deal"), wanted) if day else None


async def suggest(services: Services, caller: Caller, view: View, manages: bool) -> Suggestion:
    """Any game leads to today's daily while that waits, and a daily leads to a classic game."""
    buttons: Row = []
    if await DAILY.waits_for(services, caller):
        buttons = [links.todays_daily()]
    elif view.origin.day:
        buttons = [links.separate_game(_("Play another deal"), DealRequest(DEFAULT_MODE))]
    if view.mode == DAILY.key:
        buttons += await _last_review(services, caller)
    server = caller.server if manages and view.mode == DAILY.key else None
    if server is None or (await communities.settings_of(services, server)).zone:
        return Suggestion(buttons)
    midnight = dates.local_hour(dates.local_date(caller.at, None) + dates.DAY, 0, None)
    said = _(
        "This server gets a new daily at {time}. You manage the server, so you can change"
        " that time.",
        time=time_of_day(midnight),
    )
    blocks: list[Block] = [small(said), [button(_("Set up this server"), Press("settings"))]]
    return Suggestion(buttons, blocks)
