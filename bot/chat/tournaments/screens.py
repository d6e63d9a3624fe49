"""A server's tournaments as a player meets them: the list, one's standings, and its deals."""

from bot.chat.board.showing import show
from bot.chat.core.feature import Additions
from bot.chat.core.request import Request
from bot.chat.parts import standings
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import BLUE, Row, Screen, button, menu
from bot.chat.parts.text import dotted, lines, safe_name, small, timestamp
from bot.chat.tournaments.posts import heading, standings_text
from bot.model.tournaments import Progress
from bot.play.core.view import View
from bot.play.shared import players
from bot.play.shared.calendar import dates
from bot.play.tournaments import overview
from bot.play.tournaments.overview import TournamentView
from bot.words import games
from bot.words import tournaments as words
from bot.words.language import _, spoken


async def open_list(request: Request, press: Press | None = None) -> None:
    await request.update(await _list(request))


async def open_one(request: Request, press: Press) -> None:
    """The press comes from the list, a post or a finished board. A board is left alone."""
    if press.values:
        await request.update(await panel(request, as_number(press.picked)))
    else:
        await request.send(await panel(request, press.subject), private=True)


async def turn(request: Request, press: Press) -> None:
    await request.update(await panel(request, press.subject, as_number(press.argument)))


async def play(request: Request, press: Press) -> None:
    reply, number, deals = await overview.play(request.services, request.caller, press.subject)
    note = None if reply.view.called_off else words.which_deal(number, deals)
    await show(request, reply, fresh=True, private=True, note=note)


async def panel(request: Request, tournament: int, number: int = 0, *notes: str) -> Screen:
    caller = request.caller
    view = await overview.view(
        request.services, caller.server, tournament, caller.at, number, caller.player
    )
    deals = view.tournament.deals
    row: Row = []
    if view.next_deal:
        label = words.play_label(view.next_deal, deals)
        row.append(button(label, Press("tournament-play", tournament), BLUE))
    row.append(button(_("Tournaments"), Press("tournaments")))
    if request.from_organiser and not view.tournament.closed:
        row.append(button(_("Cancel it…"), Press("tournament-cancel", tournament)))
    return Screen(
        heading(view),
        lines(*notes),
        standings_text(view),
        standings.pager(
            view.page, lambda page: Press("tournament-page", tournament, argument=str(page))
        ),
        _own_games(view),
        row,
        private=True,
    )


def invitation() -> Button:
    return button(_("Tournaments"), Press("tournaments"), BLUE)


def additions(view: View) -> Additions:
    if (progress := view.details(Progress)) is None:
        return Additions()
    row: Row = [button(_("Standings"), Press("tournament", progress.tournament.id))]
    if progress.has_next:
        row.insert(
            0, button(_("Next deal"), Press("tournament-play", progress.tournament.id), BLUE)
        )
    return Additions(remarks=[words.earned(progress)], first=row)


def _own_games(view: TournamentView) -> Row:
    options = [
        (
            str(result.game),
            dotted(words.which_deal(number, view.tournament.deals), games.score(result.score)),
        )
        for number, result in view.finished.items()
    ]
    return menu(_("Your games"), Press("finished"), options) if options else []


async def _list(request: Request) -> Screen:
    found = await overview.listed(request.services, request.caller)
    how = _("To hold one, give `/tournament` a name.") if request.from_organiser else None
    if not found:
        return Screen(lines(_("This server has no tournaments."), small(how)), private=True)
    at = request.caller.at
    entries = (
        lines(
            f"**{safe_name(each.name)}**",
            small(dotted(words.status(each, each.phase_at(at), timestamp), words.terms(each))),
        )
        for each in found
    )
    zone = await players.zone_for(request.services, request.caller)
    options = (
        (str(each.id), dotted(each.name, spoken(dates.local_date(each.starts_at, zone))))
        for each in found
    )
    return Screen(
        lines(f"### 🏆 {_('Tournaments')}", *entries),
        menu(_("Open a tournament"), Press("tournament"), options),
        small(how),
        private=True,
    )
