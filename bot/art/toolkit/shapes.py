"""Outlines, as lists of points, that can be moved about before a canvas draws them."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

_CURVE_STEPS = 14
_POINTS_PER_COMMAND = {"M": 1, "L": 1, "Q": 2, "C": 3}


@dataclass(frozen=True)
class Shape:
    """One or more runs of points. `a + b` is both shapes together."""

    runs: tuple[tuple[Point, ...], ...] = ()

    def __add__(self, other: Shape) -> Shape:
        return Shape(self.runs + other.runs)

    def warped(self, warp: Callable[[float, float], Point]) -> Shape:
        return Shape(tuple(tuple(warp(x, y) for x, y in run) for run in self.runs))

    def at(self, x: float, y: float, scale: float = 1) -> Shape:
        """Scaled about the origin, which is then moved to (x, y)."""
        return self.warped(lambda u, v: (x + u * scale, y + v * scale))

    def turned(self, degrees: float) -> Shape:
        """Turned clockwise about the origin."""
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self.warped(lambda x, y: (x * cos - y * sin, x * sin + y * cos))

    def mirrored(self, axis: float = 0) -> Shape:
        return self.warped(lambda x, y: (2 * axis - x, y))

    def paired(self, axis: float = 0) -> Shape:
        """Together with its mirror image."""
        return self + self.mirrored(axis)

    def bounds(self) -> tuple[float, float, float, float]:
        xs, ys = zip(*(point for run in self.runs for point in run), strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def union(shapes: Iterable[Shape]) -> Shape:
    return Shape(tuple(run for shape in shapes for run in shape.runs))


def line(points: Iterable[Point]) -> Shape:
    """Returns an open run through the points. Filling it closes it."""
    return Shape((tuple(points),))


def polygon(points: Iterable[Point]) -> Shape:
    run = tuple(points)
    return Shape(((*run, run[0]),))


def path(outline: str) -> Shape:
    """Read SVG path data that uses only the absolute commands M, L, Q, C and Z."""
    runs: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", outline):
        if command == "Z":
            runs[-1].append(runs[-1][0])
            continue
        if command not in _POINTS_PER_COMMAND:
            raise ValueError(f"a path uses only M, L, Q, C and Z, not {command}")
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", arguments)]
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "M":
            runs.append([])
        count = _POINTS_PER_COMMAND[command]
        for start in range(0, len(points), count):
            step = points[start : start + count]
            runs[-1] += step if count == 1 else _curve([runs[-1][-1], *step])
    return Shape(tuple(map(tuple, runs)))


def arc(x: float, y: float, radius: float, start: float, end: float) -> Shape:
    """Part of a circle, in degrees clockwise from three o'clock."""
    steps = max(6, round(abs(end - start) / 360 * 14 * math.sqrt(radius + 4)))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return line((x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles)


def circle(x: float, y: float, radius: float) -> Shape:
    return arc(x, y, radius, 0, 360)


def ellipse(x: float, y: float, half_width: float, half_height: float) -> Shape:
    return circle(0, 0, half_width).warped(lambda u, v: (x + u, y + v * half_height / half_width))


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> Shape:
    """Returns a rectangle, with rounded corners if given a radius."""
    if not radius:
        return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
    corners = (
        arc(left + radius, top + radius, radius, 180, 270),
        arc(right - radius, top + radius, radius, 270, 360),
        arc(right - radius, bottom - radius, radius, 0, 90),
        arc(left + radius, bottom - radius, radius, 90, 180),
    )
    return polygon(point for corner in corners for point in corner.runs[0])


def star(x: float, y: float, radius: float, points: int = 5, waist: float = 0.5) -> Shape:
    """Returns a star with a point straight up.

    `waist` is the inner radius as a share of the outer.
    """
    spokes = (
        (math.pi * index / points, radius * (waist if index % 2 else 1))
        for index in range(2 * points)
    )
    return polygon((x + r * math.sin(angle), y - r * math.cos(angle)) for angle, r in spokes)


def _curve(controls: list[Point]) -> list[Point]:
    degree = len(controls) - 1
    points = []
    for step in range(1, _CURVE_STEPS + 1):
        t = step / _CURVE_STEPS
        x = y = 0.0
        for index, (control_x, control_y) in enumerate(controls):
            weight = math.comb(degree, index) * t**index * (1 - t) ** (degree - index)
            x += weight * control_x
            y += weight * control_y
        points.append((x, y))
    return points
