"""The daily's calendar: which date it is for a server, and when a date closes."""

from datetime import date, datetime, time, timedelta

from bot.play.shared.calendar.zones import clock
from bot.store.database import Session
from bot.store.shared import servers

DAY = timedelta(days=1)
CLOSING_HOUR = 13  # UTC, on the next day: an hour after the last time zone has left the date.
ALL_TIME = "all"


def milliseconds(moment: datetime) -> int:
    return round(moment.timestamp() * 1000)


def local_date(at: int, zone: str | None) -> date:
    return datetime.fromtimestamp(at // 1000, clock(zone)).date()


def local_hour(day: date, hour: int, zone: str | None) -> int:
    """Says when that hour strikes: the first time if it comes twice, and just after if it is
    skipped.
    """
    return milliseconds(datetime.combine(day, time(hour), clock(zone)))


def week_later(at: int, zone: str | None) -> int:
    """Says when the clocks there show the same time, even if they have changed meanwhile."""
    return milliseconds(datetime.fromtimestamp(at / 1000, clock(zone)) + 7 * DAY)


def closes_at(day: date) -> int:
    return local_hour(day + DAY, CLOSING_HOUR, None)


def is_closed(day: date, at: int) -> bool:
    return day < first_open_date(at)


def first_open_date(at: int) -> date:
    return local_date(at - CLOSING_HOUR * 3_600_000, None)


def streak_horizon(at: int) -> date:
    """A streak that reaches this date is alive, since the date after it can still be played."""
    return first_open_date(at) - DAY


def week(day: date) -> str:
    return day.strftime("%G-W%V")


def month(day: date) -> str:
    return day.strftime("%Y-%m")


def end_of_week(day: date) -> date:
    return day + (6 - day.weekday()) * DAY


def end_of_month(day: date) -> date:
    return (day.replace(day=1) + 31 * DAY).replace(day=1) - DAY


def spoken(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


async def zone_of(session: Session, server: int | None) -> str | None:
    return None if server is None else (await servers.get(session, server)).zone
