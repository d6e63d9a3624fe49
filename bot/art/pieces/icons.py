"""Medals, stars, flags and tools, as square RGBA images. They are shared: copy before changing."""

import math
from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.palette import (
    BRONZE,
    EMBER,
    GOLD,
    ICE,
    INK,
    SILVER,
    SLATE,
    SNOW,
    WHITE,
    Colour,
    mix,
    rgb,
)
from bot.art.toolkit.shapes import Shape, arc, box, circle, line, path, polygon, star
from engine import Medal

# Each metal's shine, body and shade.
_METALS = {
    Medal.GOLD: (rgb("#fff0a6"), GOLD, rgb("#b8730f")),
    Medal.SILVER: (WHITE, SILVER, rgb("#6f7f9c")),
    Medal.BRONZE: (rgb("#f7c79a"), BRONZE, rgb("#86451f")),
}
_MEDAL_RIMS = {
    Medal.GOLD: star(0, -8, 40.5, 12, 0.78),
    Medal.SILVER: circle(0, -8, 36),
    Medal.BRONZE: star(0, -8, 39, 3, 1),
}
_IRON = rgb("#c3ccdd")


class _Icon:
    """A canvas on which shapes are given in a square from -50 to 50, whatever its size."""

    def __init__(self, size: int) -> None:
        self.canvas = Canvas((size, size))
        self.unit = size / 100

    def fill(self, shape: Shape, *colours: Colour, clip: Shape | None = None) -> None:
        placed = self._place(shape)
        _, top, _, bottom = placed.bounds()
        self.canvas.fill(placed, Gradient(top, bottom, colours), clip=clip and self._place(clip))

    def stroke(self, shape: Shape, colour: Colour, width: float) -> None:
        self.canvas.stroke(self._place(shape), colour, width * self.unit)

    def _place(self, shape: Shape) -> Shape:
        return shape.at(50 * self.unit, 50 * self.unit, self.unit)


@lru_cache(maxsize=24)
def medal_icon(medal: Medal, size: int) -> Image.Image:
    """Each medal has its own outline, and bears one, two or three peaks."""
    shine, body, shade = _METALS[medal]
    icon = _Icon(size)
    icon.fill(path("M 6 14 L 26 6 40 42 27 39 20 50 Z").paired(), mix(EMBER, INK, 0.3), EMBER)
    icon.fill(path("M 14 11 L 18 9 32 40 27 39 26 41 Z").paired(), SNOW)
    icon.stroke(_MEDAL_RIMS[medal], INK, 3)
    icon.fill(_MEDAL_RIMS[medal], body, mix(body, shade, 0.6))
    icon.fill(circle(0, -8, 30), shine, body)
    face = circle(0, -8, 25)
    icon.fill(face, mix(shade, INK, 0.3), mix(shade, body, 0.3))
    peaks = {
        Medal.BRONZE: [(0, -26)],
        Medal.SILVER: [(10, -18), (-6, -26)],
        Medal.GOLD: [(-14, -16), (14, -16), (0, -27)],
    }
    for x, y in peaks[medal]:
        icon.fill(path("M 0 0 L 34 54 -34 54 Z").at(x, y), shine, clip=face)
        icon.fill(path("M 0 0 L 34 54 6 54 -2 22 3 14 Z").at(x, y), body, clip=face)
    return icon.canvas.image


@lru_cache(maxsize=24)
def star_icon(lit: bool, size: int) -> Image.Image:
    icon = _Icon(size)
    outline = star(0, 4, 46, waist=0.52)
    shine, body, shade = _METALS[Medal.GOLD]
    icon.stroke(outline, shade if lit else mix(SLATE, SNOW, 0.25), 7)
    icon.fill(outline, body if lit else SLATE)
    if lit:
        corners = outline.runs[0]
        for tip in range(0, 10, 2):
            icon.fill(polygon([(0, 4), corners[tip], corners[(tip - 1) % 10]]), shine)
    return icon.canvas.image


