"""The shipped puzzles. They are numbered from 1, for good."""

import struct
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from deals.puzzles import packing
from deals.puzzles.ideas import Theme
from engine import Position

FILE_NAME = "puzzles.bin"

_RECORD = struct.Struct(f">HB{packing.START_BYTES}s")
_THEMES = list(Theme)


class Puzzle(NamedTuple):
    rating: int  # This is the estimate that it starts at.
    theme: Theme
    start: Position

    def record(self) -> bytes:
        return _RECORD.pack(self.rating, _THEMES.index(self.theme), packing.pack(self.start))


def puzzle_count() -> int:
    return len(_records()) // _RECORD.size


def numbered_puzzle(number: int) -> Puzzle:
    if not 1 <= number <= puzzle_count():
        raise ValueError(f"There is no puzzle {number}. They run from 1 to {puzzle_count()}.")
    rating, theme, start = _RECORD.unpack_from(_records(), _RECORD.size * (number - 1))
    return Puzzle(rating, _THEMES[theme], packing.unpack(start))


def listed_puzzles() -> Iterator[Puzzle]:
    return map(numbered_puzzle, range(1, puzzle_count() + 1))


def numbers_of(theme: Theme) -> Iterator[int]:
    records = enumerate(_RECORD.iter_unpack(_records()), 1)
    return (number for number, (_, own, _) in records if _THEMES[own] is theme)


def estimate(number: int) -> int:
    """Gives a puzzle's starting rating, without the cost of laying out its cards."""
    rating: int = _RECORD.unpack_from(_records(), _RECORD.size * (number - 1))[0]
    return rating


@cache
def _records() -> bytes:
    return (files("deals") / "data" / FILE_NAME).read_bytes()
