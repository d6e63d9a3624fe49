"""A page of a leaderboard, and what each kind of board says of a player."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from bot.model.puzzles import PuzzleStanding
from bot.model.race import RaceBest

PAGE_SIZE = 10


class Section(IntEnum):
    """The parts of a board, from the top. Only the first has ranks."""

    RANKED = 0
    AFTER_REPLAY = 1
    ASSISTED = 2
    UNFINISHED = 3
    PROVISIONAL = 4


class Attempt(NamedTuple):
    won: bool
    score: int
    share: int | None
    cleared: int
    peaks: int


class Season(NamedTuple):
    points: int
    days: int
    wins: int


class Total(NamedTuple):
    """Holds what a player has earned in a tournament."""

    points: int
    deals: int
    wins: int


class Streak(NamedTuple):
    days: int


class Climb(NamedTuple):
    stages_won: int
    stars: int


Record: TypeAlias = Attempt | Season | Total | Streak | RaceBest | Climb | PuzzleStanding


class Standing(NamedTuple):
    player: int
    name: str
    section: Section
    rank: int | None
    golds: int  # In the campaign.
    record: Record | None  # None for an unfinished attempt.


@dataclass(frozen=True)
class Page:
    number: int
    players: int
    standings: list[Standing]
    own: Standing | None  # The viewer's, whether or not it is on this page.

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE_SIZE))


class Turnout(NamedTuple):
    played: int
    won: int
    climbing: int
