"""The shipped lists of checked deals, and their numbers, such as M-417."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from deals.levels import Level
from deals.packing import DEAL_BYTES, unpack
from engine import Deal

_NUMBER = re.compile(r"[\W_]*([a-z]+)[\W_]*([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,12})[\W_]*")
_LEVELS = {name: level for level in Level for name in (level.letter.lower(), level.value)}


def file_name(level: Level) -> str:
    return f"{level.value}.bin"


def deal_count(level: Level) -> int:
    """Says how many deals the level has. They are numbered from 1."""
    return len(_records(level)) // DEAL_BYTES


def numbered_deal(level: Level, number: int) -> Deal:
    """Returns the deal that has this number, for good. Raises `ValueError` if there is none."""
    _require_listed(level, number)
    return unpack(_records(level)[DEAL_BYTES * (number - 1) : DEAL_BYTES * number])


def listed_deals(level: Level) -> Iterator[Deal]:
    return (numbered_deal(level, number) for number in range(1, deal_count(level) + 1))


def format_number(level: Level, number: int) -> str:
    return f"{level.letter}-{number}"


def split_number(text: str) -> tuple[Level, int] | None:
    """Read `M-417`, `m417` or `Medium #417`, whether or not there is such a deal."""
    match = _NUMBER.fullmatch(unicodedata.normalize("NFKC", text).lower())
    if match is None or match[1] not in _LEVELS:
        return None
    return _LEVELS[match[1]], int(match[2].replace(",", ""))


def parse_number(text: str) -> tuple[Level, int]:
    """Returns the same for the command line: a `ValueError` says what is wrong."""
    if (read := split_number(text)) is None:
        raise ValueError(
            "A deal number looks like M-417: E, M, H or X for Easy, Medium, Hard or Expert, "
            "then a number."
        )
    _require_listed(*read)
    return read


def _require_listed(level: Level, number: int) -> None:
    last = deal_count(level)
    if not 1 <= number <= last:
        raise ValueError(
            f"There is no deal {format_number(level, number)}. {level.label} deals run from "
            f"{format_number(level, 1)} to {format_number(level, last)}."
        )


@cache
def _records(level: Level) -> bytes:
    return (files("deals") / "data" / file_name(level)).read_bytes()
