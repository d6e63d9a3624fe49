"""Adds the daily's own lines and buttons to a finished game."""

from datetime import date

from bot.chat.core.feature import Additions, Suggestion
from bot.chat.parts import links
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Block, Row, button
from bot.chat.parts.text import small
from bot.model.games import Origin
from bot.play.context import Caller, Services
from bot.play.core.mode import DEFAULT_MODE, DealRequest
from bot.play.core.view import View
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import PRACTICE
from bot.play.shared import communities
from bot.play.shared.rankings import Period
from bot.words import daily
from bot.words.language import _


def additions(view: View) -> Additions:
    first: Row = []
    if view.one_attempt and view.origin.day:
        first = [
            button(_("Leaderboard"), links.leaderboard_press(Period.TODAY, view.origin.day), BLUE)
        ]
    return Additions(remarks=[daily.guide(view)], first=first)


def practise(day: date | None) -> Button | None:
    wanted = DealRequest(PRACTICE.key, Origin(day=day))
    return links.separate_game(_("Practise this deal"), wanted) if day else None


async def suggest(services: Services, caller: Caller, view: View, manages: bool) -> Suggestion:
    """Any game leads to today's daily while that waits, and a daily leads to a classic game."""
    buttons: Row = []
    if await DAILY.waits_for(services, caller):
        buttons = [links.todays_daily()]
    elif view.origin.day:
        buttons = [links.separate_game(_("Play a classic game"), DealRequest(DEFAULT_MODE))]
    server = caller.server if manages and view.mode == DAILY.key else None
    if server is None or (await communities.settings_of(services, server)).zone:
        return Suggestion(buttons)
    said = _("This server's daily changes at midnight UTC. As you manage it, you can change that.")
    blocks: list[Block] = [small(said), [button(_("Set up this server"), Press("settings"))]]
    return Suggestion(buttons, blocks)
