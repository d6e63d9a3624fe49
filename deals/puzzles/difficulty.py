"""Estimates a puzzle's rating from its features. Players' results correct it from there."""

from collections.abc import Sequence

from deals.puzzles.lines import Turn
from engine import Position

_EASIEST = 700
_FOR_A_MOVE_AHEAD = 110
_FOR_A_HARD_CHOICE = 120
_FOR_A_PLAIN_CHOICE = 40
_FOR_A_CARD = 20


def estimate(turns: Sequence[Turn]) -> int:
    """A choice is plain if the right move is the only card that fits."""
    sights = [moves_ahead(turn) for turn in turns]
    return (
        _EASIEST
        + _FOR_A_MOVE_AHEAD * (max(sights) - 1)
        + sum(_FOR_A_PLAIN_CHOICE if sight == 1 else _FOR_A_HARD_CHOICE for sight in sights)
        + _FOR_A_CARD * turns[0].before.cards_left
    )


def hardest(turns: Sequence[Turn]) -> Turn:
    return max(turns, key=moves_ahead)


def moves_ahead(turn: Turn) -> int:
    """Says after how many moves the right one has first cleared more than any other can."""
    right = {turn.before.after(turn.move)}
    wrong = set(map(turn.before.after, turn.wrong_moves))
    moves = 1
    while wrong and _fewest_cards(wrong) <= _fewest_cards(right):
        moves, right, wrong = moves + 1, _following(right), _following(wrong)
    return moves


def _fewest_cards(positions: set[Position]) -> int:
    return min(position.cards_left for position in positions)


def _following(positions: set[Position]) -> set[Position]:
    return {each.after(move) for each in positions for move in each.legal_moves()}
