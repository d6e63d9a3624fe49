"""Has a tournament's public messages: its announcement, its standings and its podium."""

from dataclasses import replace

from bot.chat.core.request import Chat
from bot.chat.parts import standings
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Screen, button
from bot.chat.parts.text import dotted, lines, safe_name, small, timestamp
from bot.model.posts import Post
from bot.model.tournaments import Phase
from bot.play.shared import posting
from bot.play.tournaments import overview
from bot.play.tournaments.overview import TournamentView
from bot.words import tournaments as words
from bot.words.language import _, ngettext
from bot.words.questions import called_off

PODIUM_PLACES = 3


async def announcement_for(chat: Chat, post: Post, at: int) -> Screen:
    view = await overview.view(chat.services, post.server, int(post.subject), at)
    mine = Press("tournament", view.tournament.id, argument=posting.marker(post))
    rule = words.rule(view.phase) if view.phase is Phase.COMING else None
    return Screen(lines(heading(view), small(rule)), [button(_("Open"), mine)])


async def standings_for(chat: Chat, post: Post, at: int) -> Screen:
    view = await overview.view(chat.services, post.server, int(post.subject), at)
    tournament, page = view.tournament, view.page
    others = page.players - len(page.standings)
    play = button(_("Play"), Press("tournament-play", tournament.id), BLUE)
    mine = Press("tournament", tournament.id, argument=posting.marker(post))
    return Screen(
        heading(view),
        standings_text(view, small(_("and {others} more", others=others)) if others else None),
        [*([play] if view.phase is Phase.RUNNING else []), button(_("Standings"), mine)],
    )


async def podium_for(chat: Chat, post: Post, at: int) -> Screen:
    view = await overview.view(chat.services, post.server, int(post.subject), at)
    tournament, page = view.tournament, view.page
    top = [each for each in page.standings if (each.rank or 0) <= PODIUM_PLACES]
    climbers = ngettext("{count} player", "{count} players", page.players)
    mine = Press("tournament", tournament.id, argument=posting.marker(post))
    return Screen(
        lines(f"### {dotted(_('Podium'), safe_name(tournament.name))}", _verdict(view)),
        lines(
            standings.rows(replace(page, standings=top)),
            _prize(view),
            small(dotted(climbers, words.rule(view.phase))),
        ),
        [button(_("Standings"), mine)],
    )


async def cancelled_for(chat: Chat, post: Post, at: int) -> Screen:
    """Returns the direct message to a player who was in the middle of one of its deals."""
    game = int(post.subject)
    name = safe_name((await overview.of_game(chat.services, game)).name)
    resume = Press("resume", game, argument=posting.marker(post))
    return Screen(lines(f"### 🏆 {name}", called_off()), [button(_("Back to it"), resume, BLUE)])


def heading(view: TournamentView) -> str:
    tournament = view.tournament
    return lines(
        f"### 🏆 {safe_name(tournament.name)}",
        words.terms(tournament),
        words.status(tournament, view.phase, timestamp),
        f"<t:{tournament.starts_at // 1000}:f> → <t:{tournament.ends_at // 1000}:f>"
        if view.phase is Phase.COMING
        else None,
        _prize(view),
        _verdict(view),
    )


def standings_text(view: TournamentView, more: str | None = None) -> str | None:
    if view.phase is Phase.CANCELLED:
        return None
    nobody = _("Nobody is on this leaderboard yet.") if view.phase is Phase.RUNNING else None
    return lines(standings.rows(view.page) or nobody, more, small(words.rule(view.phase)))


def _verdict(view: TournamentView) -> str | None:
    return words.verdict(view, lambda name: f"**{safe_name(name)}**")


def _prize(view: TournamentView) -> str | None:
    role = view.tournament.role
    at_stake = view.winners or not view.tournament.closed
    return _("The winner gets {role}.", role=f"<@&{role}>") if role and at_stake else None
