"""Finds a time zone from what an admin types, in any of the bot's languages.

A zone is a name from the tz database, or an offset with minutes such as `UTC+05:45`.
"""

import difflib
import re
from datetime import UTC, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

from bot.play.shared.calendar import offsets, places
from bot.play.shared.calendar.spelling import folded, plain

COMMON = places.COMMON

_LONGEST = 100
_MOST_NEAR = 3
_SHORTEST_NEAR = 4  # Anything is near two or three letters.
_TIME_WORDS = re.compile(
    r"\b(time ?zone|(standard )?time|zone|(hora|horario|heure)( d[aeou]l?)?|zeit|время)\b|時間$"
)


class Match(NamedTuple):
    """`zone` if it is certain. If not, what the text can mean (`ambiguous`) or is spelled like."""

    zone: str | None
    candidates: tuple[str, ...] = ()
    ambiguous: bool = False


def warm_up() -> None:
    """Builds the index of names, which is too slow for the event loop."""
    places.index()


def clock(zone: str | None) -> tzinfo:
    if not zone:
        return UTC
    offset = offsets.of_zone(zone)
    return ZoneInfo(zone) if offset is None else timezone(timedelta(minutes=offset))


def label(zone: str, locale: Locale) -> str:
    """Such as `Moskau (Russland)` or `UTC+5:45`."""
    if offsets.of_zone(zone) is None:
        zone = places.current_name(zone)
    offset = offsets.of_zone(zone)
    return places.label(zone, locale) if offset is None else offsets.written(offset)


def find(text: str) -> Match:
    text = text.strip()[:_LONGEST]
    meant = _named(text) or _qualified(text)
    if len(meant) == 1:
        return Match(meant[0])
    if meant:
        return Match(None, meant, ambiguous=True)
    return Match(None, _near(text)[:_MOST_NEAR])


def suggest(text: str, limit: int = 25) -> list[str]:
    """Suggests zones for text that is still being typed."""
    text = text.strip()[:_LONGEST]
    if not text:
        return list(COMMON[:limit])
    zones = (*(_named(text) or _qualified(text)), *_offsets_begun(text), *_begun(text))
    return list(dict.fromkeys(zones or _near(text)))[:limit]


def _named(text: str) -> tuple[str, ...]:
    # Of the tz database's short names, EST and the like have no summer time.
    if re.search(r"/|\d[A-Z]DT", text) and (zone := places.identifiers().get(text.lower())):
        return (zone,)
    if typed := offsets.read(text):
        return tuple(map(offsets.as_zone, typed))
    names = places.index()
    return names.get(plain(text)) or names.get(plain(_TIME_WORDS.sub("", folded(text))), ())


def _qualified(text: str) -> tuple[str, ...]:
    """Returns a place with its country, state or offset: `Córdoba, Spain` or `(UTC+1) Berlin`."""
    for gap in re.finditer(r"[\s,()/]+", text):
        first, second = _named(text[: gap.start()]), _named(text[gap.end() :])
        for zones, others in ((first, second), (second, first)):
            if agreed := tuple(z for z in zones if any(_lies_in(z, other) for other in others)):
                return agreed
    return ()


def _lies_in(zone: str, other: str) -> bool:
    country = places.countries().get(zone)
    if country is None:
        return False
    kept = places.year_of_offsets(zone)
    if (offset := offsets.of_zone(other)) is not None:
        return offset in kept
    return country == places.countries().get(other) and kept == places.year_of_offsets(other)


def _offsets_begun(text: str) -> list[str]:
    typed = folded(text).replace(" ", "").replace("gmt", "utc").removeprefix("utc")
    if not typed.startswith(("+", "-")):
        return []
    begun = (each for each in offsets.ALL if offsets.written(each).startswith(f"UTC{typed}"))
    return list(map(offsets.as_zone, sorted(begun, key=lambda each: (each % 60 > 0, abs(each)))))


def _begun(text: str) -> list[str]:
    typed = plain(text)
    if not typed:
        return []
    names = places.index()
    zones = {zone for name in names if name.startswith(typed) for zone in names[name]}
    return sorted(zones, key=places.rank)


def _near(text: str) -> tuple[str, ...]:
    """Returns the places that are named in a part of the text, or else are spelled
    nearly like it.
    """
    parts = [part for part in re.split(r"[,()/]", text) if len(plain(part)) >= _SHORTEST_NEAR]
    zones = [zone for part in parts for zone in _named(part)]
    if parts and not zones and not re.search(r"\d", text):
        names, typed = places.index(), plain(text)
        alike = [name for name in names if abs(len(name) - len(typed)) <= 2]
        close = difflib.get_close_matches(typed, alike, cutoff=0.8)
        zones = [zone for name in close for zone in names[name]] or _begun(text)
    return tuple(dict.fromkeys(zones))
