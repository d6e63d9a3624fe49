"""Between typed values and columns, which hold only numbers, text and bytes."""

from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum
from functools import cache
from typing import Any, TypeVar, cast, get_args, get_type_hints

from engine import Medal

Value = TypeVar("Value")

_PLAIN = {int, bool, str, type(None)}


def read(kind: type[Value], row: Sequence[Any]) -> Value:
    """Returns a named tuple or dataclass from its columns, in the order of its fields."""
    values = list(row)
    for index, convert in _conversions(cast(type, kind)):
        if values[index] is not None:
            values[index] = convert(values[index])
    return kind(*values)


def columns(kind: type, table: str) -> str:
    return ", ".join(f"{table}.{name}" for name in get_type_hints(kind))


def written(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    return value.isoformat() if isinstance(value, date) else value


def all_written(values: Sequence[object]) -> list[object]:
    return [value if type(value) in _PLAIN else written(value) for value in values]


def storable(value: object) -> object:
    """PostgreSQL's text cannot hold a NUL."""
    return value.replace("\0", "\N{REPLACEMENT CHARACTER}") if isinstance(value, str) else value


@cache
def _conversions(kind: type) -> list[tuple[int, Callable[[Any], object]]]:
    found: list[tuple[int, Callable[[Any], object]]] = []
    for index, hint in enumerate(get_type_hints(kind).values()):
        plain = next(iter(get_args(hint)), hint)  # The first of `date | None`.
        if plain is Medal:
            found.append((index, lambda number: Medal(number) if number else None))
        elif plain is date:
            found.append((index, date.fromisoformat))
        elif plain is bool or issubclass(plain, Enum):
            found.append((index, plain))
    return found
