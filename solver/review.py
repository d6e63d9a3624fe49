"""Looks back on a game: what was in reach after each step."""

from collections.abc import Iterator
from typing import NamedTuple

from engine import Medal, Move
from engine.game import Game
from solver.lines import Line, Planner
from solver.problem import problem_of


class Review(NamedTuple):
    reach: tuple[int | None, ...]  # Par before the first step and after each. None with no win.
    par_line: Line | None


def review(game: Game) -> Review:
    lines = list(_best_lines(game))
    reach = tuple(line.score if line else None for line in lines)
    return Review(reach, lines[0])


def _best_lines(game: Game) -> Iterator[Line | None]:
    """Par from the position before the first step, and from that after each."""
    first, *later = (*(step.before for step in game.steps), game.position)
    planner = Planner(first, problem_of(first), Medal.SILVER)
    played: list[Move] = []
    line = planner.best()
    yield line
    for step, position in zip(game.steps, later, strict=True):
        if step.move is None:
            planner = Planner(position, problem_of(position), Medal.SILVER)
            played = []
            line = planner.best()
        elif line:
            played.append(step.move)
            on_par = line.moves[0] == step.move
            line = Line(line.score, line.moves[1:]) if on_par else planner.best(played)
        yield line
