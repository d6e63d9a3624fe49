"""The language of whoever is being answered: sentences, numbers, dates and lists.

A sentence is written whole, in English, with named values: `_("Stage {number}", number=3)`.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from functools import lru_cache, wraps
from gettext import NullTranslations
from typing import Any, NamedTuple, ParamSpec, TypeVar

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent


class Language(NamedTuple):
    locale: Locale
    catalogue: NullTranslations


ENGLISH = Language(Locale("en", "GB"), NullTranslations())

_Given = ParamSpec("_Given")
_Written = TypeVar("_Written")
_current = ContextVar("language", default=ENGLISH)


def current() -> Language:
    return _current.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Sets the language of this task and those that it starts. Threads get finished words."""
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def per_language(write: Callable[_Given, _Written]) -> Callable[_Given, _Written]:
    """Remembers what a function wrote of its arguments, apart for each language."""

    @lru_cache(maxsize=2048)
    def written(language: Language, /, *values: Any, **named: Any) -> _Written:
        return write(*values, **named)

    return wraps(write)(lambda *values, **named: written(current(), *values, **named))


def _(sentence: str, /, **values: object) -> str:
    text = _current.get().catalogue.gettext(sentence)
    return _filled(text, values) if values else text


def ngettext(one: str, many: str, count: int, /, **values: object) -> str:
    """Returns the form that suits `count`, which the sentence can name as `{count}`."""
    return _filled(current().catalogue.ngettext(one, many, count), {"count": count, **values})


def pgettext(context: str, sentence: str, /, **values: object) -> str:
    """Translates a short text that means different things in different places."""
    return _filled(current().catalogue.pgettext(context, sentence), values)


def N_(sentence: str) -> str:
    """Marks a sentence in a table, to be put through `_` when it is used."""
    return sentence


def number(value: int) -> str:
    return str(value) if -1000 < value < 1000 else _grouped(value, current().locale)


def tenths(value: float) -> str:
    return format_decimal(value, "#,##0.0", current().locale)


def percent(share: float) -> str:
    return format_percent(share, locale=current().locale)


def spoken(day: date) -> str:
    return format_date(day, "long", current().locale)


def listed(words: Sequence[str]) -> str:
    return format_list(words, "standard", current().locale)


def either(words: Sequence[str]) -> str:
    return format_list(words, "or", current().locale)


def _filled(sentence: str, values: dict[str, object]) -> str:
    if not values:
        return sentence
    return sentence.format_map({name: _written(value) for name, value in values.items()})


def _written(value: object) -> object:
    if isinstance(value, int):
        return number(value)
    return spoken(value) if isinstance(value, date) else value


@lru_cache(maxsize=4096)
def _grouped(value: int, locale: Locale) -> str:
    return format_decimal(value, locale=locale)
