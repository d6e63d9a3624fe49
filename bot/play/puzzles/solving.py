"""The one way to act on a puzzle. It judges the move, and rates the player's first try."""

from enum import StrEnum, auto

from bot.model.posts import PostKind
from bot.model.puzzles import Phase
from bot.play.context import Caller, Services
from bot.play.puzzles import choosing, glicko
from bot.play.puzzles.view import PuzzleReply, answer_of, view_of
from bot.play.refusals import Code, RefusedError
from bot.store import puzzles
from bot.store.database import Session
from bot.store.puzzles import PuzzleRow
from bot.store.shared import posts
from deals.puzzles.lines import Turn
from engine import IllegalError, Move

# Each press brings other buttons, so the second half of a double tap could cost a rating.
DOUBLE_TAP_MILLISECONDS = 500


class Wish(StrEnum):
    """A player can ask for these once a try has ended."""

    AGAIN = auto()
    SOLUTION = auto()


async def submit(
    services: Services, caller: Caller, opened: int, revision: int, command: Move | Wish
) -> PuzzleReply:
    """Returns the puzzle as it then stands and, if nothing was done, why not."""
    row, refusal = await load(services, caller, opened), None
    answer = await answer_of(services, row)
    try:
        if revision != row.revision or isinstance(command, Wish) == (row.phase is Phase.CHOOSING):
            raise RefusedError(Code.STALE)
        if is_second_tap(row, caller):
            raise RefusedError(Code.DOUBLE_TAP)
        after = _after(row, answer.turns, command)
        after = after._replace(revision=row.revision + 1, pressed_at=pressed_at(caller))
        row = await _store(services, caller, row, after)
    except IllegalError as illegal:
        refusal = RefusedError(illegal.refusal)
    except RefusedError as refused:
        row, refusal = await load(services, caller, opened), refused
    return PuzzleReply(await view_of(services, caller, row, answer), refusal)


async def look(services: Services, caller: Caller, opened: int) -> PuzzleReply:
    return PuzzleReply(await view_of(services, caller, await load(services, caller, opened)))


async def load(services: Services, caller: Caller, opened: int) -> PuzzleRow:
    row = await puzzles.find(services.database.reader, opened)
    if row is None or row.player != caller.player:
        raise RefusedError(Code.PUZZLE_GONE)
    return row


def pressed_at(caller: Caller) -> int:
    return caller.at if caller.message else 0


def is_second_tap(row: PuzzleRow, caller: Caller) -> bool:
    return caller.message is not None and 0 <= caller.at - row.pressed_at < DOUBLE_TAP_MILLISECONDS


def _after(row: PuzzleRow, turns: tuple[Turn, ...], command: Move | Wish) -> PuzzleRow:
    if isinstance(command, Wish):
        phase = Phase.CHOOSING if command is Wish.AGAIN else Phase.SOLUTION
        return row._replace(again=True, phase=phase, choices=0, wrong=None)
    turn = turns[row.choices]
    turn.before.after(command)  # It raises if the move is not allowed, which costs nothing.
    if command != turn.move:
        return row._replace(phase=Phase.FAILED, wrong=command)
    phase = Phase.SOLVED if turn is turns[-1] else Phase.CHOOSING
    return row._replace(phase=phase, choices=row.choices + 1)


async def _store(services: Services, caller: Caller, row: PuzzleRow, after: PuzzleRow) -> PuzzleRow:
    if row.solved is not None or after.phase is Phase.CHOOSING:
        return await _swap(services.database.writer, row, after)
    after = after._replace(solved=after.phase is Phase.SOLVED, settled_at=caller.at)
    async with services.database.transaction(row.player, row.puzzle) as session:
        if row.puzzle:
            after = await _rate(session, after, row.puzzle) if row.rated else after
            await posts.outdate(session, PostKind.PUZZLE, row.puzzle)
        return await _swap(session, row, after)


async def _swap(session: Session, row: PuzzleRow, after: PuzzleRow) -> PuzzleRow:
    if not await puzzles.swap(session, row, after):
        raise RefusedError(Code.STALE)
    return after


async def _rate(session: Session, row: PuzzleRow, number: int) -> PuzzleRow:
    """A first try is one game between the player and the puzzle."""
    player = await puzzles.player_rating(session, row.player)
    puzzle = (await choosing.ratings_of(session, [number]))[number]
    new = glicko.rated(player, [(puzzle, bool(row.solved))])
    await puzzles.put_player_rating(session, row.player, new)
    await puzzles.put_puzzle_rating(
        session, number, glicko.rated(puzzle, [(player, not row.solved)])
    )
    return row._replace(rating=round(new.value), gain=round(new.value) - round(player.value))
