"""A puzzle posted for a channel to try, which counts the server's players who have solved it."""

from dataclasses import replace
from typing import NamedTuple

from bot.model.posts import PostKey, PostKind, Sent
from bot.play.context import Caller, Services
from bot.play.puzzles import solving
from bot.play.puzzles.view import is_shareable
from bot.play.refusals import Code, RefusedError
from bot.play.shared import posting
from bot.play.shared.players import check_in
from bot.store import puzzles
from bot.store.shared import posts, servers
from deals.puzzles import lists
from engine import Position


class Shared(NamedTuple):
    number: int
    start: Position
    tried: int
    solvers: list[str]  # They solved it at their first try, and the earliest is first.


async def share(services: Services, caller: Caller, opened: int) -> int:
    """Queues the post, and returns the puzzle's number. Chat sends it at once, and `follow`s it."""
    row = await solving.load(services, caller, opened)
    if not (row.puzzle and caller.server and is_shareable(row, caller)):
        raise RefusedError(Code.NOT_SHAREABLE)
    if solving.is_second_tap(row, caller):
        raise RefusedError(Code.DOUBLE_TAP)
    # The post is the server's, and outlives the data of whoever shared it.
    post = replace(posting.after_reply(caller, PostKind.PUZZLE, row.puzzle), player=None, name=None)
    async with services.database.transaction(caller.player, row.puzzle) as session:
        if await servers.is_hidden(session, caller.server, caller.player):
            raise RefusedError(Code.YOU_ARE_HIDDEN)
        if not (caller.token or await servers.has_bot(session, caller.server)):
            raise RefusedError(Code.KEPT_PRIVATE)
        earlier = await posts.find(session, post.key)
        if earlier and (earlier.message or earlier.due_at > caller.at):
            raise RefusedError(Code.PUZZLE_SHARED)
        await check_in(session, caller)
        await posts.drop(session, post.key)
        await posts.add(session, post)
    return row.puzzle


async def withdraw(services: Services, server: int, number: int) -> None:
    """Forgets a post that could not be sent or has gone, so that it can be shared again."""
    key = PostKey(server, PostKind.PUZZLE, str(number))
    await posts.drop(services.database.writer, key)


async def follow(services: Services, caller: Caller, number: int, sent: Sent) -> None:
    """Keeps this public message up to date, through the caller's token while that lasts."""
    post = posting.reached_by(caller, PostKind.PUZZLE, number, sent)
    await posts.follow(services.database.writer, post, up_to_date=True)
    await posts.hasten(services.database.writer, post.key)


async def view(services: Services, server: int, number: int) -> Shared:
    tried = await puzzles.tried_in(services.database.report_reader, server, number)
    solvers = [name for name, solved in tried if solved]
    return Shared(number, lists.numbered_puzzle(number).start, len(tried), solvers)
