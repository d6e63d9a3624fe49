"""Animates a finished game, and posts that on request."""

from dataclasses import replace

from bot.art.table.animation import draw_replay
from bot.chat.board import describe
from bot.chat.board.controls import control
from bot.chat.board.ending import final_scene
from bot.chat.board.playing import heading
from bot.chat.core.languages import for_everyone
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, Figure, Screen
from bot.chat.parts.text import dotted, lines, small, timestamp
from bot.play.review import replay as replays
from bot.play.review.replay import Replay
from bot.words import games
from bot.words.language import _, ngettext


async def replay(request: Request, press: Press) -> None:
    shown = await replays.replay(request.services, request.caller, press.subject)
    view, until = shown.end, shown.secret_until
    with request.services.workers.animating.reserved(request.caller.player):
        await request.think()
        animation = await _animation(request, shown)
    post = control(view, _("Post in the channel"), "post-replay", style=BLUE)
    screen = Screen(
        f"### {dotted(_('Replay'), games.title(view.mode, view.origin))}",
        animation,
        small(_("It can be posted once it closes, {when}.", when=timestamp(until)))
        if until
        else None,
        [post] if shown.own else None,
    )
    await request.send(screen, private=True)


async def post_replay(request: Request, press: Press) -> None:
    services, caller = request.services, request.caller
    with services.workers.animating.reserved(caller.player):
        async with replays.posting(services, caller, press.subject) as shown, for_everyone(request):
            await request.think(private=False)
            view = shown.end
            warning = _("A replay. It gives away how this deal can be played, and its deck.")
            screen = Screen(
                lines(heading(view, caller.name), small(warning)),
                (await _animation(request, shown))._replace(spoiler=True),
                [request.chat.features.invitation(view.mode)],
            )
            await request.publish(screen)


async def _animation(request: Request, shown: Replay) -> Figure:
    view, frames = shown.end, shown.frames
    assert view.outcome is not None
    earlier_moves = [None, *(frame.move for frame in frames)]
    scenes = [
        replace(
            describe.scene_of(replace(view, table=frame.table)),
            last_move=last_move,
            seconds_left=frame.seconds_left,
        )
        for frame, last_move in zip(frames, earlier_moves, strict=False)
    ]
    scenes.append(final_scene(view, view.outcome))
    picture = await request.services.workers.animating.run(draw_replay, scenes)
    played = ", ".join(
        _(games.TOOLS[frame.act])
        if frame.move is None
        else describe.move_label(frame.table, frame.move)
        for frame in frames
    )
    words = ngettext(
        "A replay of {count} move: {moves}.",
        "A replay of {count} moves: {moves}.",
        len(frames),
        moves=played,
    )
    return Figure(lambda: picture, words, words)
