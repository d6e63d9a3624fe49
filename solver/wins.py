"""Whether a position can be won, how soon, and how often with no plan."""

from bisect import bisect_left

from engine import Move, Position
from solver._deadlines import Deadlines
from solver._odds import odds
from solver.problem import problem_of


def winnable(position: Position) -> bool:
    """Says whether some game from here clears the table, with the deck known and nothing bought."""
    return Deadlines(problem_of(position)).winnable


def winning_moves(position: Position) -> list[Move]:
    """Returns every move that keeps a win: cards first, then the draw."""
    return Deadlines(problem_of(position)).winning_moves()


def winning_move(position: Position) -> Move | None:
    """Returns a move that keeps a win, and a card if one does. None if the game is lost or already
    won.
    """
    return next(iter(winning_moves(position)), None)


def fewest_draws(position: Position) -> int | None:
    """Returns the fewest further draws of any win, or None if there is no win."""
    problem = problem_of(position)
    deck = len(position.deck)
    draws = bisect_left(
        range(deck + 1), True, key=lambda draws: Deadlines(problem, deck - draws).winnable
    )
    return draws if draws <= deck else None


def no_plan_odds(position: Position) -> float:
    """Returns the chance of winning by picking evenly among the cards that fit, else drawing."""
    return odds(problem_of(position))
