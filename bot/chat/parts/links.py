"""Buttons that lead to a game or a board, and how a request for a deal is written in one."""

from datetime import date

from discord import ButtonStyle

from bot.chat.parts.components import Button
from bot.chat.parts.ids import BadButtonError, Press, as_choice, as_date, as_number
from bot.chat.parts.screen import BLUE, GREY, button
from bot.model.games import Origin
from bot.play.core.listed import read_origin
from bot.play.core.mode import DEFAULT_MODE, DealRequest
from bot.play.core.view import View
from bot.play.shared.rankings import Period
from bot.words.games import deal_number
from bot.words.language import _
from deals import Level

_LEVELS = {level.value: level for level in Level}
_PRIVACY = {"private": True, "public": False}


def write_request(request: DealRequest) -> str:
    level, _number, day, stage = origin = request.origin
    wanted = deal_number(origin) or (level.value if level else "")
    if day or stage:
        wanted = f"daily-{day}" if day else f"stage-{stage}"
    privacy = [word for word, private in _PRIVACY.items() if private is request.private]
    return ",".join([request.mode, wanted, *privacy])


def read_request(press: Press) -> DealRequest:
    parts = press.argument.split(",")
    if len(parts) not in (2, 3):
        raise BadButtonError
    private = as_choice(parts[2], _PRIVACY) if parts[2:] else None
    return DealRequest(parts[0], _read_wanted(parts[1]), private)


def _read_wanted(wanted: str) -> Origin:
    kind, _dash, value = wanted.partition("-")
    if kind == "daily":
        return Origin(day=as_date(value))
    if kind == "stage":
        return Origin(stage=as_number(value))
    return read_origin(None, wanted) if value else Origin(_LEVELS.get(kind))


def next_game(
    label: str, view: View, request: DealRequest, style: ButtonStyle = GREY, *, agreed: bool = False
) -> Button:
    """Turns this board into another game. `agreed`: pressing it gives an unfinished one up."""
    verb = "replace" if agreed else "deal"
    return button(label, Press(verb, view.game, view.revision, write_request(request)), style)


def separate_game(label: str, request: DealRequest) -> Button:
    """Opens a game in a private message, for whoever presses."""
    return button(label, Press("open", argument=write_request(request)), BLUE)


def todays_daily(marker: str = "") -> Button:
    return button(_("Play today's daily"), Press("daily", argument=marker), BLUE)


def leaderboard_press(period: Period, today: date, number: int = 0, caller: int = 0) -> Press:
    """Turns the caller's leaderboard to that page, and opens a private one for anyone else."""
    return Press("ranks", caller, argument=f"{period},{today},{number}")


def own_game(mode: str = DEFAULT_MODE) -> Button:
    return separate_game(_("Play my own game"), DealRequest(mode))
