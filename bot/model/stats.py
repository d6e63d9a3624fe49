"""Holds the sums of a player's games."""

from typing import NamedTuple

from engine import Medal


class Tally(NamedTuple):
    """The games of one kind."""

    games: int
    wins: int
    unassisted_wins: int
    best_win: int
    best_score: int
    longest_chain: int


class DayResult(NamedTuple):
    won: bool
    medal: Medal | None
    assisted: bool
