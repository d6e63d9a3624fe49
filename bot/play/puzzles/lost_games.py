"""Finds the puzzle in a lost game: the last small ending that its player could still have won."""

from bot.play.context import Caller, Services
from bot.play.core import commit
from bot.play.core.loading import SavedGame, find
from bot.play.refusals import Code, RefusedError
from bot.play.review import watching
from deals.puzzles import lines
from engine import Position
from engine.game import Game
from solver.wins import winning_moves


async def cards_in(services: Services, caller: Caller, game: int) -> int | None:
    """Says how many cards the game's puzzle has, if one can be offered.

    Even the offer says something of the deck, so there is none while the deal is ranked.
    """
    saved = await find(services, game)
    start = await _start(services, saved) if saved.row.player == caller.player else None
    if start is None or await watching.ranked_until(services, saved, caller.at):
        return None
    return start.cards_left


async def reveal(services: Services, caller: Caller, game: int) -> Position:
    saved, _ = await commit.load(services, caller, game)
    if saved.result:
        await watching.open_deck(services, caller, saved)
    if (start := await _start(services, saved)) is None:
        raise RefusedError(Code.PUZZLE_GONE)
    return start


async def _start(services: Services, saved: SavedGame) -> Position | None:
    if saved.result is None or saved.result.won:
        return None
    return await services.workers.solving.run(_last_puzzle, saved.game)


def _last_puzzle(game: Game) -> Position | None:
    reached = (game.position, *(step.before for step in reversed(game.steps)))
    starts = (each._replace(chain=0) for each in reached if lines.is_small(each))
    return next((start for start in starts if lines.solve(start, winning_moves)), None)
