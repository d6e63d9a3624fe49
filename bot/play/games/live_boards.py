"""A game has one live public board: putting it in a new message retires the one before."""

from bot.model.posts import NO_SERVER, LiveBoard, Post, PostKind
from bot.play.context import Caller, Services
from bot.play.games.view import View
from bot.play.servers.posting import TOKEN_MILLISECONDS
from bot.store.community import live_boards, posts, servers
from bot.store.database import Session


async def move_to(services: Services, caller: Caller, view: View, message: int) -> None:
    """The game is now in this public message, which answered the caller."""
    board = LiveBoard(
        caller.player,
        view.mode,
        view.game,
        caller.server or NO_SERVER,
        caller.channel or 0,
        message,
        caller.token,
        caller.at + TOKEN_MILLISECONDS,
    )

    async def move(session: Session) -> None:
        earlier = await live_boards.find(session, caller.player, view.game)
        if earlier and earlier.message != message:
            await _retire(session, caller, earlier)
        await live_boards.put(session, board)

    await services.database.transact(move, caller.player)


async def withdraw(services: Services, caller: Caller, game: int) -> None:
    """The game is private, so it keeps no public board."""
    if board := await live_boards.find(services.database.quick, caller.player, game):
        async with services.database.transaction(caller.player) as session:
            await _retire(session, caller, board)
            await live_boards.remove(session, board)


async def is_superseded(services: Services, caller: Caller, game: int, message: int) -> bool:
    """Whether the game has been put in a later public message than this one."""
    board = await live_boards.find(services.database.quick, caller.player, game)
    return board is not None and board.message > message


async def _retire(session: Session, caller: Caller, board: LiveBoard) -> None:
    by_token = caller.at < (board.token_until or 0)
    if by_token or board.server == NO_SERVER or await servers.has_bot(session, board.server):
        await posts.add(
            session,
            Post(
                *(board.server, PostKind.RETIRED, str(board.message), board.channel, board.message),
                player=board.player,
                token=board.token,
                token_until=board.token_until,
            ),
        )
