"""Presses on a board, whatever the mode."""

from functools import partial

from bot.chat.board.controls import VERBS
from bot.chat.board.showing import celebrate, show
from bot.chat.core.feature import Handler
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press, as_choice, as_number
from bot.play.core import loading
from bot.play.core.submit import submit
from bot.play.core.view import Command, Verb


async def _submit(request: Request, press: Press, command: Command) -> None:
    async with request.edits.turn():
        reply = await submit(
            request.services, request.caller, press.subject, press.revision, command
        )
        await show(request, reply)
    await celebrate(request, reply)


async def _act(verb: Verb, request: Request, press: Press) -> None:
    place = as_number(press.argument) if verb is Verb.PLAY else 0
    # "finish" is offered only with no move left, or as the answer to the question of "end".
    confirmed = press.confirmed or verb is Verb.FINISH
    await _submit(request, press, Command(verb, place, confirmed))


async def _end(request: Request, press: Press) -> None:
    await _submit(request, press, Command(Verb.FINISH))


async def _after_ending(request: Request, press: Press) -> None:
    """The argument is the id of a button on a game's result."""
    await loading.refuse_second_tap(request.services, request.caller, press.subject)
    meant = Press.read(press.argument, ())
    await as_choice(meant.verb, request.chat.features.presses)(request, meant)


async def pick_from_menu(request: Request, press: Press) -> None:
    """Each option of a board's menu is `verb` or `verb-argument`, and acts as that button."""
    verb, _, argument = press.picked.partition("-")
    chosen = Press(verb, press.subject, press.revision, argument)
    if verb not in HANDLERS:
        await _act(Verb.LOOK, request, chosen)  # This clears the menu.
    await as_choice(verb, request.chat.features.presses)(request, chosen)


HANDLERS: dict[str, Handler] = {
    **{name: partial(_act, verb) for verb, name in VERBS.items()},
    "resume": partial(_act, Verb.LOOK),
    "end": _end,
    "after": _after_ending,
}
