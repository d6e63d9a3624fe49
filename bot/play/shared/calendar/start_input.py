"""Reads when something is to start, and never guesses between two moments.

This is our own reader because dateparser, when it misreads, gives a wrong moment in silence: it
takes "tomorrow 8.30pm" as this time tomorrow, and "Freitag um 18 Uhr" as the 18th.
"""

import re
from datetime import date, datetime, time, timedelta

from bot.play.refusals import Code, RefusedError
from bot.play.shared.calendar import dates, zones
from bot.play.shared.calendar.date_input import read_date
from bot.play.shared.calendar.duration_input import read_duration
from bot.play.shared.calendar.spelling import folded
from bot.play.shared.calendar.time_input import TimeOfDay, find_time

MOST_DAYS_AHEAD = 90
_LATE_MILLISECONDS = 5 * 60_000  # "18:00", typed at 18:02, means now.
_WEEK, _HALF_A_DAY = 7 * dates.DAY, timedelta(hours=12)
_NOW = frozenset(folded("now jetzt sofort ahora maintenant agora сейчас 今 今すぐ").split())
_TIMESTAMP = re.compile(r"<t:([0-9]{1,11})(?::[a-z])?>")  # As Discord writes a moment.
_THIS = re.compile(
    folded(r"\b(this|coming|diese[nmr]?|kommenden?|n?est[ae]|ce|эт[уо]т?)\b|今週の?|今度の|[のに]")
)
_NEXT_WEEK = re.compile(
    folded(
        "next week|nächste[nr]? woche|(de )?(la |da |na )?(próxima semana|semana que (viene|vem))"
        "|(de )?la semaine prochaine|на следующей неделе|来週"
    )
)
_NEXT = re.compile(
    folded(r"\b(next|nächste[nr]?|próxim[oa]|que (viene|vem)|prochain|следующ\w+)\b|次")
)
_LONGEST_ZONE_WORDS = 4


