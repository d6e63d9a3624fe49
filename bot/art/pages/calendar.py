"""A player's last five weeks of dailies. Each kind of day differs in shape, not only in colour."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art.labels import CalendarLabels
from bot.art.pages.page import SMALLEST_TYPE, aside, finished, page
from bot.art.pieces.icons import medal_icon
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.encoding import WIDTH
from bot.art.toolkit.palette import GOLD, INK, MIST, NIGHT, PAPER, SLATE, SNOW, WHITE, mix, rgb
from bot.art.toolkit.shapes import box, circle, line, union
from bot.art.toolkit.text import fit
from engine import Medal

WEEKS = 5

_CELL = (140, 88)
_KEY_CELL = (56, 42)
_KEY_ROOM = (186, 56)
_GAP = 11
_LEFT, _TOP = 27, 144
_LOST = rgb("#5873b4")
_CLOUD = circle(-6, -4, 15) + circle(11, 1, 11) + box(-27, 0, 27, 17, 8.5)


class DayMark(NamedTuple):
    won: bool
    medal: Medal | None
    assisted: bool


def first_day(today: date) -> date:
    """Returns the Monday with which the calendar begins."""
    return today - timedelta(days=today.weekday(), weeks=WEEKS - 1)


def draw_calendar(today: date, days: Mapping[date, DayMark], labels: CalendarLabels) -> Picture:
    canvas = page(labels.title)
    aside(canvas, labels.span, labels.title)
    for column, name in enumerate(labels.weekdays):
        x = _LEFT + column * (_CELL[0] + _GAP) + _CELL[0] / 2
        canvas.label((x, _TOP - 29), name, SMALLEST_TYPE, MIST, (_CELL[0], 0))
    _key(canvas, labels)
    first = first_day(today)
    for index in range((today - first).days + 1):
        day = first + timedelta(days=index)
        row, column = divmod(index, 7)
        x = _LEFT + column * (_CELL[0] + _GAP) + _CELL[0] / 2
        y = _TOP + row * (_CELL[1] + _GAP) + _CELL[1] / 2
        _day(canvas, x, y, day, days.get(day), labels.today if day == today else None)
    return finished(canvas)


def _day(
    canvas: Canvas, x: float, y: float, day: date, mark: DayMark | None, today: str | None
) -> None:
    """`today` is the word for it, if it is."""
    if mark:
        canvas.centre(_played(_CELL, mark.won, mark.assisted), x, y)
        canvas.centre(medal_icon(mark.medal, 70) if mark.medal else _cloud(), x + 31, y + 1)
    elif not today:
        canvas.centre(_missed(_CELL), x, y)
    if today:
        canvas.centre(_today(filled=not mark), x, y)
    if mark:
        canvas.text((x - 34, y), str(day.day), 42, INK if mark.won else WHITE)
    elif today:
        canvas.label((x, y), today, 38, GOLD, (_CELL[0] - 6, _CELL[1] - 8))
    else:
        canvas.text((x, y), str(day.day), 38, MIST)


def _key(canvas: Canvas, labels: CalendarLabels) -> None:
    entries = (
        (labels.won, _played(_KEY_CELL, True, False)),
        (labels.lost, _played(_KEY_CELL, False, False)),
        (labels.assisted, _played(_KEY_CELL, False, True)),
        (labels.not_played, _missed(_KEY_CELL)),
    )
    widths = [_KEY_CELL[0] + 10 + fit(text, SMALLEST_TYPE, _KEY_ROOM).width for text, _ in entries]
    gap = min(52, (WIDTH - 2 * _LEFT - sum(widths)) / 3)
    x, y = (WIDTH - sum(widths) - 3 * gap) / 2, 668
    for (text, swatch), width in zip(entries, widths, strict=True):
        canvas.centre(swatch, x + _KEY_CELL[0] / 2, y)
        canvas.label((x + _KEY_CELL[0] + 10, y), text, SMALLEST_TYPE, SNOW, _KEY_ROOM, "left")
        x += width + gap


@lru_cache(maxsize=8)
def _played(size: tuple[int, int], won: bool, assisted: bool) -> Image.Image:
    width, height = size
    canvas, outline = Canvas(size), box(0, 0, width, height, height / 6)
    colours = (WHITE, mix(PAPER, GOLD, 0.3)) if won else (_LOST, mix(_LOST, SLATE, 0.3))
    canvas.fill(outline, Gradient(0, height, colours))
    if assisted:
        stripes = union(line([(x, -5), (x - height, height + 5)]) for x in range(4, 260, 24))
        canvas.stroke(stripes, _LOST if won else INK, 9, 0.36 if won else 0.55, clip=outline)
    return canvas.image


@lru_cache(maxsize=2)
def _missed(size: tuple[int, int]) -> Image.Image:
    canvas, outline = Canvas(size), box(2, 2, size[0] - 2, size[1] - 2, size[1] / 7)
    canvas.fill(outline, INK, 0.55)
    canvas.stroke(outline, _LOST, 2.5, 0.7)
    return canvas.image


@lru_cache(maxsize=2)
def _today(filled: bool) -> Image.Image:
    width, height = _CELL
    canvas = Canvas((width + 20, height + 20))
    ring = box(6, 6, width + 14, height + 14, height / 5)
    if filled:
        canvas.fill(ring, NIGHT)
    canvas.stroke(ring, INK, 12)
    canvas.stroke(ring, GOLD, 7)
    return canvas.image


@lru_cache(maxsize=1)
def _cloud() -> Image.Image:
    canvas = Canvas((64, 64))
    canvas.fill(_CLOUD.at(32, 26), Gradient(6, 44, (SNOW, MIST)))
    canvas.fill(union(circle(x, 52 + x % 4, 3) for x in (20, 33, 44)), SNOW)
    return canvas.image
