"""Tries every move under the engine's own rules. It shares nothing with the solver."""

from engine import Move, Position


class PlainSearch:
    """Remembers what it has seen, so one serves only the positions that follow from one start."""

    def __init__(self) -> None:
        self._best: dict[tuple[int, int, int], tuple[int, tuple[Move, ...]]] = {}

    def winning_moves(self, position: Position) -> list[Move]:
        moves = position.legal_moves()
        return [move for move in moves if not self._search(position.after(move))[0]]

    def best_try(self, position: Position) -> tuple[Move, ...]:
        """Returns the moves that leave the fewest cards, up to where no move is left."""
        return self._search(position)[1]

    def _search(self, position: Position) -> tuple[int, tuple[Move, ...]]:
        """Returns the fewest cards that can be left, and the moves that leave them."""
        key = position.table, position.pile.rank if position.pile else 0, len(position.deck)
        if key not in self._best:
            tries = [(self._search(position.after(move)), move) for move in position.legal_moves()]
            lines = [(left, (move, *rest)) for (left, rest), move in tries]
            stuck = position.cards_left, ()
            self._best[key] = min(lines, key=lambda line: line[0], default=stuck)
        return self._best[key]
