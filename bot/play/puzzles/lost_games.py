"""Finds the puzzle in a lost game: the last small ending that its player could still have won."""

from bot.play.context import Caller, Services
from bot.play.core.loading import SavedGame, find
from bot.play.refusals import Code, RefusedError
from bot.play.review import watching
from deals.puzzles import lines
from engine import Position
from engine.game import Game
from solver.wins import winning_moves


async def holds_one(services: Services, caller: Caller, game: int) -> bool:
    """Even the offer says something of the deck, so there is none while the deal is ranked."""
    saved = await find(services, game)
    if await _start(services, caller, saved) is None:
        return False
    return await watching.ranked_until(services, saved, caller.at) is None


async def reveal(services: Services, caller: Caller, game: int) -> Position:
    saved = await find(services, game)
    if saved.row.player == caller.player and saved.result:
        await watching.open_deck(services, caller, saved)
    if (start := await _start(services, caller, saved)) is None:
        raise RefusedError(Code.PUZZLE_GONE)
    return start


async def _start(services: Services, caller: Caller, saved: SavedGame) -> Position | None:
    if saved.row.player != caller.player or saved.result is None or saved.result.won:
        return None
    return await services.workers.solving.run(_last_puzzle, saved.game)


def _last_puzzle(game: Game) -> Position | None:
    reached = (game.position, *(step.before for step in reversed(game.steps)))
    starts = (each._replace(chain=0) for each in reached if lines.is_small(each))
    return next((start for start in starts if lines.solve(start, winning_moves)), None)
