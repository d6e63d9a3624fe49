"""Smooth-edged drawing, which Pillow lacks: each shape is drawn large as a mask, then reduced."""

from __future__ import annotations

import math
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from bot.art.toolkit.palette import Colour, mix
from bot.art.toolkit.shapes import Shape
from bot.art.toolkit.text import Room, label, write

_Box: TypeAlias = tuple[int, int, int, int]

# Large shapes are sampled less finely, to bound the time and memory that their masks take.
_FINE, _COARSE, _LARGE_AREA = 4, 3, 200_000


class Gradient(NamedTuple):
    """Colours evenly spaced from `top` down to `bottom`, and the opacity at those two ends."""

    top: float
    bottom: float
    colours: tuple[Colour, ...]
    opacity: tuple[float, float] = (1, 1)

    def at(self, y: float) -> tuple[int, int, int, int]:
        share = min(max((y - self.top) / (self.bottom - self.top), 0), 1)
        steps = list(pairwise(self.colours)) or [(self.colours[0], self.colours[0])]
        index = min(int(share * len(steps)), len(steps) - 1)
        opacity = self.opacity[0] + (self.opacity[1] - self.opacity[0]) * share
        return *mix(*steps[index], share * len(steps) - index), round(255 * opacity)


Paint: TypeAlias = Colour | Gradient


class Canvas:
    """An RGBA `image` to draw on. `clip` keeps a mark inside a shape, and `blur` softens it."""

    def __init__(self, size: tuple[int, int], background: Colour | None = None) -> None:
        self.image = Image.new("RGBA", size, background or (0, 0, 0, 0))

    @classmethod
    def over(cls, image: Image.Image) -> Canvas:
        """Returns a canvas that starts as a copy of `image`."""
        canvas = cls((0, 0))
        canvas.image = image.convert("RGBA")
        return canvas

    def fill(
        self,
        shape: Shape,
        paint: Paint,
        opacity: float = 1,
        clip: Shape | None = None,
        blur: float = 0,
    ) -> None:
        self._mark(shape, 0, paint, opacity, clip, blur)

    def stroke(
        self,
        shape: Shape,
        paint: Paint,
        width: float,
        opacity: float = 1,
        clip: Shape | None = None,
        blur: float = 0,
    ) -> None:
        """Draw along the outline, with round ends and corners."""
        self._mark(shape, width, paint, opacity, clip, blur)

    def text(
        self,
        at: tuple[float, float],
        text: str,
        size: int,
        colour: Colour,
        align: str = "middle",
        spacing: float = 0,
    ) -> None:
        write(self.image, at, text, size, colour, align, spacing)

    def label(
        self,
        at: tuple[float, float],
        text: str,
        size: int,
        colour: Colour,
        room: Room,
        align: str = "middle",
    ) -> float:
        return label(self.image, at, text, size, colour, room, align)

    def paste(self, sprite: Image.Image, left: float, top: float) -> None:
        self.image.alpha_composite(sprite.convert("RGBA"), (round(left), round(top)))

    def centre(self, sprite: Image.Image, x: float, y: float) -> None:
        self.paste(sprite, x - sprite.width / 2, y - sprite.height / 2)

    def layer(self) -> Canvas:
        """Returns a blank canvas of the same size and kind, for `paste_within`."""
        return Canvas(self.image.size)

    def paste_within(self, layer: Canvas, shape: Shape) -> None:
        self.image.paste(layer.image, mask=_mask(shape, 0, (0, 0, *self.image.size), 255))

    def reflect(self, top: int, shore: int) -> None:
        """Fill all below `shore` with the mirror image of what lies from `top` down to it."""
        width, height = self.image.size
        lake = self.image.crop((0, top, width, shore)).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        self.paste(lake.resize((width, height - shore)), 0, shore)

    def sprite(self) -> Image.Image:
        """Returns the drawing with its alpha premultiplied, which `stamp` lays down
        twice as fast.
        """
        return self.image.convert("RGBa")

    def _mark(
        self,
        shape: Shape,
        width: float,
        paint: Paint,
        opacity: float,
        clip: Shape | None,
        blur: float,
    ) -> None:
        if not shape.runs:
            return
        left, top, right, bottom = shape.bounds()
        margin = width / 2 + 3 * blur + 1
        area = (
            max(math.floor(left - margin), 0),
            max(math.floor(top - margin), 0),
            min(math.ceil(right + margin), self.image.width),
            min(math.ceil(bottom + margin), self.image.height),
        )
        if area[0] >= area[2] or area[1] >= area[3]:
            return
        mask = _mask(shape, width, area, round(255 * opacity))
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        if clip:
            mask = ImageChops.multiply(mask, _mask(clip, 0, area, 255))
        if isinstance(paint, Gradient):
            column = bytes(part for y in range(area[1], area[3]) for part in paint.at(y))
            layer = Image.frombytes("RGBA", (1, mask.height), column)
            layer = layer.resize(mask.size, Image.Resampling.NEAREST)
            mask = ImageChops.multiply(mask, layer.getchannel("A"))
        else:
            layer = Image.new("RGBA", mask.size, paint)
        layer.putalpha(mask)
        self.image.alpha_composite(layer, area[:2])


def _mask(shape: Shape, width: float, area: _Box, level: int) -> Image.Image:
    left, top, right, bottom = area
    zoom = _COARSE if (right - left) * (bottom - top) > _LARGE_AREA else _FINE
    mask = Image.new("L", ((right - left) * zoom, (bottom - top) * zoom))
    draw = ImageDraw.Draw(mask)
    reach = width * zoom / 2 - 0.5
    for run in shape.runs:
        points = [((x - left) * zoom, (y - top) * zoom) for x, y in run]
        if not width:
            draw.polygon(points, level)
            continue
        draw.line(points, level, round(width * zoom))
        for x, y in points if reach > 0 else ():
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), level)
    return mask.reduce(zoom)
