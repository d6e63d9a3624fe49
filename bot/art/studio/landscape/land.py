"""Far ranges, hills, mist and forest."""

import math
from random import Random

from bot.art.pieces.emblems import PINE_TREE
from bot.art.pieces.lights import Light
from bot.art.pieces.mountain import mountain
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.encoding import HEIGHT, WIDTH
from bot.art.toolkit.palette import GOLD, Colour, mix
from bot.art.toolkit.shapes import Point, box, path, polygon, union


def far_range(
    canvas: Canvas, light: Light, level: float, rise: float, seed: int, haze: float
) -> None:
    """A row of distant peaks."""
    dice = Random(seed)
    columns = list(range(-20, WIDTH + 120, 135))
    dice.shuffle(columns)
    for x in columns:
        top = (x + dice.uniform(-35, 35), level - rise * dice.uniform(0.6, 1))
        mountain(
            canvas, light, top, level + 90, (rise + 90) * 1.05, dice.randrange(999), 0.25, haze
        )


def skyline(
    canvas: Canvas, points: list[Point], colour: Colour, fade: Colour, depth: float = 130
) -> None:
    """Fill all below a line, with a colour that fades on the way down."""
    top = min(y for _, y in points)
    outline = polygon([*points, (points[-1][0], HEIGHT), (points[0][0], HEIGHT)])
    canvas.fill(outline, Gradient(top, top + depth, (colour, fade)))


def rolling(level: float, swell: float, seed: int, dip: float = 0) -> list[Point]:
    """Draws a smooth line of hills across the picture, `dip` lower in the middle than
    at the sides.
    """
    dice = Random(seed)
    first, second = dice.uniform(0, 6), dice.uniform(0, 6)
    return [
        (
            x,
            level
            + swell * (math.sin(x / 150 + first) + 0.4 * math.sin(x / 67 + second))
            - dip * (2 * x / WIDTH - 1) ** 2,
        )
        for x in range(-10, WIDTH + 20, 10)
    ]


def forest(
    canvas: Canvas, ground: list[Point], tall: float, colour: Colour, fade: Colour, seed: int
) -> None:
    """A hill crowned with clumps of pines."""
    dice = Random(seed)
    step = max(round(tall / 36), 1)
    trees = union(
        PINE_TREE.at(x + dice.uniform(-4, 4), y + tall * 0.25, tall / 80 * dice.uniform(0.6, 1.15))
        for x, y in ground[::step]
        if math.sin(x / 75 + seed) > -0.7
    )
    top = min(y for _, y in ground)
    land = polygon([*ground, (ground[-1][0], HEIGHT), (ground[0][0], HEIGHT)])
    canvas.fill(trees + land, Gradient(top, max(y for _, y in ground) + 50, (colour, fade)))


def tall_pine(
    canvas: Canvas, x: float, foot: float, tall: float, colour: Colour, lit: Colour
) -> None:
    """A near tree, with drooping boughs."""
    tiers = 8
    side: list[Point] = [(0, -tall)]
    for tier in range(1, tiers + 1):
        share = tier / tiers
        width, y = tall * (0.025 + 0.19 * share), -tall * (1 - 0.9 * share)
        side += [(width * 0.62, y - tall * 0.045), (width, y), (width * 0.48, y - tall * 0.012)]
    half = polygon([*side, (tall * 0.02, -tall * 0.1), (tall * 0.02, 0), (-0.5, 0)])
    canvas.fill(half.paired().at(x, foot), colour)
    canvas.fill(half.mirrored().at(x, foot), lit)


def mist(canvas: Canvas, colour: Colour, top: float, bottom: float, opacity: float = 0.8) -> None:
    canvas.fill(box(0, top, WIDTH, HEIGHT), Gradient(top, bottom, (colour,), (0, opacity)))


def woods(canvas: Canvas, light: Light, seed: int) -> None:
    """The foreground that most backdrops share: three depths of forest, and a few near trees."""
    for index, (level, tall, haze) in enumerate(
        ((452, 26, 0.56), (492, 40, 0.32), (536, 56, 0.06))
    ):
        colour = mix(mix(light.forest, light.rock_shade, 1.7 * haze), light.mist, haze * 0.6)
        ground = rolling(level, 11 - 3 * index, seed + index, dip=50)
        forest(canvas, ground, tall, colour, mix(colour, light.mist, haze * 0.9), seed + index)
    near_pines(canvas, light)


def near_pines(canvas: Canvas, light: Light) -> None:
    lit = mix(light.forest, light.mist, 0.1)
    for x, tall in ((74, 170), (18, 270), (1030, 190), (1086, 290)):
        tall_pine(canvas, x, 560, tall, light.forest, lit)
    skyline(canvas, rolling(548, 3, 1), light.forest, light.forest)


def cabin(canvas: Canvas, x: float, y: float, wall: Colour, roof: Colour) -> None:
    canvas.fill(
        path("M -34 0 L -34 -26 -12 -46 40 -26 40 0 Z").at(x, y)
        + box(x + 16, y - 58, x + 24, y - 40),
        wall,
    )
    canvas.fill(path("M -42 -22 L -14 -50 28 -50 48 -22 8 -22 -14 -43 -37 -20 Z").at(x, y), roof)
    canvas.fill(box(x - 21, y - 22, x - 7, y - 9) + box(x + 16, y - 17, x + 28, y - 7), GOLD)
