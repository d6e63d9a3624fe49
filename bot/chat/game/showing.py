"""Puts a reply from `play` on the screen, and then does what its events call for."""

from dataclasses import replace

from bot.art.table.animation import draw_celebration
from bot.chat.core.request import Request
from bot.chat.game import describe, notes, retired
from bot.chat.game.board import board, passed
from bot.chat.game.ending import ending, final_scene
from bot.chat.parts.screen import Figure, Screen
from bot.model.posts import Sent
from bot.play.events import Dealt, PostQueued, Settled, Started
from bot.play.games import live_boards
from bot.play.games.view import Reply, View
from bot.play.modes.daily import DAILY
from bot.play.people import players
from bot.play.servers import posting, server_settings


async def show(
    request: Request,
    reply: Reply,
    *,
    fresh: bool = False,
    private: bool = False,
    note: str | None = None,
) -> None:
    """In place of the pressed message, or as a `fresh` one, which may be `private` by choice."""
    view, private = reply.view, private or request.hidden
    if reply.refusal and not fresh and await _is_superseded(request, view):
        await request.update(retired.screen())  # It was out of reach when its game moved.
        return
    screen = await _screen(request, reply, note)
    fresh = fresh or not request.can_update_with(screen)
    pressed = None if fresh else Sent(request.message_id or 0, request.from_private_message)
    if fresh and (private or not view.public) and view.deadline:
        request.when_late = Request.think  # So that the race's end goes to the new message.
    # Before the reply, since its receipt may never come.
    if fresh or reply.refusal or Started() in reply.events:
        await _follow_clock(request, view, pressed)
    try:
        if pressed:
            await request.update(screen)
            if Dealt() in reply.events:
                await live_boards.move_to(request.services, request.caller, view, pressed)
        else:
            sent = await request.send(screen, private=private)
            if sent.follow_up or not sent.private:
                await _follow_clock(request, view, sent)
            await live_boards.move_to(request.services, request.caller, view, sent)
    finally:
        await _post(request, reply)
    if view.outcome and view.rules.seconds:
        await posting.stop_following_clock(request.services, view.game)
    elif view.deadline and request.services.clock.now() > view.deadline:
        await _follow_clock(request, view, pressed)  # It may have landed on the race's end.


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
    words = describe.figure(replace(scene, passed=passed(reply)))
    screen = await _ending(request, reply, words._replace(draw=lambda: picture, portable=False))
    if request.edited_last:
        await request.update(screen)


async def _screen(request: Request, reply: Reply, note: str | None) -> Screen:
    view, caller = reply.view, request.caller
    if view.outcome:
        scene = replace(final_scene(view, view.outcome), passed=passed(reply))
        return await _ending(request, reply, describe.figure(scene))
    today = await players.today(request.services, caller) if view.origin.day else None
    return board(
        reply, caller.name, note=note, today=today, live_table=bool(request.chat.table_url)
    )


async def _ending(request: Request, reply: Reply, figure: Figure) -> Screen:
    return ending(
        reply.view,
        request.caller.name,
        figure=figure,
        note=notes.about_press(reply) if reply.refusal else None,
        daily_waits=await DAILY.waits_for(request.services, request.caller),
        live_table=bool(request.chat.table_url),
        offer_set_up=await _needs_set_up(request, reply.view),
    )


async def _needs_set_up(request: Request, view: View) -> bool:
    server = request.caller.server
    if not (view.one_attempt and view.origin.day and server and request.from_manager):
        return False
    return (await server_settings.get(request.services, server)).zone is None


async def _is_superseded(request: Request, view: View) -> bool:
    if request.message_id is None or request.from_private_message:
        return False
    services, caller = request.services, request.caller
    return await live_boards.is_superseded(services, caller, view.game, request.message_id)


async def _follow_clock(request: Request, view: View, sent: Sent | None) -> None:
    """With no message yet, its end goes to the request's first reply, unless that is public."""
    if view.deadline and (sent or not request.token_edits_public):
        await posting.follow_clock(request.services, request.caller, view.game, sent, view.deadline)


async def _post(request: Request, reply: Reply) -> None:
    for event in reply.events:
        if isinstance(event, PostQueued):
            await posting.hasten(request.services, event.post)
            await request.chat.deliver_posts(event.post.server)
