"""Puts a reply from `play` on the screen, and then does what its events call for."""

from bot.art.table.animation import draw_celebration
from bot.chat.board import describe, notes, posts
from bot.chat.board.ending import ending, final_scene
from bot.chat.board.playing import board
from bot.chat.core.request import Request
from bot.chat.parts.screen import Figure, Screen
from bot.model.posts import Sent
from bot.play.core import live_boards
from bot.play.core.view import Reply, View
from bot.play.events import Settled


async def show(
    request: Request,
    reply: Reply,
    *,
    fresh: bool = False,
    private: bool = False,
    note: str | None = None,
) -> None:
    """Replaces the pressed message, or sends a `fresh` one, which may be `private` by choice."""
    view, private = reply.view, private or request.hidden
    if reply.refusal and not fresh and await _is_superseded(request, view):
        await request.update(posts.retired())  # It was out of reach when its game moved.
        return
    screen = await _screen(request, reply, note)
    fresh = fresh or not request.can_update_with(screen)
    pressed = None if fresh else Sent(request.message_id or 0, request.from_private_message)
    if fresh and (private or not view.public) and view.deadline:
        request.when_late = Request.think  # So that the race's end goes to the new message.
    services, caller = request.services, request.caller
    if pressed or not request.token_edits_public:
        await live_boards.before_showing(services, caller, reply, pressed)
    try:
        if pressed:
            await request.update(screen)
        sent = pressed or await request.send(screen, private=private)
        await live_boards.shown(services, caller, reply, sent)
    finally:
        for server in await live_boards.release_posts(services, reply):
            await request.chat.deliver_posts(server)


async def celebrate(request: Request, reply: Reply) -> None:
    """Animate a game that this press has won, unless its message has moved on."""
    view, animating = reply.view, request.services.workers.animating
    won = any(isinstance(event, Settled) and event.result.won for event in reply.events)
    if not (won and view.outcome and view.player.motion and not view.player.text_board):
        return
    if animating.jobs > 1 or request.in_a_crowd:
        return  # The still will do: a flourish must not cost anyone a wait.
    scene = final_scene(view, view.outcome)
    picture = await animating.run(draw_celebration, scene)
    words = describe.figure(scene)
    screen = await _ending(request, reply, words._replace(draw=lambda: picture))
    if request.edited_last:
        await request.update(screen)


async def _screen(request: Request, reply: Reply, note: str | None) -> Screen:
    view, caller = reply.view, request.caller
    if view.outcome:
        return await _ending(request, reply, describe.figure(final_scene(view, view.outcome)))
    return await board(request.chat, caller, reply, note=note)


async def _ending(request: Request, reply: Reply, figure: Figure) -> Screen:
    return await ending(
        *(request.chat, request.caller, reply.view),
        figure=figure,
        note=notes.about_press(reply) if reply.refusal else None,
        for_manager=request.from_manager,
    )


async def _is_superseded(request: Request, view: View) -> bool:
    if request.message_id is None or request.from_private_message:
        return False
    services, caller = request.services, request.caller
    return await live_boards.is_superseded(services, caller, view.game, request.message_id)
