"""A server's tournaments as a player meets them: the list, one's standings, and its deals."""

from bot.chat.core.request import Request
from bot.chat.game.showing import show
from bot.chat.parts import standings
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import BLUE, Row, Screen, button, menu
from bot.chat.parts.text import dotted, lines, safe_name, small, timestamp
from bot.chat.posts.tournament import heading, table
from bot.play.calendar import dates
from bot.play.contests import tournaments
from bot.play.contests.tournaments import TournamentView
from bot.play.people import players
from bot.words import tournaments as words
from bot.words.games import points
from bot.words.language import _, spoken


async def open_list(request: Request, press: Press | None = None) -> None:
    await request.update(await _list(request))


async def open_one(request: Request, press: Press) -> None:
    """From the list's menu, from a post, or from a finished board, which it leaves alone."""
    if press.values:
        await request.update(await panel(request, as_number(press.picked)))
    else:
        await request.send(await panel(request, press.subject), private=True)


async def turn(request: Request, press: Press) -> None:
    await request.update(await panel(request, press.subject, as_number(press.argument)))


async def play(request: Request, press: Press) -> None:
    reply, number, deals = await tournaments.play(request.services, request.caller, press.subject)
    note = None if reply.view.called_off else words.which_deal(number, deals)
    await show(request, reply, fresh=True, private=True, note=note)


async def panel(request: Request, tournament: int, number: int = 0, *notes: str) -> Screen:
    caller = request.caller
    view = await tournaments.view(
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
        table(view),
        standings.pager(
            view.page, lambda page: Press("tournament-page", tournament, argument=str(page))
        ),
        _own_games(view),
        row,
        private=True,
    )


def _own_games(view: TournamentView) -> Row:
    options = [
        (
            str(result.game),
            dotted(words.which_deal(number, view.tournament.deals), points(result.score)),
        )
        for number, result in view.finished.items()
    ]
    return menu(_("Your games"), Press("finished"), options) if options else []


async def _list(request: Request) -> Screen:
    found = await tournaments.listed(request.services, request.caller)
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
