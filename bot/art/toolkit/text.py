"""Lettering. `write` is for what is the same in every language, and `label` for all else."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from PIL import Image

from bot.art.toolkit import fonts
from bot.art.toolkit.collage import Surface
from bot.art.toolkit.palette import Colour
from bot.art.toolkit.wrapping import wrap

LEGIBLE = 22  # Seven pixels on a phone, and 20 of a modern screen's own.

Room: TypeAlias = tuple[float, float]
"""A box's width and height. A label is wrapped only if the height has room for more lines."""

_LEADING = 1.12
_SMALLEST = 8
_SHARE_LEFT = {"left": 0, "middle": 0.5, "right": 1}


class Fault(NamedTuple):
    text: str
    problem: str


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: int
    width: float
    whole: bool = True  # False if the end had to be cut off.


_faults: ContextVar[set[Fault] | None] = ContextVar("faults", default=None)


@contextmanager
def noting_faults() -> Iterator[set[Fault]]:
    """Collects what this thread writes badly. Sprites made earlier are not written again."""
    faults: set[Fault] = set()
    token = _faults.set(faults)
    try:
        yield faults
    finally:
        _faults.reset(token)


@lru_cache(maxsize=4096)
def fit(text: str, size: int, room: Room) -> Fit:
    """Returns the largest type, up to `size`, in which `text` stays inside `room`."""
    width, height = room
    for trial in range(size, _SMALLEST - 1, -1):
        lines = _lines(text, trial, width)
        widest = max(fonts.width(line, trial) for line in lines)
        if widest <= width and (len(lines) == 1 or len(lines) * trial * _LEADING <= height):
            return Fit(lines, trial, widest)
    while text and fonts.width(f"{text}…", _SMALLEST) > width:
        text = text[:-1]
    return Fit((f"{text}…",), _SMALLEST, width, whole=False)


def label(
    image: Surface,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: Colour,
    room: Room,
    align: str = "middle",
) -> float:
    """Write `text`, wrapped and shrunk to fit `room`, centred on `at`'s height. Gives its width."""
    fitted = fit(text, size, room)
    if not fitted.whole:
        _note(text, "does not fit its box")
    elif fitted.size < min(size, LEGIBLE):
        _note(text, f"is shrunk to size {fitted.size}, below {LEGIBLE}")
    for index, line in enumerate(fitted.lines):
        drop = (index - (len(fitted.lines) - 1) / 2) * fitted.size * _LEADING
        write(image, (at[0], at[1] + drop), line, fitted.size, colour, align)
    return fitted.width


def write(
    image: Surface,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: Colour,
    align: str = "middle",
    spacing: float = 0,
) -> None:
    """Write one line. `at` is its "left", "middle" or "right", halfway up the capitals."""
    mask, rise = fonts.lettering(text, size, spacing)
    left, top = round(at[0] - mask.width * _SHARE_LEFT[align]), round(at[1] - rise)
    if _faults.get() is not None:
        if lacking := fonts.missing(text):
            _note(text, f"has no glyph for {lacking}")
        width, height = image.size
        if min(left, top, width - left - mask.width, height - top - mask.height) < -1:
            _note(text, "leaves the picture")
    if isinstance(image, Image.Image) and image.mode == "RGBA":
        layer = Image.new("RGBA", mask.size, colour)
        layer.putalpha(mask)
        image.alpha_composite(layer, (left, top))
    else:
        image.paste(colour, (left, top), mask)


def _lines(text: str, size: int, width: float) -> tuple[str, ...]:
    return wrap(text, lambda line: fonts.width(line, size) <= width)


def _note(text: str, problem: str) -> None:
    if (faults := _faults.get()) is not None:
        faults.add(Fault(text, problem))
