"""/preferences"""

from bot.chat.core.request import Request
from bot.chat.parts.ids import BadButtonError, Press, as_choice
from bot.chat.parts.language_menu import language_menu, picked_language
from bot.chat.parts.screen import BLUE, GREY, Block, Screen, button
from bot.chat.reminders import preference
from bot.play import reminders
from bot.play.shared import languages, players
from bot.play.shared.calendar import zones
from bot.words.catalogues import language_for
from bot.words.language import N_, _, speaking

_HOURS = {str(hour): hour for hour in (None, *reminders.HOURS)}
# By field of `Player`.
_SWITCHES = {
    "private": (N_("Private games"), N_("When on, only you see your new games.")),
    "compass": (N_("Altimeter Compass"), N_("Marks every card that fits.")),
    "four_colour": (N_("Four-colour pack"), N_("Gives every suit a colour of its own.")),
    "text_board": (
        N_("Text board"),
        N_("Words and no pictures: for a screen reader or a slow connection."),
    ),
    "motion": (N_("Motion"), N_("A short animation when you win.")),
}


async def command(request: Request) -> None:
    await request.send(await _screen(request), private=True)


async def switch(request: Request, press: Press) -> None:
    name, value = press.parts(2)
    as_choice(name, _SWITCHES)
    on = as_choice(value, {"0": False, "1": True})
    await players.prefer(request.services, request.caller, **{name: on})
    await request.update(await _screen(request))


async def pick_language(request: Request, press: Press) -> None:
    services, caller, code = request.services, request.caller, picked_language(press)
    await languages.choose(services, caller, code)
    with speaking(language_for(code, caller.locale)):
        await request.update(await _screen(request))


async def pick_hour(request: Request, press: Press) -> None:
    await reminders.choose(request.services, request.caller, as_choice(press.picked, _HOURS))
    await request.update(await _screen(request))


async def pick_zone(request: Request, press: Press) -> None:
    services, caller = request.services, request.caller
    if (zone := zones.find(press.picked).zone) is None:
        raise BadButtonError
    hour = (await reminders.of_player(services, caller.player)).hour
    await reminders.choose(services, caller, hour, zone)
    await request.update(await _screen(request))


async def _screen(request: Request) -> Screen:
    player = await players.look_up(request.services, request.caller.player)
    blocks: list[Block] = [f"### {_('Your preferences')}"]
    for field, (name, meaning) in _SWITCHES.items():
        on = getattr(player, field)
        label = _("{name}: on", name=_(name)) if on else _("{name}: off", name=_(name))
        press = Press("prefer", argument=f"{field},{int(not on)}")
        blocks += [f"**{_(name)}** · {_(meaning)}", [button(label, press, BLUE if on else GREY)]]
    blocks += preference(await reminders.of_player(request.services, player.id), request.caller.at)
    return Screen(*blocks, language_menu(Press("language"), player.language))
