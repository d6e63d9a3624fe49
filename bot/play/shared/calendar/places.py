"""Every name of a time zone, city and country, from the tz database and CLDR."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib import resources
from zoneinfo import ZoneInfo

from babel import Locale
from babel.core import get_global

from bot.play.shared.calendar import cities
from bot.play.shared.calendar.spelling import LOCALES, plain

COMMON = (
    "UTC",
    "Pacific/Honolulu",
    "America/Anchorage",
    "America/Los_Angeles",
    "America/Denver",
    "America/Chicago",
    "America/Mexico_City",
    "America/New_York",
    "America/Halifax",
    "America/Sao_Paulo",
    "Europe/London",
    "Europe/Berlin",
    "Africa/Lagos",
    "Europe/Athens",
    "Africa/Johannesburg",
    "Europe/Istanbul",
    "Asia/Dubai",
    "Asia/Karachi",
    "Asia/Kolkata",
    "Asia/Jakarta",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Adelaide",
    "Australia/Sydney",
    "Pacific/Auckland",
)

# Older names that end in a city, unlike Brazil/East and Australia/North.
_OLD_CITY = re.compile(r"(Africa|America|Asia|Atlantic|Australia|Europe)/(?!(North|South|West)$)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})

Named = Iterator[tuple[str, Iterable[str]]]


@cache
def identifiers() -> dict[str, str]:
    """Returns the tz database's names, old ones too, by their lower case."""
    listed = (resources.files("tzdata") / "zones").read_text(encoding="utf-8").split()
    return {zone.lower(): zone for zone in listed if zone != "Factory"}


@cache
def countries() -> dict[str, str]:
    """Returns the country of each of today's zones."""
    return {row[2]: row[0] for row in _table("zone.tab")}


def current_name(zone: str) -> str:
    """Asia/Kolkata for Asia/Calcutta."""
    if zone in countries():
        return zone
    name: str = get_global("zone_aliases").get(zone, zone)
    return "UTC" if name in ("Etc/UTC", "Etc/GMT") else name


def label(zone: str, locale: Locale) -> str:
    city = _city(zone, locale)
    country = locale.territories.get(countries().get(zone), "")
    return f"{city} ({country})" if country and city not in country else city


@cache
def year_of_offsets(zone: str) -> tuple[int, ...]:
    """Minutes from UTC in each of the coming weeks. Zones that agree in these keep one time."""
    clock, start = ZoneInfo(zone), _first_asked()
    moments = (start + timedelta(weeks=week) for week in range(53))
    return tuple(
        (moment.astimezone(clock).utcoffset() or timedelta()) // timedelta(minutes=1)
        for moment in moments
    )


@cache
def index() -> dict[str, tuple[str, ...]]:
    """Maps a plain name to its zones: one for each time kept, the best known first."""
    names = _gathered(_old_names(), _listed(cities.PLACES), _countries(), *map(_local, LOCALES))
    names |= _gathered(_listed(cities.ABBREVIATIONS))
    distinct = cache(_distinct)
    return {name: distinct(frozenset(zones)) for name, zones in names.items()}


def _gathered(*sources: Named) -> dict[str, list[str]]:
    names: dict[str, list[str]] = defaultdict(list)
    for source in sources:
        for name, zones in source:
            for spelling in {name, name.translate(_UMLAUTS)}:
                names[plain(spelling)].extend(zones)
    return names


def _distinct(zones: frozenset[str]) -> tuple[str, ...]:
    if len(zones) == 1:
        return tuple(zones)
    kept: dict[tuple[int, ...], str] = {}
    for zone in sorted(zones, key=rank):
        kept.setdefault(year_of_offsets(zone), zone)
    return tuple(kept.values())


def rank(zone: str) -> int:
    """Lower for a better known zone."""
    return _ranks().get(zone, len(_ranks()))


@cache
def _ranks() -> dict[str, int]:
    most_populous = [row[2] for row in _table("zonenow.tab")]
    ordered = dict.fromkeys([*COMMON, *cities.PLACES, *most_populous, *countries()])
    return {zone: place for place, zone in enumerate(ordered)}


def _listed(table: dict[str, str]) -> Named:
    for zone, names in table.items():
        for name in names.split(", "):
            yield name, [zone]


def _old_names() -> Named:
    for name in identifiers().values():
        zone = current_name(name)
        if zone in countries() and not re.fullmatch("[A-Z]{2}T", name):  # EST is left to CLDR.
            yield name, [zone]
            if _OLD_CITY.match(name):
                yield name.rpartition("/")[2], [zone]


def _countries() -> Named:
    zones = defaultdict(list)
    for zone, country in countries().items():
        zones[country].append(zone)
    zones.update({country: [zone] for country, zone in cities.MAIN_ZONES.items()})
    for country, its_zones in zones.items():
        names = {locale.territories.get(country) for locale in LOCALES}
        for name in filter(None, [*names, *cities.COUNTRIES.get(country, "").split(", ")]):
            yield name, its_zones


def _local(locale: Locale) -> Named:
    for zone in countries():
        yield _city(zone, locale), [zone]
        yield label(zone, locale), [zone]
        for name in _time_names(locale.time_zones.get(zone, {})):
            yield name, [zone]
    for region, zone in _regions().items():
        for name in _time_names(locale.meta_zones.get(region, {})):
            yield name, [zone]
            yield name.removesuffix(" Time"), [zone]


@cache
def _regions() -> dict[str, str]:
    """Returns the zone that stands for each of CLDR's regions, its namesake or the best known."""
    regions = get_global("meta_zones")
    zones = [zone for zone in countries() if zone in regions]
    zones.sort(key=lambda zone: (zone.endswith(f"/{regions[zone]}"), -rank(zone)))
    return {regions[zone]: zone for zone in zones} | {"GMT": "UTC"}


def _time_names(entry: dict[str, dict[str, str]]) -> Iterator[str]:
    for width in ("long", "short"):
        # CLDR marks a name that a language does without by ∅∅∅.
        yield from filter(plain, entry.get(width, {}).values())


def _city(zone: str, locale: Locale) -> str:
    city: str | None = locale.time_zones.get(zone, {}).get("city")
    return city or zone.rpartition("/")[2].replace("_", " ")


def _table(name: str) -> list[list[str]]:
    text = (resources.files("tzdata") / "zoneinfo" / name).read_text(encoding="utf-8")
    return [line.split("\t") for line in text.splitlines() if not line.startswith("#")]


@cache
def _first_asked() -> datetime:
    return datetime.now(UTC)
