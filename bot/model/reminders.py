"""Holds a player's reminder."""

from datetime import date
from enum import StrEnum
from typing import NamedTuple


class Stop(StrEnum):
    """Why a reminder switched itself off."""

    REFUSED = "refused"
    IGNORED = "ignored"


class Reminder(NamedTuple):
    player: int
    hour: int | None = None  # None while it is off.
    zone: str | None = None
    due_at: int | None = None
    last_day: date | None = None  # The last daily that one was sent for.
    unanswered: int = 0  # How many have been sent since the player opened a daily.
    stopped: Stop | None = None
