"""Posts a puzzle for the channel to try in private, and counts who has solved it."""

import discord

from bot.art.scenes import Look
from bot.chat.core import languages
from bot.chat.core.request import Chat, Request
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Screen, button
from bot.chat.parts.text import lines, safe_name, small
from bot.chat.puzzles import board
from bot.model.posts import Post, PostKind, Problem, Sent
from bot.play.context import Services
from bot.play.puzzles import opening, sharing
from bot.play.puzzles.sharing import Shared
from bot.play.refusals import RefusedError
from bot.words import puzzles
from bot.words.language import _, listed, ngettext

_MOST_NAMES = 10


async def share(request: Request, press: Press) -> None:
    services, caller = request.services, request.caller
    number = await sharing.share(services, caller, press.subject)
    try:
        sent = await request.publish(await _for_everyone(request, number))
    except (discord.HTTPException, RefusedError):
        await sharing.withdraw(services, caller.server or 0, number)
        raise
    await sharing.follow(services, caller, number, sent)


async def try_it(request: Request, press: Press) -> None:
    services, caller, number = request.services, request.caller, press.subject
    reply = await opening.shared(services, caller, number)
    if request.message_id and not request.hidden:
        # This is the first answer, so that its token can edit the post.
        await request.update(await _for_everyone(request, number))
        await sharing.follow(services, caller, number, Sent(request.message_id, private=False))
    await request.send(board.screen(reply), private=True)


async def screen_for(chat: Chat, post: Post, at: int) -> Screen:
    return _screen(await sharing.view(chat.services, post.server, int(post.subject)))


async def given_up(services: Services, post: Post, problem: Problem | None) -> None:
    await sharing.withdraw(services, post.server, int(post.subject))


async def _for_everyone(request: Request, number: int) -> Screen:
    shared = await sharing.view(request.services, request.caller.server or 0, number)
    async with languages.for_everyone(request):
        return _screen(shared)


def _screen(shared: Shared) -> Screen:
    marker = f"{PostKind.PUZZLE}-{shared.number}"
    return Screen(
        f"### 🧩 {puzzles.title(shared.number)}",
        board.figure(shared.start, shared.number, Look()),
        lines(
            _(puzzles.RULE),
            _count(shared),
            small(_("You try it in private, and your rating does not change.")),
        ),
        [button(_("Try this puzzle"), Press("try-puzzle", shared.number, argument=marker), BLUE)],
    )


def _count(shared: Shared) -> str:
    counted = ngettext(
        "Solved at the first try: {solved} of {count} player here.",
        "Solved at the first try: {solved} of {count} players here.",
        shared.tried,
        solved=len(shared.solvers),
    )
    names = [f"**{safe_name(name)}**" for name in shared.solvers[:_MOST_NAMES]]
    more = "…" * (len(shared.solvers) > _MOST_NAMES)
    return lines(counted, f"✅ {listed(names)}{more}" if names else None)
