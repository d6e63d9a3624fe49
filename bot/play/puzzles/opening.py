"""Opens a puzzle: the player's next one, one that was shared, or one from their own game."""

import secrets

from bot.play.context import Caller, Services
from bot.play.puzzles import choosing, lost_games, solving
from bot.play.puzzles.view import PuzzleReply, view_of
from bot.play.refusals import Code, RefusedError
from bot.play.shared.players import check_in
from bot.store import puzzles
from bot.store.puzzles import PuzzleRow
from deals.puzzles import lists, packing
from deals.puzzles.ideas import Theme


async def current(services: Services, caller: Caller, theme: Theme | None = None) -> PuzzleReply:
    """An unfinished one comes back, so that skipping dodges no loss.

    A theme gives the answer away, so a puzzle of a chosen theme is unrated practice.
    """
    async with services.database.transaction(caller.player) as session:
        await check_in(session, caller)
        if row := await puzzles.find_unfinished(session, caller.player, theme):
            await puzzles.change(session, row.id, pressed_at=solving.pressed_at(caller))
        else:
            row = _numbered(caller, await choosing.choose(session, caller.player, theme))._replace(
                rated=not theme, practice=bool(theme), pressed_at=solving.pressed_at(caller)
            )
            await puzzles.add(session, row)
    return PuzzleReply(await view_of(services, caller, row))


async def following(services: Services, caller: Caller, opened: int) -> PuzzleReply:
    """Opens the next one, of the same theme if the player was practising that."""
    row = await solving.load(services, caller, opened)
    if solving.is_second_tap(row, caller):
        return PuzzleReply(await view_of(services, caller, row), RefusedError(Code.DOUBLE_TAP))
    return await current(services, caller, row.practising)


async def shared(services: Services, caller: Caller, number: int) -> PuzzleReply:
    """It is unrated, since anyone could study the post first and press only if they saw the way."""
    if not 1 <= number <= lists.puzzle_count():
        raise RefusedError(Code.PUZZLE_GONE)
    async with services.database.transaction(caller.player) as session:
        await check_in(session, caller)
        await puzzles.add(session, _numbered(caller, number))
        row = await puzzles.find_numbered(session, caller.player, number)
    assert row is not None
    warning = RefusedError(Code.PUZZLE_UNFINISHED) if row.rated and row.solved is None else None
    return PuzzleReply(await view_of(services, caller, row), warning)


async def from_game(services: Services, caller: Caller, game: int) -> PuzzleReply:
    start = packing.pack(await lost_games.reveal(services, caller, game)).hex()
    new = PuzzleRow(secrets.randbits(63), caller.player, None, game, start, None, rated=False)
    async with services.database.transaction(caller.player) as session:
        await puzzles.add(session, new)
        row = await puzzles.find_of_game(session, caller.player, game)
    assert row is not None
    return PuzzleReply(await view_of(services, caller, row))


def _numbered(caller: Caller, number: int) -> PuzzleRow:
    _, theme, start = lists.numbered_puzzle(number)
    packed = packing.pack(start).hex()
    return PuzzleRow(secrets.randbits(63), caller.player, number, None, packed, theme, rated=False)
