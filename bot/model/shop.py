"""Says how many Bivouacs a player has."""

from datetime import date
from typing import NamedTuple


class Bivouacs(NamedTuple):
    held: int
    last_used: date | None
