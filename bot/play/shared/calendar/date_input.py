"""Reads a date as people type one, in any of the bot's languages, and never guesses between two."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import permutations

from bot.play.shared.calendar import date_words
from bot.play.shared.calendar.spelling import folded, plain

_LONGEST = 100
_JAPANESE = re.compile(r"(?:(令和)?([0-9]{1,4})\s*年)?\s*([0-9]{1,2})\s*月\s*([0-9]{1,2})\s*日?")
_REIWA = 2018  # The year before the era's first.

Order = tuple[str | None, str, str]  # Year, month and day.


def read_date(text: str, today: date, *, coming: bool = False) -> list[date]:
    """Returns every date that the text can mean, earliest first.

    With no year, it is the latest such or, for a date that is `coming`, the next.
    """
    if len(text) > _LONGEST:
        return []
    ago = _days_ago(text)
    if ago is not None:
        return [today - timedelta(ago)]

    text = folded(text)
    japanese = _JAPANESE.search(text)
    tokens = date_words.tokens(_JAPANESE.sub(" ", text, count=1))
    numbers = [token for token in tokens if token[0] in "0123456789"]
    words = [token for token in tokens if token not in numbers and token not in date_words.FILLER]
    if not numbers and not japanese:
        return sorted(set(_by_weekday(words, today, coming)))

    readings: set[date] = set()
    for month, weekday in _roles(words):
        if japanese:
            orders = [] if numbers or month else [_japanese_order(japanese)]
        else:
            orders = _orders(numbers, month, year_may_lead="." not in text)
        days = (day for order in orders for day in _nearest(order, today, coming))
        readings.update(day for day in days if weekday in (None, day.weekday()))
    return sorted(readings)


def _days_ago(text: str) -> int | None:
    phrase = plain(text)
    count = re.fullmatch(r"\D*([0-9]{1,3})\D+", folded(text))
    if count and phrase in date_words.days_back(int(count[1])):
        return int(count[1])
    return date_words.days_ago().get(phrase)


def _by_weekday(words: list[str], today: date, coming: bool) -> Iterator[date]:
    names = [word for word in words if word not in date_words.LAST | {date_words.LAST_WEEK}]
    # On its own, `mar` is as likely March as martes.
    if len(names) != 1 or (words == names and names[0] in date_words.months()):
        return
    for weekday in date_words.weekdays().get(names[0], ()):
        if date_words.LAST_WEEK in words:
            for first in (0, 6):  # A week begins on Monday for some, and on Sunday for others.
                yield today - timedelta((today.weekday() - first) % 7 + 7 - (weekday - first) % 7)
        elif coming and words == names:
            yield today + timedelta((weekday - today.weekday()) % 7)
        else:
            ago = (today.weekday() - weekday) % 7
            yield today - timedelta(ago or 7 * (words != names))


def _roles(words: list[str]) -> Iterator[tuple[str | None, int | None]]:
    """Yields every (month, weekday) that the words could be, with none of them left over."""
    if len(words) > 2:
        return
    for as_month, as_weekday in permutations([*words, None, None][:2]):
        months = date_words.months().get(as_month, ()) if as_month else [None]
        weekdays = date_words.weekdays().get(as_weekday, ()) if as_weekday else [None]
        for month in months:
            for weekday in weekdays:
                yield (str(month) if month else None), weekday


def _japanese_order(typed: re.Match[str]) -> Order:
    era, year, month, day = typed.groups()
    return (str(_REIWA + int(year)) if era else year), month, day


def _orders(numbers: list[str], month: str | None, *, year_may_lead: bool) -> list[Order]:
    """Returns every date that the numbers could be."""
    if any(len(number) not in (1, 2, 4, 8) for number in numbers):
        return []
    match numbers, month:
        case [packed], None if len(packed) == 8:
            return [(packed[:4], packed[4:6], packed[6:])]
        case [year, first, second], None if len(year) == 4:
            return [(year, first, second)]
        case [first, second, last], None:
            orders: list[Order] = [(last, first, second), (last, second, first)]
            if year_may_lead and len(first) == 2:
                orders.append((first, second, last))  # As in Japan: 26/12/24.
            return orders
        case [first, second], None:
            return [(None, first, second), (None, second, first)]
        case [day], str():
            return [(None, month, day)]
        case [year, day], str() if len(year) == 4:
            return [(year, month, day)]
        case [day, year], str():
            return [(year, month, day)]
    return []


def _nearest(order: Order, today: date, coming: bool) -> list[date]:
    year, month, day = order[0], int(order[1]), int(order[2])
    if year is not None:
        if len(year) not in (2, 4):
            return []
        with suppress(ValueError):
            return [date(int(year) + (2000 if len(year) == 2 else 0), month, day)]
        return []
    for years in range(5):  # Far enough to reach a leap day.
        with suppress(ValueError):
            found = date(today.year + (years if coming else -years), month, day)
            if found >= today if coming else found <= today:
                return [found]
    return []
