"""A player, and their bests and totals."""

from typing import NamedTuple

from deals import Level
from engine import Medal


class Player(NamedTuple):
    id: int
    coins: int
    level: Level = Level.EASY
    last_server: int | None = None
    compass: bool = True
    private: bool = False
    four_colour: bool = False
    text_board: bool = False
    motion: bool = True
    card_back: str | None = None
    backdrop: str | None = None
    stages_passed: int = 0  # Won, or gone round.
    stages_won: int = 0
    stars: int = 0
    golds: int = 0
    language: str | None = None  # Their choice, if they have made one.
    locale: str | None = None  # Discord's, when they were last dealt a game.


class RaceBest(NamedTuple):
    score: int
    seconds_left: int


class StageBest(NamedTuple):
    won: bool
    stars: int
    medal: Medal | None
    score: int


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


class Deletion(NamedTuple):
    """That someone deleted their data, by a keyed hash of their id."""

    digest: str
    at: int
