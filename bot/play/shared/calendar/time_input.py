"""Finds a time of day in typed text, in any of the bot's languages."""

import re
from datetime import timedelta
from typing import NamedTuple

from bot.play.refusals import Code, RefusedError
from bot.play.shared.calendar.spelling import folded


def _any_of(phrases: str) -> re.Pattern[str]:
    """Japanese has no spaces, so only other scripts need a word to stand alone."""
    return re.compile(rf"(?<![a-zа-я])(?:{folded(phrases)})(?![a-zа-я])")


_MORNING = _any_of(
    "(in the |this )?morning|(de|por) la mañana|(da|de|pela) manhã|(du |ce )?matin|morgens"
    "|(?<=heute )morgen|früh|vormittags?|утра|утром|午前|朝"
)
_AFTERNOON = _any_of(
    "(in the |this )?afternoon|(de la|por la|esta|da|à) tarde|(de l'|cet )?après-midi"
    "|(am )?nachmittags?|дня(?! в)|днём|午後|夕方"
)
_EVENING = _any_of(
    "(in the |this )?evening|(at )?night|tonight|tonite|(de la|por la|esta) noche"
    "|(da|à|esta) noite|(du |ce )?soir|(am )?abends?|nachts?|вечера|вечером|ночи|今夜|今晩|夜"
)
_NIGHT = _any_of("(at )?night|tonight|tonite|(de la|por la|esta) noche|noite|nachts?|ночи|夜|今晩")
_AT = r"(?:(?<![a-z])(?:at|um|as?(?:\slas?)?|ao|al|в)\s+|@\s*)"
_NOON = _any_of(f"{_AT}?(12 ?)?(noon|midday|mittags?|mediodía|meio[- ]dia|(?<!-)midi|полдень|正午)")
_MIDNIGHT = _any_of(f"{_AT}?(12 ?)?(midnight|mitternacht|medianoche|meia[- ]noite|minuit|полночь)")
# Minutes in words, which stand before the hour or after it.
_FRACTIONS = {
    _any_of("half past|y media|e meia|et demie|半"): 30,
    _any_of("(a )?quarter past|viertel nach|y cuarto|et quart"): 15,
    _any_of("(a )?quarter to|viertel vor|menos cuarto|moins le quart"): -15,
    _any_of("halb"): -30,
}
_HALF = r"(?P<half>[ap])(?:\.?\s?m\.?|(?<=[0-9][ap]))(?![a-z])"
_UNIT = r"(?:uhr|o.?clock|heures?|horas?|hr?s?|час(?:а|ов)?|ч)(?![a-zа-я])|時(?!間)"
_HOUR = rf"(?:{_AT}|(?<=[0-9])t)?(?<![0-9])(?P<hour>[0-9]{{1,2}})"
_MINUTE = r"(?P<minute>[0-9]{2})(?![0-9])"
_AFTER = rf"\s*(?:{_HALF}|{_UNIT})"
# The surest form comes first: in `24.12. 18:00`, the dots belong to the date.
_CLOCKS = [
    re.compile(form)
    for form in (
        rf"{_HOUR}(?::|\s?h\s?|\suhr\s){_MINUTE}(?::[0-9]{{2}}(?:\.[0-9]+)?)?(?:{_AFTER})?",
        rf"{_HOUR}時(?P<minute>[0-9]{{1,2}})分?",
        rf"{_HOUR}(?:\.?{_MINUTE})?{_AFTER}",
        rf"(?<![./-]){_HOUR}\.{_MINUTE}(?![./-]|.*[0-9]\.[0-9]{{2}}(?![0-9.]))",
        rf"(?={_AT}){_HOUR}(?![0-9./-])",
        rf"^\D*?{_HOUR}(?<=[0-9]{{2}}){_MINUTE}(?=\D*$)",
    )
]
_LONE_HOUR = re.compile(r"(?<![0-9./-])(?P<hour>[0-9]{1,2})(?![0-9./-])(?=\D*$)")


class TimeOfDay(NamedTuple):
    since_midnight: timedelta  # A day or more for the night that follows the date.
    rest: str  # The text without it.
    either_half: bool = False  # It is a bare hour such as "at 8", which may mean 20:00.


def find_time(text: str) -> TimeOfDay | None:
    """The text has to be folded. Raises `RefusedError` for a time that no clock shows."""
    for name, hour in ((_NOON, 12), (_MIDNIGHT, 24)):
        if name.search(text):
            return TimeOfDay(timedelta(hours=hour), _EVENING.sub(" ", name.sub(" ", text)))
    part = next((each for each in (_MORNING, _AFTERNOON, _EVENING) if each.search(text)), None)
    at_night = part is _EVENING and _NIGHT.search(text)
    fraction = next((each for each in _FRACTIONS if each.search(text)), None)
    for words in filter(None, (part, fraction)):
        text = " ".join(words.sub(" ", text).split())
    forms = [*_CLOCKS, _LONE_HOUR] if part or fraction else _CLOCKS
    if (typed := next(filter(None, (form.search(text) for form in forms)), None)) is None:
        return None
    found = typed.groupdict()
    hour, minute, half = int(found["hour"]), int(found.get("minute") or 0), found.get("half")
    if minute > 59 or not (1 <= hour <= 12 if half else hour <= 23):
        raise RefusedError(Code.NO_SUCH_TIME)
    bare = 1 <= hour <= 11 and not (half or part or found.get("minute"))
    if part is _EVENING and half != "p" and (hour == 12 or (hour < 5 and (at_night or half))):
        hour = 24 + hour % 12  # "Tonight at 1" is after midnight.
    elif half or (part and hour <= 12):
        hour = hour % 12 + 12 * (half == "p" if half else part is not _MORNING)
    minute += _FRACTIONS[fraction] if fraction else 0
    start = typed.start("hour") if typed.re is _CLOCKS[-1] else typed.start()
    rest = f"{text[:start]} {text[typed.end() :]}"
    unmarked = bare and not re.search(r"uhr|時|heure|[0-9] ?h", typed[0])
    # With a date, other languages mean the 24-hour clock. English speakers often don't.
    either_half = unmarked and (not rest.strip() or typed[0].startswith(("at", "@")))
    return TimeOfDay(timedelta(hours=hour, minutes=minute), rest, either_half)
