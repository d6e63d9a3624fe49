"""Draws how a figure has gone over time, as a line: a player's accuracy, or their rating."""

from collections.abc import Sequence

from bot.art.labels import TrendLabels
from bot.art.pages.page import BAR_HEIGHT, SMALLEST_TYPE, aside, finished, page, panel
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Gradient
from bot.art.toolkit.encoding import HEIGHT, WIDTH
from bot.art.toolkit.palette import GOLD, INK, MIST, SLATE, SNOW
from bot.art.toolkit.shapes import circle, line, polygon, union

MOST_POINTS = 30

_LEFT, _RIGHT, _TOP, _BOTTOM = 170, 1010, 180, 610


def draw_trend(values: Sequence[int], labels: TrendLabels, mean: float | None = None) -> Picture:
    """`values` are given oldest first. A `mean` is drawn as a dashed line."""
    floor, ceiling = min(labels.levels), max(labels.levels)
    if not 0 < len(values) <= MOST_POINTS:
        raise ValueError(f"the chart shows 1 to {MOST_POINTS} values, not {len(values)}")
    if not all(floor <= value <= ceiling for value in values):
        raise ValueError(f"the chart runs from {floor} to {ceiling}, unlike some of {values}")
    canvas = page(labels.title)
    aside(canvas, labels.aside, labels.title)
    canvas.paste(panel((WIDTH - 26, HEIGHT - BAR_HEIGHT - 22)), 13, BAR_HEIGHT + 9)

    def height(value: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - floor) / (ceiling - floor)

    for level, name in labels.levels.items():
        y = height(level)
        canvas.stroke(line([(_LEFT - 14, y), (_RIGHT + 40, y)]), SLATE, 3)
        canvas.label((_LEFT - 28, y), name, 32, MIST, (116, 0), "right")
    pitch = (_RIGHT - _LEFT) / max(len(values) - 1, 1)
    points = [(_RIGHT - pitch * ago, height(value)) for ago, value in enumerate(values[::-1])]
    if len(points) > 1:
        under = polygon([*points, (_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)])
        canvas.fill(under, Gradient(_TOP, _BOTTOM, (GOLD,), (0.35, 0.02)))
        if mean is not None:
            y = height(mean)
            dashes = union(line([(x, y), (x + 14, y)]) for x in range(_LEFT, _RIGHT + 30, 28))
            canvas.stroke(dashes, MIST, 4)
        canvas.stroke(line(points), GOLD, 7)
        canvas.label((_LEFT, 654), labels.oldest, SMALLEST_TYPE, MIST, (400, 0), "left")
    canvas.label((_RIGHT + 40, 654), labels.latest, SMALLEST_TYPE, MIST, (400, 0), "right")
    for x, y in points:
        canvas.fill(circle(x, y, 9), SNOW)
    x, y = points[0]
    # On the side that the line does not come from.
    y += 48 if len(points) > 1 and points[1][1] < y < _BOTTOM - 60 else -48
    canvas.centre(panel((132, 58), GOLD, GOLD), x, y)
    canvas.label((x, y), labels.last_value, 40, INK, (116, 0))
    return finished(canvas)
