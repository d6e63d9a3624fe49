"""The words of dates in the bot's languages, from CLDR, in their plain spelling."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import timedelta
from functools import cache
from math import inf

from babel.dates import format_timedelta, get_relative_name

from bot.play.shared.calendar.spelling import LOCALES, folded, plain

# Articles, prepositions, and the endings of 1st, 1er, 1º and 1-го.
_FILLER = "st nd rd th of the on de del el dia o em na no feira le er am den dem der vom"
FILLER = frozenset(f"{_FILLER} в во г год года го е ое".split())
_LAST = "last pasado passado passada último última dernier letzten letzter"
LAST = frozenset(folded(f"{_LAST} прошлый прошлая прошлую прошлое").split())
LAST_WEEK = "先週"

_SHORTEST_PREFIX = 3
_KANA_DAYS = {"おととい": 2, "きのう": 1, "きょう": 0, "あした": -1}


def tokens(text: str) -> list[str]:
    spaced = re.sub(f"{LAST_WEEK}の?", f"{LAST_WEEK} ", folded(text))
    return re.findall(r"[0-9]+|[^\W\d_]+", spaced)


@cache
def days_ago() -> dict[str, int]:
    """Knows the words from the day before yesterday to the day after tomorrow."""
    return _KANA_DAYS | {
        plain(name): -offset
        for locale in LOCALES
        for offset in range(-2, 3)
        if (name := get_relative_name("day", offset, locale=locale))
    }


def days_back(count: int) -> set[str]:
    """The ways to say `count` days ago."""
    return {
        plain(format_timedelta(timedelta(-count), "day", inf, add_direction=True, locale=locale))
        for locale in LOCALES
    }


@cache
def months() -> dict[str, set[int]]:
    calendars = (locale.months for locale in LOCALES if locale.language != "ja")
    return _spellings(calendars) | {"maerz": {3}, "setiembre": {9}}


@cache
def weekdays() -> dict[str, set[int]]:
    names = _spellings(locale.days for locale in LOCALES)
    # Japanese drops the last character, and Russian changes it after "on": в среду.
    for name, days in list(names.items()):
        if name.endswith("曜日"):
            names[name[:-1]] = days
        elif name.endswith("а"):
            names[name[:-1] + "у"] = days
    return names


def _spellings(
    calendars: Iterable[Mapping[str, Mapping[str, Mapping[int, str]]]],
) -> dict[str, set[int]]:
    """Lists each name, its abbreviation and its beginnings. `jui` is both juin and juillet."""
    meanings = defaultdict(set)
    for calendar in calendars:
        for context in ("format", "stand-alone"):
            for width in ("wide", "abbreviated"):
                for number, name in calendar[context][width].items():
                    word = plain(name)
                    for length in range(min(_SHORTEST_PREFIX, len(word)), len(word) + 1):
                        meanings[word[:length]].add(number)
    return dict(meanings)
