"""A deal posted for others to play, with the standings of their first attempts."""

import discord

from bot.chat.board.controls import control
from bot.chat.board.starting import show_or_ask
from bot.chat.core import languages
from bot.chat.core.feature import Additions, Feature, PostType
from bot.chat.core.request import Chat, Request
from bot.chat.parts import links, standings
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import BLUE, RED, Screen, button
from bot.chat.parts.text import dotted, lines, safe_name, small, timestamp
from bot.model.posts import Post, PostKind, Sent
from bot.play.challenges import contest
from bot.play.challenges.contest import ChallengeView, EarlierAttempt
from bot.play.classic import Classic
from bot.play.core.view import View
from bot.play.refusals import Code, RefusedError
from bot.words import games
from bot.words.language import _, listed


async def post(request: Request, press: Press) -> None:
    services, caller = request.services, request.caller
    confirmed = press.confirmed
    issued = await contest.issue(services, caller, press.subject, confirmed=confirmed)
    if isinstance(issued, EarlierAttempt):
        await request.whisper(
            _(
                "You have played this deal before. A challenge ranks first attempts, so it would "
                "show your first score: **{score}**.",
                score=issued.score,
            ),
            button(_("Post it anyway"), press.agreeing(), RED),
        )
        return
    viewer = None if issued.new else caller.player
    view = await contest.view(services, issued.challenge, caller.at, caller.server, viewer=viewer)
    async with languages.for_everyone(request, issued.new):
        screen = _screen(view)
    if not issued.new:
        await request.send(screen, private=True)
        return
    try:
        sent = await request.publish(screen)
    except (discord.HTTPException, RefusedError):
        await contest.withdraw(services, issued.challenge)
        raise
    await contest.follow(services, caller, issued.challenge, sent)


async def accept(request: Request, press: Press) -> None:
    reply = await contest.accept(request.services, request.caller, press.subject)
    await _redraw(request, press.subject, 0)  # The first answer, so that its token can edit it.
    await show_or_ask(request, reply, fresh=True, private=True)


async def enter(request: Request, press: Press) -> None:
    """Accepts a challenge from a message that is not the challenge's own."""
    reply = await contest.accept(request.services, request.caller, press.subject)
    await show_or_ask(request, reply, fresh=True, private=True)
    await request.chat.deliver_posts(request.caller.server or 0)


async def refresh(request: Request, press: Press) -> None:
    await _redraw(request, press.subject, as_number(press.argument))


async def screen_for(chat: Chat, post: Post, at: int) -> Screen:
    return _screen(await contest.view(chat.services, int(post.subject), at, post.server))


async def _redraw(request: Request, challenge: int, number: int) -> None:
    services, caller = request.services, request.caller
    async with languages.for_everyone(request, not request.from_private_message):
        screen = _screen(await contest.view(services, challenge, caller.at, caller.server, number))
    await request.update(screen)
    if request.message_id and not (request.from_private_message or request.hidden):
        await contest.follow(services, caller, challenge, Sent(request.message_id, private=False))


def _screen(challenge: ChallengeView) -> Screen:

    def press_for(number: int) -> Press:
        return Press("standings", challenge.id, argument=str(number))

    if challenge.closed:
        rule = _("This challenge has closed. Its deal can still be played, unranked.")
    else:
        rule = _(
            "You play in private, and your first attempt at the deal is the one that counts. "
            "It closes {when}.",
            when=timestamp(challenge.closes_at),
        )
    return Screen(
        lines(
            f"### ⛏️ {dotted(_('Challenge'), games.title(Classic.key, challenge.origin))}",
            _lead(challenge),
        ),
        lines(
            standings.rows(challenge.page) or _("Nobody is on this leaderboard yet."), small(rule)
        ),
        standings.pager(challenge.page, press_for),
        [
            button(_("Play this deal"), Press("accept", challenge.id), BLUE),
            button(_("Standings"), press_for(0)),
        ],
    )


def _lead(challenge: ChallengeView) -> str | None:
    if challenge.winners:
        names = listed([f"**{safe_name(winner.name)}**" for winner in challenge.winners])
        if len(challenge.winners) == 1:
            return _("🏆 {name} wins.", name=names)
        return _("🏆 {names} share the win.", names=names)
    if challenge.setter and not challenge.closed:
        return _("**{name}** challenges you to this deal.", name=safe_name(challenge.setter))
    return None


def additions(view: View) -> Additions:
    """A finished classic game can be posted as a challenge, unless it was played in one."""
    if not (view.outcome and view.moved):
        return Additions()
    label = _("Standings") if view.outcome.extras.standings else _("Challenge friends")
    return Additions(last=[control(view, label, "challenge")])


FEATURE = Feature(
    presses={"challenge": post, "accept": accept, "enter": enter, "standings": refresh},
    posts={PostKind.CHALLENGE: PostType(screen_for)},
    ways_out={Code.NO_SUCH_CHALLENGE: lambda values: links.own_game()},
)
