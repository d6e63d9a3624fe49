"""Holds a player's best race."""

from typing import NamedTuple


class RaceBest(NamedTuple):
    score: int
    seconds_left: int
