"""Hint and Rewind."""

from typing import NamedTuple

from engine import DRAW, Medal, Move, Position
from engine.game import Game
from solver._chains import start_of_longest_chain
from solver.lines import Planner
from solver.problem import problem_of
from solver.wins import winnable


class Hint(NamedTuple):
    move: Move | None  # None only when there is no legal move.
    keeps: Medal | None  # Gold, Silver, or None with no win left.


def hint(position: Position) -> Hint:
    """Returns the best-scoring card that keeps the best medal in reach, or else the draw.

    With no win left, it is the card that starts the longest chain, or else the draw.
    """
    problem = problem_of(position)
    for medal in (Medal.GOLD, Medal.SILVER):
        planner = Planner(position, problem, medal)
        if line := planner.best(card_first=True):
            return Hint(line.moves[0] if line.moves else None, medal)
        if position.deck and planner.best([DRAW]):
            return Hint(DRAW, medal)
        del planner  # Or two would be in memory at once.
    place = start_of_longest_chain(problem)
    return Hint(DRAW if place is None and position.deck else place, None)


def rewind_distance(game: Game) -> int | None:
    """Says how many steps back the last winnable position is, or None if Undo cannot reach one."""
    positions = [*(step.before for step in game.steps[game.floor :]), game.position]
    for distance, position in enumerate(reversed(positions)):
        if winnable(position):
            return distance
    return None
