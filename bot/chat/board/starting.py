"""The commands and buttons that deal a game."""

from discord.app_commands import Choice

from bot.chat.board import questions
from bot.chat.board.showing import show
from bot.chat.core.request import Request
from bot.chat.parts import links
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Screen
from bot.play.core import dealing
from bot.play.core.dealing import Source
from bot.play.core.listed import read_origin
from bot.play.core.mode import DealRequest
from bot.play.core.view import Reply
from bot.words import games
from bot.words.language import _
from deals import Level

LEVELS = [Choice(name=name, value=level.value) for level, name in games.LEVEL_CHOICES.items()]


async def listed(
    request: Request, mode: str, level: str | None, deal: str | None, private: bool | None
) -> None:
    origin = read_origin(Level(level) if level else None, deal)
    await start(request, DealRequest(mode, origin, private, changes_privacy=True))


async def start(request: Request, wanted: DealRequest, *, note: str | None = None) -> None:
    """Deal, or bring back, as a new message."""
    reply = await dealing.deal(request.services, request.caller, wanted)
    await show_or_ask(request, reply, fresh=True, private=bool(wanted.private), note=note)


async def show_or_ask(
    request: Request, reply: Reply, *, fresh: bool, private: bool = False, note: str | None = None
) -> None:
    if reply.question and isinstance(reply.question.about, DealRequest):
        await request.send(questions.replacing(reply.view, reply.question.about), private=True)
    else:
        await show(request, reply, fresh=fresh, private=private, note=note)


async def open_own(request: Request, press: Press) -> None:
    await start(request, links.read_request(press)._replace(private=True))


async def deal_next(request: Request, press: Press) -> None:
    """The press comes from a board, or answers a question about an unfinished game."""
    wanted = links.read_request(press)
    if wanted.private is None and request.from_private_message:
        wanted = wanted._replace(private=True)
    source = Source(press.subject, press.revision, confirmed=press.verb == "replace")
    async with request.edits.turn():
        reply = await dealing.deal(request.services, request.caller, wanted, source)
        if reply.view.game == source.game:
            await show(request, reply)
        else:
            # A public game was asked for, and only the question about it was private.
            fresh = wanted.private is False and request.from_private_message
            if fresh and not reply.question:
                await request.update(Screen(_("You gave that game up. Your new one follows.")))
            await show_or_ask(request, reply, fresh=fresh)