def read_start(text: str, at: int, zone: str | None) -> int:
    """Raises `RefusedError`, with the cause, unless it is one moment that is to come.

    If it could be either of two, the refusal's `moments` holds both.
    """
    text = " ".join(folded(text).replace("’", "'").split()).strip(".!").removesuffix("から")
    if text in _NOW:
        return at
    if stamp := _TIMESTAMP.fullmatch(text):
        return _the_one([1000 * int(stamp[1])], at, zone)
    if wait := read_duration(text):
        duration, is_marked = wait
        after = at + duration // timedelta(milliseconds=1)
        # In French and Portuguese, "8h" is a time of day.
        clock = not is_marked and re.fullmatch(r"([01]?[0-9]|2[0-3]) ?h(oras|eures)?", text)
        if not clock:
            return _the_one([after], at, zone)
        if re.fullmatch("[1-9]|1[0-2]", clock[1]):
            moments = [*_moments(TimeOfDay(duration, ""), at, zone), after]
            first, second = f"{int(clock[1]):02}:00", f"+{clock[1]}h"
            raise RefusedError(Code.START_UNCLEAR_TIME, first=first, second=second, moments=moments)
    if short := re.fullmatch("([1-5]) ?h ?([0-5][0-9])", text):  # Few start at "2h30" at night.
        span = timedelta(hours=int(short[1]), minutes=int(short[2]))
        moments = [*_moments(TimeOfDay(span, ""), at, zone), at + span // timedelta(milliseconds=1)]
        first, second = f"0{short[1]}:{short[2]}", f"+{short[1]}h{short[2]}"
        raise RefusedError(Code.START_UNCLEAR_TIME, first=first, second=second, moments=moments)
    if (typed := find_time(text)) is None:
        dated = _days(text, dates.local_date(at, zone))
        raise RefusedError(Code.START_NEEDS_TIME if dated else Code.START_UNREADABLE)
    typed, own_zone = _without_zone(typed, dates.local_date(at, zone))
    zone = own_zone or zone
    if typed.either_half:
        halves = [typed.since_midnight, typed.since_midnight + _HALF_A_DAY]
        first, second = (
            f"{half.seconds // 3600:02}:{half.seconds // 60 % 60:02}" for half in halves
        )
        both = [each for half in halves for each in _moments(TimeOfDay(half, typed.rest), at, zone)]
        moments = [each for each in both if each >= at - _LATE_MILLISECONDS]
        if len(moments) != 2:
            return _the_one(both, at, zone)
        raise RefusedError(Code.START_UNCLEAR_TIME, first=first, second=second, moments=moments)
    return _the_one(_moments(typed, at, zone), at, zone)


def _the_one(moments: list[int], at: int, zone: str | None) -> int:
    if not moments:
        raise RefusedError(Code.START_UNREADABLE)
    coming = [moment for moment in moments if moment >= at - _LATE_MILLISECONDS]
    if not coming:
        raise RefusedError(Code.START_PASSED)
    last_day = dates.local_date(at, zone) + MOST_DAYS_AHEAD * dates.DAY
    near = [moment for moment in coming if dates.local_date(moment, zone) <= last_day]
    if not near:
        day = dates.local_date(coming[-1], zone)
        raise RefusedError(Code.START_TOO_FAR, day=day, most=MOST_DAYS_AHEAD)
    if len(near) > 1:
        first, second = (dates.local_date(moment, zone) for moment in near[:2])
        raise RefusedError(Code.START_AMBIGUOUS, first=first, second=second, moments=near)
    return near[0]


def _moments(typed: TimeOfDay, at: int, zone: str | None) -> list[int]:
    today = dates.local_date(at, zone)

    def on(day: date) -> int:
        # The ends of the calendar overflow, and are out of reach in any case.
        day = min(max(day, date(2000, 1, 1)), date(9999, 1, 1))
        return dates.milliseconds(
            datetime.combine(day, time(), zones.clock(zone)) + typed.since_midnight
        )

    if not typed.rest:
        days = (today + later * dates.DAY for later in (-1, 0, 1))
        return [min(moment for day in days if (moment := on(day)) >= at - _LATE_MILLISECONDS)]
    named = _days(typed.rest, today)
    # A weekday is the only name that comes round again within the week.
    is_weekday = named == [today] and _days(typed.rest, today + dates.DAY) == [today + _WEEK]
    if is_weekday and on(today) < at - _LATE_MILLISECONDS:
        return [on(today + _WEEK)]
    return [on(day) for day in named]


def _days(text: str, today: date) -> list[date]:
    """Returns every date that the text can mean, earliest first."""
    if (wait := read_duration(text)) and wait[1] and not wait[0] % dates.DAY:
        return [today + wait[0]]
    text, next_week = _NEXT_WEEK.subn(" ", text)
    text, following = _NEXT.subn(" ", text)
    days = read_date(text.strip(), today, coming=True) or read_date(
        _THIS.sub(" ", text).strip(), today, coming=True
    )
    if len(days) != 1 or not (next_week or following) or days[0] > dates.end_of_week(today):
        return days
    # On a Monday, "next Friday" is four days off to some people, and eleven to others.
    return [days[0] + _WEEK] if next_week or days[0] == today else [days[0], days[0] + _WEEK]


def _without_zone(typed: TimeOfDay, today: date) -> tuple[TimeOfDay, str | None]:
    """Takes a time zone off the end, if what is there is not part of the date."""
    words = re.sub("[,()]", " ", typed.rest).split()
    whole = typed._replace(rest=" ".join(words))
    if not words or _days(whole.rest, today):
        return whole, None
    for start in range(max(0, len(words) - _LONGEST_ZONE_WORDS), len(words)):
        rest, name = " ".join(words[:start]), " ".join(words[start:])
        if (rest and not _days(rest, today)) or re.match("[0-9]", name):
            continue
        match = zones.find("utc" if name == "z" else name.removeprefix("in "))
        if match.zone:
            return typed._replace(rest=rest), match.zone
        if match.ambiguous:
            raise RefusedError(Code.START_UNCLEAR_ZONE)
    return whole, None
