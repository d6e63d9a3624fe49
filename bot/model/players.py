"""Holds a player, with their preferences and progress."""

from typing import NamedTuple

from deals import Level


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
    learnt: int = 0  # Each bit is a `Lesson` that they have had.
