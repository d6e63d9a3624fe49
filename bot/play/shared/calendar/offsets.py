"""Fixed offsets from UTC, in minutes: as typed, as stored and as shown."""

import re

from bot.play.shared.calendar.spelling import folded

ALL = range(-12 * 60, 14 * 60 + 1, 15)

_BASES = {"": 0, "utc": 0, "gmt": 0, "ut": 0, "msk": 180, "мск": 180}  # Russians count from Moscow.
_TYPED = re.compile(
    r"(?P<before>[^\W\d_]*)(?P<sign>[+-]?)(?P<hours>[0-9]{1,2}?)"
    r"(?:[:h]?(?P<minutes>[0-9]{2})(?::00)?|[.,](?P<fraction>[0-9]{1,2}))?"
    r"(?:h|hrs?|hours?)?(?P<after>utc|gmt)?"
)
# After a point, people write both hours and minutes: +5.5 and +5.30 are the same.
_FRACTIONS = {"0": 0, "00": 0, "15": 15, "25": 15, "30": 30, "5": 30, "50": 30, "45": 45, "75": 45}
_DASHES = str.maketrans("−–—‐", "----")
# The tz database counts these backwards: Etc/GMT-5 is five hours ahead.
_WHOLE_HOURS = re.compile(r"Etc/GMT([+-][0-9]+)")
_WITH_MINUTES = re.compile(r"UTC([+-])([0-9]{2}):([0-9]{2})")
_FIXED_NAMES = {"UTC": 0, "EST": -300, "MST": -420, "HST": -600}


def read(text: str) -> list[int]:
    """Returns the offsets that the text can mean: both ways if it has no sign, as in `UTC 5`."""
    text = re.sub(r"(?<=[0-9])\s+(?=[0-9])", ":", folded(text).translate(_DASHES))
    typed = _TYPED.fullmatch(re.sub(r"[\s()]", "", text).replace("±0", "+0"))
    if not typed or typed["before"] not in _BASES:
        return []
    if not (typed["sign"] or typed["before"] or typed["after"]):
        return []
    minutes = _FRACTIONS.get(typed["fraction"]) if typed["fraction"] else int(typed["minutes"] or 0)
    if minutes is None or minutes >= 60:
        return []
    size = int(typed["hours"]) * 60 + minutes
    signs = {"+": [1], "-": [-1], "": [1, -1]}[typed["sign"]]
    meant = dict.fromkeys(_BASES[typed["before"]] + sign * size for sign in signs)
    return [offset for offset in meant if offset in ALL]


def as_zone(offset: int) -> str:
    hours, minutes = divmod(abs(offset), 60)
    if minutes:
        return f"UTC{'-' if offset < 0 else '+'}{hours:02}:{minutes:02}"
    return f"Etc/GMT{-offset // 60:+d}" if offset else "UTC"


def of_zone(zone: str) -> int | None:
    """Returns None for a zone that is a place."""
    if whole := _WHOLE_HOURS.fullmatch(zone):
        return -60 * int(whole[1])
    if parts := _WITH_MINUTES.fullmatch(zone):
        return (-1 if parts[1] == "-" else 1) * (int(parts[2]) * 60 + int(parts[3]))
    return _FIXED_NAMES.get(zone)


def written(offset: int) -> str:
    hours, minutes = divmod(abs(offset), 60)
    size = f"{hours}:{minutes:02}" if minutes else hours
    return f"UTC{'-' if offset < 0 else '+'}{size}" if offset else "UTC"