@lru_cache(maxsize=32)
def flag_icon(size: int, wave: float = 0) -> Image.Image:
    """Draws a pennant whose pole stands at the bottom, a quarter across.

    `wave` runs from 0 to 1.
    """

    def flutter(x: float, y: float) -> tuple[float, float]:
        along = (x + 23) / 70
        return x, y + 7 * along * math.sin(2 * math.pi * (along * 1.1 - wave))

    def cloth(top: float, bottom: float) -> Shape:
        steps = [step / 16 for step in range(17)]
        upper = [(-23 + 70 * step, -22 + top * (1 - step * 0.92)) for step in steps]
        lower = [(-23 + 70 * step, -22 + bottom * (1 - step * 0.92)) for step in steps]
        return polygon(upper + lower[::-1]).warped(flutter)

    icon = _Icon(size)
    pole = line([(-25, -42), (-25, 46)])
    icon.stroke(cloth(-19, 21), INK, 4)
    icon.stroke(pole, INK, 8)
    icon.fill(cloth(-19, 21), EMBER)
    icon.fill(cloth(-4, 6), GOLD)
    icon.stroke(pole, SNOW, 4)
    icon.fill(circle(-25, -44, 5.5), GOLD)
    return icon.canvas.image


@lru_cache(maxsize=8)
def padlock_icon(size: int) -> Image.Image:
    icon = _Icon(size)
    icon.stroke(path("M -20 0 L -20 -22 C -20 -48 20 -48 20 -22 L 20 0"), _IRON, 11)
    icon.fill(box(-35, -10, 35, 46, 9), _IRON, mix(_IRON, SLATE, 0.35))
    icon.fill(circle(0, 11, 8) + path("M -3 12 L 3 12 6 33 -6 33 Z"), INK)
    return icon.canvas.image


@lru_cache(maxsize=24)
def tool_icon(name: str, size: int) -> Image.Image:
    """Returns the "piton", "goggles" or "stopwatch"."""
    icon = _Icon(size)
    _TOOLS[name](icon)
    return icon.canvas.image


def _piton(icon: _Icon) -> None:
    blade = path("M -11 -22 L 11 -22 7 30 0 60 -7 30 Z").turned(35)
    eye = circle(0, -34, 14).turned(35)
    icon.stroke(blade, INK, 5)
    icon.stroke(eye, INK, 16)
    icon.fill(blade, SNOW)
    icon.fill(path("M 0 -22 L 11 -22 7 30 0 60 Z").turned(35), mix(_IRON, SLATE, 0.35))
    icon.stroke(eye, _IRON, 11)
    icon.stroke(arc(0, -34, 15, 170, 280).turned(35), WHITE, 4)


def _goggles(icon: _Icon) -> None:
    lens = path(
        "M 0 -20 C 30 -20 38 -18 38 0 C 38 22 18 24 10 14 Q 0 2 -10 14"
        " C -18 24 -38 22 -38 0 C -38 -18 -30 -20 0 -20"
    )
    icon.fill(box(-50, -11, 50, 9, 3), EMBER)
    icon.stroke(lens, SNOW, 12)
    icon.fill(lens, ICE, rgb("#7a55d9"))
    icon.fill(path("M -14 -22 L -2 -22 -26 24 -38 24 Z"), mix(ICE, WHITE, 0.6), ICE, clip=lens)


def _stopwatch(icon: _Icon) -> None:
    icon.fill(box(-13, -50, 13, -40, 3) + box(-4, -42, 4, -30), SNOW)
    icon.stroke(circle(0, 8, 35), SNOW, 10)
    icon.fill(line([(0, 8), *arc(0, 8, 23, -90, 30).runs[0]]), GOLD)


_TOOLS: dict[str, Callable[[_Icon], None]] = {
    "piton": _piton,
    "goggles": _goggles,
    "stopwatch": _stopwatch,
}
