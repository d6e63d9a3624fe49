"""Says which of a puzzle's moves are choices and which play themselves, and finds its one line."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import NamedTuple, TypeAlias

from engine import CLASSIC, DRAW, Move, Position
from engine.forced import forced_plays

MOST_CHOICES = 4
MOST_CARDS = 14
MOST_DECK = 5

Winners: TypeAlias = Callable[[Position], list[Move]]  # It gives every move that keeps a win.


class Turn(NamedTuple):
    """Holds a choice, the move that wins it, and the forced moves up to the next choice."""

    before: Position
    move: Move
    forced: tuple[Move, ...]

    @property
    def moves(self) -> tuple[Move, ...]:
        return self.move, *self.forced

    @property
    def wrong_moves(self) -> list[Move]:
        return [move for move in self.before.legal_moves() if move != self.move]


def is_small(position: Position) -> bool:
    small = len(position.deck) <= MOST_DECK and position.cards_left <= MOST_CARDS
    return small and position.layout == CLASSIC and position.pile is not None


def ranks_of(start: Position) -> tuple[int, ...]:
    """Suits never matter, so two puzzles for which this is the same are one puzzle."""
    held = (card for place, card in enumerate(start.cards) if start.holds(place))
    return start.table, *(card.rank for card in (*held, start.pile, *start.deck) if card)


def after(position: Position, moves: Iterable[Move]) -> Position:
    return reduce(Position.after, moves, position)


def forced_move(position: Position) -> Move | None:
    """Looks only at the table, so that stopping for a choice never gives its answer away.

    The only card that fits plays itself once a chain has begun, or if it leads straight to the end.
    """
    moves, fitting = position.legal_moves(), position.fitting_places()
    if len(moves) == 1:
        return moves[0]
    if len(fitting) == 1 and (position.chain or after(position, forced_plays(position)).won):
        return fitting[0]
    return None


def solve(start: Position, winners: Winners) -> tuple[Turn, ...] | None:
    """Returns None unless `start` is a puzzle: one to four choices, each with one winning move."""
    position, turns = start, list[Turn]()
    if forced_move(start) is not None:
        return None
    while not position.won:
        winning = winners(position)
        if len(winning) != 1 or len(turns) == MOST_CHOICES:
            return None
        before, position, forced = position, position.after(winning[0]), list[Move]()
        while (move := forced_move(position)) is not None:
            position = position.after(move)
            forced.append(move)
        turns.append(Turn(before, winning[0], tuple(forced)))
    return tuple(turns) or None


def first_chain(moves: Iterable[Move]) -> list[Move]:
    """Returns the cards that are played before the first draw."""
    line = [*moves, DRAW]
    return line[: line.index(DRAW)]
