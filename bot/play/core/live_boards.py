"""A game has one live board. An earlier public one is retired, and its end is shown on it."""

from dataclasses import replace

from bot.model.posts import NO_SERVER, LiveBoard, Post, PostKind, Sent
from bot.play.context import Caller, Services
from bot.play.core.view import Reply, View
from bot.play.events import Dealt, PostQueued, Started
from bot.play.shared import posting
from bot.play.shared.posting import TOKEN_MILLISECONDS
from bot.store.core import live_boards
from bot.store.database import Session
from bot.store.shared import posts, servers

_GRACE_MILLISECONDS = 2000  # A press that was made in time may take this long to arrive.


async def before_showing(
    services: Services, caller: Caller, reply: Reply, pressed: Sent | None
) -> None:
    """Has a timed game's end shown even if Discord's receipt for this reply never comes.

    With no `pressed` message, the end will go to the caller's first reply.
    """
    if pressed is None or reply.refusal or Started() in reply.events:
        await _follow_clock(services, caller, reply.view, pressed)


async def shown(services: Services, caller: Caller, reply: Reply, sent: Sent) -> None:
    """Notes which message now shows the game."""
    view, is_new = reply.view, sent.message != caller.message
    if is_new or Dealt() in reply.events:
        await _move_to(services, caller, view, sent)
    if view.outcome and view.rules.seconds:
        await posts.remove(services.database.writer, PostKind.ENDING, view.game)
    elif view.deadline:
        overtaken = services.clock.now() > view.deadline  # This may have covered the game's end.
        if overtaken or (is_new and not sent.private):
            await _follow_clock(services, caller, view, sent)


async def release_posts(services: Services, reply: Reply) -> list[int]:
    """Lets go the posts that were waiting for the reply, and returns their servers."""
    keys = [event.post for event in reply.events if isinstance(event, PostQueued)]
    for key in keys:
        await posts.hasten(services.database.writer, key)
    return [key.server for key in keys]


async def _follow_clock(services: Services, caller: Caller, view: View, sent: Sent | None) -> None:
    # An ending cannot tell a private follow-up from a public message, so it keeps away from one.
    if view.deadline and not (sent and sent.private and sent.follow_up):
        post = replace(
            posting.reached_by(caller, PostKind.ENDING, view.game, sent),
            player=caller.player,
            name=caller.name,
            due_at=view.deadline + _GRACE_MILLISECONDS,
        )
        await posts.follow(services.database.writer, post, up_to_date=False)


async def _move_to(services: Services, caller: Caller, view: View, sent: Sent) -> None:
    """The game is now in this message. A glance in private at a public game moves nothing."""
    if view.outcome or view.one_attempt or (sent.private and view.public):
        return
    token = None if sent.follow_up else caller.token
    board = LiveBoard(
        caller.player,
        view.mode,
        view.game,
        caller.server or NO_SERVER,
        caller.channel or 0,
        sent.message,
        token,
        caller.at + TOKEN_MILLISECONDS if token else None,
        sent.private,
    )

    async with services.database.transaction(caller.player) as session:
        earlier = await live_boards.find(session, caller.player, view.game)
        if earlier and not earlier.private and earlier.message != sent.message:
            await _edit(session, caller, earlier, PostKind.RETIRED, earlier.message)
        await live_boards.put(session, board)


async def show_ending(session: Session, caller: Caller, game: int) -> None:
    """The caller has ended the game. If not on its board, that must stop looking live."""
    board = await live_boards.find(session, caller.player, game)
    if board and board.message != caller.message:
        await posts.remove(session, PostKind.ENDING, game)  # It was waiting for the clock.
        await _edit(session, caller, board, PostKind.ENDING, game)


async def is_superseded(services: Services, caller: Caller, game: int, message: int) -> bool:
    """Says whether the game has been put in a later public message than this one."""
    board = await live_boards.find(services.database.reader, caller.player, game)
    return board is not None and not board.private and board.message > message


async def _edit(
    session: Session, caller: Caller, board: LiveBoard, kind: PostKind, subject: int
) -> None:
    by_token = caller.at < (board.token_until or 0)
    by_channel = not board.private and (
        board.server == NO_SERVER or await servers.has_bot(session, board.server)
    )
    if by_token or by_channel:
        message = None if board.private else board.message
        name = await servers.name_of(session, board.server, board.player) or caller.name
        post = Post(
            *(board.server, kind, str(subject), board.channel, message, board.player, name),
            token=board.token,
            token_until=board.token_until,
        )
        await posts.add(session, post)
