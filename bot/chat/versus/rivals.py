"""A race's players in words, and its buttons. No card is here."""

from discord import ButtonStyle

from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, GREY, Block, Row, button
from bot.chat.parts.text import dotted, lines, safe_name, small
from bot.model.versus import Phase, Racer, Versus
from bot.play.context import Caller, Services
from bot.play.core.view import View
from bot.play.versus import progress
from bot.words import versus
from bot.words.language import _, listed, number
from bot.words.standings import how_far
from engine import CLASSIC

# A button's argument says which message it is on.
PUBLIC, SEAT = "public", "seat"
_BAR = 14


def control(label: str, verb: str, race: Versus, on: str, style: ButtonStyle = GREY) -> Button:
    return button(label, Press(f"versus-{verb}", race.id, argument=on), style)


def standings(race: Versus) -> str:
    if race.phase is Phase.RACING:
        return lines(*(_progress(race, racer) for racer in race.racers))
    if race.phase is Phase.OVER:
        verdict = versus.verdict([_name(racer) for racer in race.winners])
        return lines(verdict, *(_place(race, racer) for racer in race.racers))
    if race.phase is Phase.CALLED_OFF:
        return versus.called_off(race)
    return "🧗 " + listed([_name(racer) for racer in race.racers])


async def above_board(services: Services, caller: Caller, view: View) -> list[Block]:
    """Says how far each rival has got."""
    race = await progress.view(services, view.contest or 0, caller.at)
    others = (racer for racer in race.racers if racer.player != caller.player)
    return [
        lines(
            *(dotted(_name(each), versus.state(each) or how_far(each.cleared)) for each in others)
        )
    ]


def afterwards(race: Versus) -> Row:
    """Returns the buttons for a player who has nothing left to do in the race."""
    if race.phase is Phase.RACING:
        return [control(_("Standings"), "board", race, SEAT)]
    label = _("Rematch") if race.phase is Phase.OVER else _("New race")
    return [button(label, Press("versus"), BLUE)]


def _name(racer: Racer) -> str:
    return f"**{safe_name(versus.name(racer))}**"


def _progress(race: Versus, racer: Racer) -> str:
    """Two lines, so that a phone wraps neither."""
    cards = len(CLASSIC.places)
    filled = racer.cleared * _BAR // cards
    bar = f"`{'█' * filled}{'░' * (_BAR - filled)}` {number(racer.cleared)}/{number(cards)}"
    return lines(dotted(_name(racer), *versus.facts(race, racer)), bar)


def _place(race: Versus, racer: Racer) -> str:
    first, *rest = versus.facts(race, racer)
    marks = [f"`#{racer.rank}`" if racer.rank else None, "👑" if racer.rank == 1 else None]
    who = " ".join(filter(None, (*marks, _name(racer))))
    return lines(dotted(who, first), small(dotted(*rest)))
