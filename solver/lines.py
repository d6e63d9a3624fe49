"""The best-scoring wins: par, and the best game that earns Gold."""

from collections.abc import Iterable
from typing import NamedTuple

from engine import Medal, Move, Position, Score
from engine.scoring import GOLD_CHAIN, GOLD_SPARE_CARDS
from solver._ceilings import Ceilings
from solver._deadlines import Deadlines
from solver._problem import Problem
from solver._search import Search
from solver.problem import problem_of


class Line(NamedTuple):
    """The final score of a whole game, and the moves from a position to its win."""

    score: int
    moves: tuple[Move, ...]


def par(position: Position) -> Line | None:
    """Returns the best-scoring win from here, or None if there is no win."""
    return Planner(position, problem_of(position), Medal.SILVER).best()


def gold_line(position: Position) -> Line | None:
    """Returns the best-scoring game from here that earns Gold, or None if none does."""
    return Planner(position, problem_of(position), Medal.GOLD).best()


class Planner:
    """Finds the best games that earn a medal or better, from a position or any that follows it."""

    def __init__(self, position: Position, problem: Problem, medal: Medal) -> None:
        self._scored = Score.of(position).chains
        self._search: Search | None = None
        spare_cards, chain = (GOLD_SPARE_CARDS, GOLD_CHAIN) if medal is Medal.GOLD else (0, 0)
        if position.spare_cards < spare_cards:
            return
        deadlines = Deadlines(problem, spare_cards)
        if deadlines.winnable:
            ceilings = Ceilings(deadlines, deck_scores=not position.extended)
            self._search = Search(ceilings, position.chain, position.longest_chain, chain)

    def best(self, opening: Iterable[Move] = (), *, card_first: bool = False) -> Line | None:
        """Returns the best line after the moves of `opening`; with `card_first`, one that plays
        next.
        """
        found = self._search.best(opening, card_first) if self._search else None
        if found is None:
            return None
        points, moves = found
        return Line(self._scored + points, moves)
