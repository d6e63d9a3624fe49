"""Holds the record of a deletion."""

from typing import NamedTuple


class Deletion(NamedTuple):
    """Records that someone deleted their data, by a keyed hash of their id."""

    digest: str
    at: int
