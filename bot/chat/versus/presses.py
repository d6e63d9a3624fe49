"""/versus and its buttons.

The bot cannot send a private message unasked, but it can edit one for a quarter of an hour, also
in a thread or a user install. So Join and Start are answered with a seat, which becomes the board.
"""

import discord

from bot.chat.board.showing import show
from bot.chat.core.languages import for_everyone
from bot.chat.core.request import Request, State
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Screen
from bot.chat.parts.text import timestamp
from bot.chat.versus import screens
from bot.chat.versus.rivals import PUBLIC, SEAT
from bot.model.versus import Phase, Versus
from bot.play.refusals import RefusedError
from bot.play.versus import lobby, notices, progress
from bot.words.language import _
from bot.words.refusals import refusal


async def enter(request: Request, press: Press | None = None) -> None:
    """The first to ask posts the lobby, and the rest join it. Each gets a seat."""
    services, caller = request.services, request.caller
    request.when_late = Request.think
    race = await lobby.enter(services, caller)
    can_post = race.phase is Phase.LOBBY and request.state is State.WAITING
    if can_post and await lobby.claim_post(services, race.id):
        try:
            sent = await request.publish(await _public(request, race))
        except discord.HTTPException:
            await lobby.leave(services, caller, race.id)
            raise
        except RefusedError as refused:  # They can still race the guide.
            await lobby.release_post(services, race.id)
            await request.whisper(refusal(refused, timestamp))
        else:
            await notices.follow(services, caller, race.id, sent)
    await _show_seat(request, race, in_place=False)


async def join(request: Request, press: Press) -> None:
    _answer_late_in_private(request, press)
    await _answer(request, press, await lobby.join(request.services, request.caller, press.subject))


async def start(request: Request, press: Press) -> None:
    _answer_late_in_private(request, press)
    race = await lobby.start(request.services, request.caller, press.subject)
    await _answer(request, press, race)


async def leave(request: Request, press: Press) -> None:
    before = await progress.view(request.services, press.subject, request.caller.at)
    if before.phase in (Phase.OVER, Phase.CALLED_OFF):
        await _answer(request, press, before)
        return
    await lobby.leave(request.services, request.caller, press.subject)
    screen = Screen(_("You are out of this race."))
    if _on_seat(request, press):
        await request.update(screen)
    else:
        await request.send(screen, private=True)


def _on_seat(request: Request, press: Press) -> bool:
    return press.argument == SEAT and request.from_private_message


def _answer_late_in_private(request: Request, press: Press) -> None:
    """A token edits its first reply. Were that the public message, the board would go there."""
    if not _on_seat(request, press):
        request.when_late = Request.think


async def _answer(request: Request, press: Press, race: Versus) -> None:
    if press.argument == PUBLIC and race.phase in (Phase.OVER, Phase.CALLED_OFF):
        # Its last edit has not come yet, or cannot: a user install's token may have expired.
        await request.update(await _public(request, race))
    else:
        await _show_seat(request, race, in_place=_on_seat(request, press))


async def _public(request: Request, race: Versus) -> Screen:
    async with for_everyone(request):
        return screens.public(race, request.caller.at)


async def _show_seat(request: Request, race: Versus, *, in_place: bool) -> None:
    services, caller = request.services, request.caller
    at = max(caller.at, services.clock.now())
    sent = None
    if reply := await lobby.board(services, caller, race):
        await show(request, reply, fresh=not in_place, private=True)
    elif in_place:
        await request.update(screens.seat(race, at))
    else:
        sent = await request.send(screens.seat(race, at), private=True)
    if request.token_edits_public and not sent:
        return  # It was late before its handler ran. My board still brings the board.
    if race.phase in (Phase.LOBBY, Phase.COUNTDOWN, Phase.RACING):
        # A lobby is drawn once more, as it may have been started while this was on its way.
        await notices.follow_seat(services, caller, race.id, screens.seat_stale_at(race) or 0, sent)
