"""A game has one live board. An earlier public one is retired, and its end is shown on it."""

from bot.model.posts import NO_SERVER, LiveBoard, Post, PostKind, Sent
from bot.play.context import Caller, Services
from bot.play.games.view import View
from bot.play.servers.posting import TOKEN_MILLISECONDS
from bot.store.community import live_boards, posts, servers
from bot.store.database import Session


async def move_to(services: Services, caller: Caller, view: View, sent: Sent) -> None:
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

    async def move(session: Session) -> None:
        earlier = await live_boards.find(session, caller.player, view.game)
        if earlier and not earlier.private and earlier.message != sent.message:
            await _edit(session, caller, earlier, PostKind.RETIRED, earlier.message)
        await live_boards.put(session, board)

    await services.database.transact(move, caller.player)


async def show_ending(session: Session, caller: Caller, game: int) -> None:
    """The caller has ended the game. If not on its board, that must stop looking live."""
    board = await live_boards.find(session, caller.player, game)
    if board and board.message != caller.message:
        await posts.remove(session, PostKind.ENDING, game)  # It was waiting for the clock.
        await _edit(session, caller, board, PostKind.ENDING, game)


async def is_superseded(services: Services, caller: Caller, game: int, message: int) -> bool:
    """Whether the game has been put in a later public message than this one."""
    board = await live_boards.find(services.database.quick, caller.player, game)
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
