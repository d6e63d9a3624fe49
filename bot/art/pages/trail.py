"""A campaign range, as a trail of stages that winds up its backdrop."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art.pages.page import finished, tally, title_bar
from bot.art.pieces.backdrop import backdrop
from bot.art.pieces.figures import climber, peak
from bot.art.pieces.icons import flag_icon, medal_icon, padlock_icon, star_icon
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.palette import EMBER, GOLD, INK, MIST, NIGHT, PAPER, WHITE, Colour, mix, rgb
from bot.art.toolkit.shapes import Point, Shape, box, circle, line, star, union
from bot.catalogue import RANGE_BACKDROPS
from engine import Medal
from engine.layout import SUMMITS

_ROWS, _PER_ROW = 4, 8
_PLAQUE = (86, 46)
_OPEN = rgb("#31529f")
_HERE = mix(EMBER, INK, 0.15)


class Stop(NamedTuple):
    number: int
    stars: int
    medal: Medal | None
    open: bool


def draw_trail(
    range_number: int, stops: Sequence[Stop], current: int | None, title: str
) -> Picture:
    """`current` is the number of the stage at which the climber stands."""
    if not 1 <= range_number <= len(RANGE_BACKDROPS):
        raise ValueError(f"the ranges are 1 to {len(RANGE_BACKDROPS)}, not {range_number}")
    if not 0 < len(stops) <= _ROWS * _PER_ROW:
        raise ValueError(f"a trail has 1 to {_ROWS * _PER_ROW} stops, not {len(stops)}")
    canvas = Canvas.over(_scenery(range_number))
    title_bar(canvas, title)
    stars = sum(stop.stars for stop in stops)
    right = tally(canvas, star_icon(True, 48), f"{stars}/{SUMMITS * len(stops)}")
    tally(canvas, medal_icon(Medal.GOLD, 54), str(sum(s.medal is Medal.GOLD for s in stops)), right)

    for index, stop in enumerate(stops[1:]):
        canvas.paste(*_leg(index, walked=stop.open))
    x, y = _place(len(stops) - 1)
    peak(canvas, (x - 62, y - 12), 40, _OPEN)
    canvas.paste(flag_icon(64).transpose(Image.Transpose.FLIP_LEFT_RIGHT), x - 110, y - 72)
    # From the top down, so that what stands on a stop is in front of the row behind it.
    for index, stop in reversed(list(enumerate(stops))):
        if stop.open:
            _stop(canvas, index, stop, stop.number == current)
        else:
            canvas.centre(_locked(), *_place(index))
    return finished(canvas)


def _stop(canvas: Canvas, index: int, stop: Stop, is_current: bool) -> None:
    """A milestone, on which stands the climber or the medal won there."""
    x, y = _place(index)
    if stop.medal and is_current:
        canvas.centre(medal_icon(stop.medal, 52), x + 50, y - 34)
    elif stop.medal:
        canvas.centre(medal_icon(stop.medal, 66), x, y - 34)
    if is_current:
        plaque, ink = _plaque(_HERE, WHITE), WHITE
    elif stop.medal is Medal.GOLD:
        plaque, ink = _plaque(GOLD, INK), INK
    else:
        plaque, ink = _plaque(_OPEN, PAPER), WHITE
    canvas.centre(plaque, x, y)
    canvas.text((x, y - 3), str(stop.number), 36, ink)
    if is_current:
        canvas.centre(climber(facing_right=index // _PER_ROW % 2 == 0), x, y - 68)
    if stop.stars or not is_current:
        canvas.centre(_stars(stop.stars), x, y + 31)


def _place(index: float) -> Point:
    """Says where a stop lies: each switchback rolls a little."""
    row, along = divmod(index, _PER_ROW)
    x = 116 + 124 * (_PER_ROW - 1 - along if row % 2 else along)
    return x, 638 - 141 * row - along + 11 * math.sin(x / 105 + 0.5 * row)


def _route(index: int) -> Shape:
    """Returns the path from a stop to the next."""
    if (index + 1) % _PER_ROW:
        return line(_place(index + step / 8) for step in range(9))
    (x, low), (_, high) = _place(index), _place(index + 1)
    bulge = -94 if index // _PER_ROW % 2 else 94
    turns = (math.pi * step / 16 for step in range(17))
    return line(
        (x + bulge * math.sin(turn), (low + high + (low - high) * math.cos(turn)) / 2)
        for turn in turns
    )


@lru_cache(maxsize=2 * _ROWS * _PER_ROW)
def _leg(index: int, walked: bool) -> tuple[Image.Image, int, int]:
    """Draws a stretch of the trail, solid once walked and dotted until then, and where it goes."""
    left, top, right, bottom = map(round, _route(index).bounds())
    left, top = left - 12, top - 12
    canvas, route = Canvas((right - left + 12, bottom - top + 12)), _route(index).at(-left, -top)
    if not walked:
        route = union(line([point, point]) for point in route.runs[0])
    canvas.stroke(route, INK, 17 if walked else 12, 0.7)
    canvas.stroke(route, PAPER, 10 if walked else 7)
    return canvas.image, left, top


@lru_cache(maxsize=2)
def _scenery(range_number: int) -> Image.Image:
    return backdrop(RANGE_BACKDROPS[range_number - 1].key)


@lru_cache(maxsize=3)
def _plaque(face: Colour, edge: Colour) -> Image.Image:
    width, height = _PLAQUE
    canvas, outline = Canvas((width + 24, height + 24)), box(0, 0, width, height, 14).at(12, 12)
    canvas.fill(outline.at(0, 3), INK, 0.7, blur=3)
    canvas.fill(outline, face)
    canvas.stroke(outline, edge, 3)
    return canvas.image


@lru_cache(maxsize=SUMMITS + 1)
def _stars(lit: int) -> Image.Image:
    canvas = Canvas((100, 44))
    for nth, (x, y) in enumerate(((22, 19), (50, 23), (78, 19))):
        canvas.stroke(star(x, y + 1, 13), INK, 7)
        canvas.centre(star_icon(nth < lit, 30), x, y)
    return canvas.image


@lru_cache(maxsize=1)
def _locked() -> Image.Image:
    canvas = Canvas((64, 64))
    canvas.fill(circle(32, 32, 28), NIGHT)
    canvas.stroke(circle(32, 32, 28), MIST, 2.5, 0.7)
    canvas.centre(padlock_icon(32), 32, 31)
    return canvas.image
