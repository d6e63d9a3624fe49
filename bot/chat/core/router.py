"""Sends every press, on a message of any age, to the handler of its verb."""

from bot.chat.core.request import Request
from bot.chat.parts.ids import BadButtonError, Press, as_choice
from bot.play.core import loading
from bot.play.core.mode import DEFAULT_MODE
from bot.words.language import _


async def route(request: Request) -> None:
    data, subject = dict(request.interaction.data or {}), 0
    values = data.get("values")
    picked = tuple(map(str, values)) if isinstance(values, list) else ()
    try:
        press = Press.read(str(data.get("custom_id")), picked)
        subject = press.subject
        await as_choice(press.verb, request.chat.features.presses)(request, press)
    except BadButtonError:
        await _say_out_of_date(request, subject)


async def _say_out_of_date(request: Request, subject: int) -> None:
    """This is the one answer to any button that an earlier version posted and this one lacks."""
    features = request.chat.features
    mode = await loading.mode_of(request.services, request.caller, subject) or DEFAULT_MODE
    command = features.mode(mode).command or features.mode(DEFAULT_MODE).command
    await request.whisper(
        _("This message is out of date. `{command}` brings your game back.", command=command),
        features.invitation(mode),
    )
