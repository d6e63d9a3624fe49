"""Streaks, kept as runs of dates, so that dates can be settled in any order."""

from datetime import date, timedelta
from typing import Literal

from bot.store.database import Session

Owner = Literal["player", "server"]

_SPAN = "CAST(julianday(last) - julianday(first) AS INTEGER) + 1"
# Of a player's run. A date that a Bivouac covered joins it up, but was not played.
LENGTH = f"""{_SPAN} - (
    SELECT count(*) FROM bivouacs
    WHERE bivouacs.player = owner AND bivouacs.day BETWEEN first AND last
)"""


async def add(session: Session, kind: Owner, owner: int, day: date) -> None:
    """Count `day`, joining the runs on either side of it."""
    touching = f"FROM {kind}_streaks WHERE owner = ? AND last >= ? AND first <= ?"
    values = (owner, str(day - timedelta(1)), str(day + timedelta(1)))
    runs = await session.all(f"SELECT first, last {touching}", *values)
    if any(first <= str(day) <= last for first, last in runs):
        return
    dates = [str(day), *(end for run in runs for end in run)]
    await session.run(f"DELETE {touching}", *values)
    sql = f"INSERT INTO {kind}_streaks (owner, first, last) VALUES (?, ?, ?)"
    await session.run(sql, owner, min(dates), max(dates))


async def longest(session: Session, player: int, *, reaching: date = date.min) -> int:
    """Returns the player's longest run that lasts until `reaching` or later."""
    sql = f"SELECT max({LENGTH}) FROM player_streaks WHERE owner = ? AND last >= ?"
    return await session.value(sql, player, str(reaching)) or 0


async def of_server(session: Session, server: int, day: date) -> int:
    """Returns the length that the server's streak had on `day`."""
    sql = "SELECT first FROM server_streaks WHERE owner = ?1 AND last >= ?2 AND first <= ?2"
    first = await session.value(sql, server, str(day))
    return (day - date.fromisoformat(first)).days + 1 if first else 0
