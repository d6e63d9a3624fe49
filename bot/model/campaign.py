"""Holds a player's best at one stage."""

from typing import NamedTuple

from engine import Medal


class StageBest(NamedTuple):
    won: bool
    stars: int
    medal: Medal | None
    score: int
