"""A canvas that writes SVG, so that the painters of the chat's pictures serve the web page too."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise

from bot.art.toolkit.canvas import Canvas, Gradient, Paint
from bot.art.toolkit.palette import Colour
from bot.art.toolkit.shapes import Point, Shape

_UNITS = 10  # Coordinates are whole tenths of a pixel.
_STRAIGHT = 0.06  # A point this near the line between its neighbours is left out, in pixels.
_LEAST_BLUR = 3  # Browsers are slow to blur, and less than this is not missed.


class SvgCanvas(Canvas):
    def __init__(self, size: tuple[int, int]) -> None:
        super().__init__((0, 0))
        self.size = size
        self._definitions: dict[str, str] = {}
        self._marks: list[str] = []

    def document(self, top: int = 0, bottom: int | None = None) -> bytes:
        """Returns the whole file. `top` and `bottom` may lie beyond the canvas."""
        width, height = self.size[0], (bottom or self.size[1]) - top
        view = f"0 {top * _UNITS} {width * _UNITS} {height * _UNITS}"
        definitions = "".join(text.replace("@", name) for text, name in self._definitions.items())
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{view}" stroke-linecap="round" stroke-linejoin="round">'
            f"<defs>{definitions}</defs>{''.join(self._marks)}</svg>\n"
        ).encode()

    def layer(self) -> SvgCanvas:
        layer = SvgCanvas(self.size)
        layer._definitions = self._definitions
        return layer

    def paste_within(self, layer: Canvas, shape: Shape) -> None:
        assert isinstance(layer, SvgCanvas)
        self._marks.append(self._clipped("".join(layer._marks), shape))

    def reflect(self, top: int, shore: int) -> None:
        name = f"above{len(self._marks)}"
        width, height = (side * _UNITS for side in self.size)
        edge, squash = shore * _UNITS, (self.size[1] - shore) / (shore - top)
        lake = self._define(
            f'<clipPath id="@"><path d="M0 {edge}H{width}V{height}H0z"/></clipPath>'
        )
        mirror = f"matrix(1 0 0 {-squash:.4f} 0 {edge * (1 + squash):.0f})"
        self._marks = [
            f'<g id="{name}">{"".join(self._marks)}</g>',
            f'<g clip-path="{lake}"><use href="#{name}" transform="{mirror}"/></g>',
        ]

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
        ink = self._gradient(paint) if isinstance(paint, Gradient) else hex_of(paint)
        if width:
            look = f'fill="none" stroke="{ink}" stroke-width="{round(width * _UNITS)}"'
        else:
            look = f'fill="{ink}"'
        if opacity < 1:
            look += f' {"stroke" if width else "fill"}-opacity="{opacity:.2g}"'
        if blur >= _LEAST_BLUR:
            look += f' filter="{self._blur(shape, width, blur)}"'
        mark = f'<path d="{path_data(shape, filled=not width)}" {look}/>'
        self._marks.append(self._clipped(mark, clip) if clip else mark)

    def _clipped(self, marks: str, shape: Shape) -> str:
        clip = self._define(f'<clipPath id="@"><path d="{path_data(shape)}"/></clipPath>')
        return f'<g clip-path="{clip}">{marks}</g>'

    def _gradient(self, paint: Gradient) -> str:
        colours = paint.colours * 2 if len(paint.colours) == 1 else paint.colours
        first, last = paint.opacity
        stops = ""
        for index, colour in enumerate(colours):
            share = index / (len(colours) - 1)
            opacity = first + (last - first) * share
            faded = f' stop-opacity="{opacity:.2g}"' if opacity < 1 else ""
            stops += f'<stop offset="{share:.2g}" stop-color="{hex_of(colour)}"{faded}/>'
        ends = f'x2="0" y1="{round(paint.top * _UNITS)}" y2="{round(paint.bottom * _UNITS)}"'
        return self._define(
            f'<linearGradient id="@" gradientUnits="userSpaceOnUse" {ends}>{stops}</linearGradient>'
        )

    def _blur(self, shape: Shape, width: float, blur: float) -> str:
        left, top, right, bottom = shape.bounds()
        margin = width / 2 + 3 * blur
        area = (left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)
        x, y, across, down = (round(value * _UNITS) for value in area)
        return self._define(
            f'<filter id="@" filterUnits="userSpaceOnUse" x="{x}" y="{y}" width="{across}" '
            f'height="{down}" color-interpolation-filters="sRGB">'
            f'<feGaussianBlur stdDeviation="{round(blur * _UNITS)}"/></filter>'
        )

    def _define(self, element: str) -> str:
        return f"url(#{self._definitions.setdefault(element, f'd{len(self._definitions)}')})"


def hex_of(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def path_data(shape: Shape, *, filled: bool = True) -> str:
    """The unit is a tenth of a pixel. Filled runs all turn one way, so overlaps leave no holes."""
    data = ""
    for run in shape.runs:
        points = _simplified(run[::-1] if filled and _area(run) < 0 else run)
        xs, ys = ([round(point[axis] * _UNITS) for point in points] for axis in (0, 1))
        steps = (f"{xs[at] - xs[at - 1]} {ys[at] - ys[at - 1]}" for at in range(1, len(points)))
        data += f"M{xs[0]} {ys[0]}l{' '.join(steps) or '0 0'}".replace(" -", "-")
    return data


def _area(run: Sequence[Point]) -> float:
    return sum(run[at - 1][0] * y - x * run[at - 1][1] for at, (x, y) in enumerate(run))


def _simplified(run: Sequence[Point]) -> list[Point]:
    kept = [run[0]]
    for (x, y), following in pairwise(run[1:]):
        (from_x, from_y), (to_x, to_y) = kept[-1], following
        aside = abs((x - from_x) * (to_y - from_y) - (y - from_y) * (to_x - from_x))
        if aside >= _STRAIGHT * math.dist(kept[-1], following):
            kept.append((x, y))
    return [*kept, run[-1]] if len(run) > 1 else kept
