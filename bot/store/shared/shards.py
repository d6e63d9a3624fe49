"""Picks out the rows of a process's own servers."""

from bot.model.shards import Shards


def owns(shards: Shards, server: str) -> str:
    """Returns a condition on the column `server`."""
    if shards.are_all:
        return "TRUE"
    own = shards.own
    return f"({server} >> 22) % {shards.total:d} BETWEEN {own.start:d} AND {own.stop - 1:d}"
