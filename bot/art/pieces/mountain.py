"""A craggy, snow-capped mountain, in the colours of a backdrop."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

from bot.art.pieces.lights import Light
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.palette import Colour, mix
from bot.art.toolkit.shapes import Point, Shape, polygon, union


def rugged(
    points: Sequence[Point], dice: Random, roughness: float = 0.11, depth: int = 2
) -> list[Point]:
    """Returns the same line, broken into crags."""
    for _ in range(depth):
        broken = [points[0]]
        for (x, y), (next_x, next_y) in pairwise(points):
            along = dice.uniform(0.38, 0.62)
            aside = dice.uniform(0.4, 1) * roughness * dice.choice((-1, 1))
            dx, dy = next_x - x, next_y - y
            broken += [(x + dx * along - dy * aside, y + dy * along + dx * aside), (next_x, next_y)]
        points = broken
    return list(points)


def mountain(
    canvas: Canvas,
    light: Light,
    top: Point,
    foot: float,
    spread: float,
    seed: int,
    snow: float = 0.36,
    haze: float = 0,
) -> None:
    """A peak lit from the left. It is `spread` wide each way at `foot`, and `snow` of it white."""
    dice = Random(seed)
    x, y = top
    height = foot - y

    def flank(side: int) -> list[Point]:
        neck, shoulder = dice.uniform(0.17, 0.26), dice.uniform(0.44, 0.54)
        profile = (
            (0, 0),
            (neck * 0.85, neck),
            (neck + 0.07, neck + 0.02),
            (shoulder, shoulder),
            (shoulder + 0.09, shoulder + 0.02),
            (1, 1),
        )
        return rugged(
            [(x + side * out * spread, y + down * height) for out, down in profile], dice, 0.07
        )

    left, right = flank(-1), flank(1)
    zigzag = (
        (0, 0),
        (-0.035, 0.13),
        (0.05, 0.25),
        (-0.04, 0.42),
        (0.13, 0.62),
        (0.02, 0.8),
        (0.2, 1),
    )
    spine = [(x + out * spread, y + down * height) for out, down in zigzag]
    spine = rugged(spine, dice, 0.1, 1)
    whole = polygon(left[::-1] + right)
    shaded = polygon(spine[::-1] + right)
    gullies = union(_gully(left[at], height, spread, dice) for at in (4, 8, 12, 16))
    ribs = union(_gully(right[at], height, spread, dice) for at in (8, 16))
    cap = _snow_cap(top, height * snow, spread, dice)

    def hazy(colour: Colour) -> Colour:
        return mix(colour, light.mist, haze)

    def rock(colour: Colour) -> Gradient:
        return Gradient(y + height * 0.35, foot, (hazy(colour), mix(hazy(colour), light.mist, 0.6)))

    canvas.fill(whole, rock(light.rock))
    canvas.fill(gullies, rock(light.rock_shade), 0.34, clip=whole)
    canvas.fill(cap, hazy(light.snow), clip=whole)
    canvas.fill(gullies, hazy(light.snow_shade), 0.7, clip=cap)
    canvas.fill(shaded, rock(light.rock_shade))
    canvas.fill(cap, hazy(light.snow_shade), clip=shaded)
    canvas.fill(ribs, hazy(light.snow), 0.13, clip=shaded)


def _gully(start: Point, height: float, spread: float, dice: Random) -> Shape:
    x, y = start
    length, width = height * dice.uniform(0.26, 0.4), spread * dice.uniform(0.07, 0.11)
    outline = [
        start,
        (x + width, y + length * 0.42),
        (x - width * 0.9, y + length),
        (x, y + length * 0.45),
    ]
    return polygon(rugged([*outline, start], dice, 0.07, 1))


def _snow_cap(top: Point, depth: float, spread: float, dice: Random) -> Shape:
    """Draws all that lies above a snowline whose tongues run downhill."""
    if not depth:
        return Shape()
    x, y = top
    teeth = 22
    edge = []
    for tooth in range(teeth + 1):
        out = (2 * (tooth + dice.uniform(-0.3, 0.3)) / teeth - 1) * spread * 0.8
        reach = dice.uniform(1.0, 1.3) if tooth % 2 else dice.uniform(0.7, 0.9)
        edge.append((x + out * (0.45 + 0.55 * reach), y + depth * reach))
    return polygon([(x - spread, y - 9), *edge, (x + spread, y - 9)])
