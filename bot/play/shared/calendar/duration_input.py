"""Reads a wait such as "in 2 hours" or "1h30m", in any of the bot's languages."""

import re
from datetime import timedelta

from bot.play.shared.calendar.spelling import folded

_UNITS = {
    timedelta(weeks=1): "w|weeks?|wochen?|semanas?|semaines?|недел[юиь]|週間",
    timedelta(days=1): "d|j|days?|tag(en?)?|días?|jours?|день|дня|дней|日",
    timedelta(hours=1): "h|hrs?|hours?|std|stunden?|horas?|heures?|ч|час(а|ов)?|時間",
    timedelta(minutes=1): "m|mins?|minut(es?|en|os?)|мин|минут[уы]?|分",
}
_NUMBERS = {
    0.5: "half an?|a half|einer halben|media|meia|une demi-?|пол",
    1: "an?|one|einer?|einem|una?|une|uma?|одну|один",
    2: "two|zwei|dos|deux|duas|dois|два|две",
    3: "three|drei|tres|trois|três|три",
}
_LEAD = re.compile(folded(r"^(?:(?:in|en|em|dans|dentro de|daqui a|daqui|через)\s+|\+\s*)"))
_TAIL = re.compile(r"(?:\s(?:from now|later)|後に?)$")
_JOINING = re.compile(r"\s*(?:,|(?:and|und|y|et|e|и)\s)?\s*")
_AND_A_HALF = re.compile(r"(?:(?:and a half|y media|e meia|et demie)$|半$)")
_COUNT = folded("|".join([r"[0-9]{1,4}(?:[.,][0-9]{1,2})?", *_NUMBERS.values()]))
_PART = re.compile(rf"({_COUNT})?\s*({folded('|'.join(_UNITS.values()))})(?![a-zа-я])\.?\s*")


def read_duration(text: str) -> tuple[timedelta, bool] | None:
    """Returns the wait, and whether a word such as "in" says that it is one. The text has to be
    folded.
    """
    bare = _TAIL.sub("", _LEAD.sub("", text))
    total, unit, at = timedelta(), None, 0
    while at < len(bare):
        if unit and _AND_A_HALF.match(bare, at):
            return total + unit / 2, bare != text
        if unit == timedelta(hours=1) and bare != text and re.fullmatch("[0-5][0-9]", bare[at:]):
            return total + timedelta(minutes=int(bare[at:])), True  # As in "in 1h30".
        if joining := unit and _JOINING.match(bare, at):
            at = joining.end()
        if not (part := _PART.match(bare, at)) or not (part[1] or bare != text):
            return None
        unit = next(each for each, names in _UNITS.items() if re.fullmatch(folded(names), part[2]))
        total, at = total + unit * _count(part[1] or "1"), part.end()
    return (total, bare != text) if unit else None


def _count(typed: str) -> float:
    words = (value for value, names in _NUMBERS.items() if re.fullmatch(folded(names), typed))
    return next(words, None) or float(typed.replace(",", "."))
