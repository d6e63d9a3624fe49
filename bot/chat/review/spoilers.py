"""Asks an onlooker before showing them the deck of a deal that they could still play fresh."""

from bot.chat.core.feature import Handler
from bot.chat.core.request import Request
from bot.chat.parts import links
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, button
from bot.play.classic import Classic
from bot.play.core.mode import DealRequest
from bot.play.review import watching
from bot.words import review
from bot.words.language import _


def asking_first(handle: Handler) -> Handler:
    async def ask(request: Request, press: Press) -> None:
        if press.confirmed:
            await watching.agree(request.services, request.caller, press.subject)
        try:
            await handle(request, press)
            return
        except watching.SpoilerError as error:
            spoiler = error.spoiler
        label = _("Play it first")
        await request.whisper(
            review.spoiler(spoiler.origin),
            button(label, Press("enter", spoiler.challenge), BLUE)
            if spoiler.challenge
            else links.separate_game(label, DealRequest(Classic.key, spoiler.origin)),
            button(_("Show me anyway"), press.agreeing()),
        )

    return ask
