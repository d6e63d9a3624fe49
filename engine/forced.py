"""Runs of moves that leave a player nothing to choose."""

from engine.position import DRAW, Move, Position


def forced_plays(position: Position) -> list[Move]:
    """Returns the cards played while exactly one fits. The face-up table is enough to tell."""
    plays = []
    while len(fitting := position.fitting_places()) == 1:
        plays.append(fitting[0])
        position = position.after(fitting[0])
    return plays


def forced_moves(position: Position) -> list[Move]:
    """Returns the draws until a card fits or, if one does already, the forced plays."""
    draws = []
    while position.legal_moves() == [DRAW]:
        draws.append(DRAW)
        position = position.after(DRAW)
    return draws or forced_plays(position)
