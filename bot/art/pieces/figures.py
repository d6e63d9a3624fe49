"""Small drawings that the card backs, charts and avatar share."""

import math
from functools import lru_cache
from random import Random

from PIL import Image

from bot.art.toolkit.canvas import Canvas, Paint
from bot.art.toolkit.palette import EMBER, GOLD, INK, SNOW, WHITE, Colour, mix, rgb
from bot.art.toolkit.shapes import Shape, box, circle, line, path, polygon, star, union

SHADOW = rgb("#132a80")  # Blue, as shadows on snow are.

# One unit tall, standing on the origin.
_FIR = path(
    "M0 -1 L.15 -.68 .07 -.69 .22 -.39 .12 -.41 .3 -.1 .04 -.13 .04 .1 -.04 .1 -.04 -.13 -.3 -.1"
    " -.12 -.41 -.22 -.39 -.07 -.69 -.15 -.68 Z"
)
_UNDERGROWTH = path("M0 -.56 L.3 -.3 .5 0 -.5 0 -.3 -.3 Z")  # Closes the chinks between firs.
TICK = path("M-.5 0 L-.15 .35 .5 -.38")

# One unit tall, hanging from its summit.
PEAK = path("M0 0 L.2 .27 .27 .31 .52 .66 .58 .69 .82 1 -.82 1 -.5 .58 -.43 .55 -.24 .27 Z")
_SHADE = path("M0 0 L-.05 .22 .06 .38 -.02 .58 .14 .78 .1 1 1 1 1 0 Z")
_CAP = path("M-1 0 L-1 .4 -.33 .42 -.2 .35 -.15 .48 -.02 .36 .1 .5 .18 .39 .35 .47 1 .4 1 0 Z")


def peak(
    canvas: Canvas,
    summit: tuple[float, float],
    height: float,
    rock: Paint,
    shade: Colour = SHADOW,
    snow: Colour = SNOW,
) -> None:
    """A snow-capped mountain, lit from the left."""
    outline = PEAK.at(*summit, height)
    canvas.fill(outline, rock)
    canvas.fill(_CAP.at(*summit, height), snow, clip=outline)
    canvas.fill(_SHADE.at(*summit, height), shade, 0.36, clip=outline)


def forest(width: float, ground: float, height: float, seed: int, dip: float = 0) -> Shape:
    """Draws a row of firs and the ground below.

    `dip` is how much shorter they are in the middle.
    """
    random = Random(seed)
    trees = [box(0, ground, width, ground + 400)]
    x = 0.0
    while x < width + height / 4:
        tall = height * random.uniform(0.75, 1.1) * (1 - dip * math.sin(math.pi * x / width))
        trees.append((_FIR + _UNDERGROWTH).at(x, ground + tall * 0.12, tall))
        x += tall * random.uniform(0.3, 0.46)
    return union(trees)


def starfield(width: float, height: float, count: int, seed: int) -> Shape:
    random = Random(seed)
    spots = [(random.uniform(0, width), random.uniform(0, height)) for _ in range(count)]
    return union(
        circle(x, y, random.uniform(0.9, 1.8)) if index % 6 else star(x, y, 6, 4, 0.3)
        for index, (x, y) in enumerate(spots)
    )


def rosette(shape: Shape, count: int, offset: float = 0) -> Shape:
    """`count` copies of a shape, evenly turned about the origin."""
    return union(shape.turned(offset + 360 * index / count) for index in range(count))


def arrow(canvas: Canvas, shaft: Shape, colour: Colour, width: float) -> None:
    (from_x, from_y), (x, y) = shaft.runs[0][-2:]
    heading = math.degrees(math.atan2(y - from_y, x - from_x))
    head = polygon([(1.4, 0), (-1, -1.4), (-1, 1.4)]).turned(heading).at(x, y, width * 1.1)
    canvas.stroke(shaft + head, colour, width * 0.8)
    canvas.fill(head, colour)


@lru_cache(maxsize=4)
def coin(size: int) -> Image.Image:
    canvas, middle, dark = Canvas((size, size)), size / 2, rgb("#c9861a")

    canvas.fill(circle(middle, middle, middle - 0.5), GOLD)
    canvas.stroke(circle(middle, middle, middle * 0.74), dark, size / 18)
    ridge = path("M-.5 .3 L-.12 -.42 .12 0 .24 -.16 .52 .3 Z")
    canvas.fill(ridge.at(middle, middle, middle * 0.92), dark)
    return canvas.image


@lru_cache(maxsize=2)
def climber(facing_right: bool) -> Image.Image:
    """Draws a climber in mid-stride, cut out with a white edge so as to show on any backdrop."""
    skin, trousers, pack = rgb("#ffd2a8"), rgb("#24345c"), GOLD
    parts: list[tuple[Shape, Colour, float]] = [
        (line([(63, 44), (70, 98)]), INK, 3),
        (path("M36 66 L31 81 21 92"), mix(trousers, INK, 0.5), 11),
        (path("M19 94 L26 98"), INK, 9),
        (path("M38 65 L52 74 50 91"), trousers, 12),
        (path("M49 95 L58 95"), INK, 9),
        (path("M27 39 L22 56"), pack, 20),
        (path("M23 28 L31 29"), rgb("#2f8dff"), 11),
        (path("M42 41 L38 60"), EMBER, 21),
        (path("M43 42 L51 53 61 50"), mix(EMBER, INK, 0.25), 9),
        (circle(64, 49, 4.5), skin, 0),
        (circle(48, 22, 10), skin, 0),
        (path("M36 22 C34 4 57 3 59 17 Z"), EMBER, 0),
        (path("M37 21 L58 16"), SNOW, 4),
        (circle(43, 8, 4), SNOW, 0),
        (circle(53, 23, 1.5), INK, 0),
    ]
    canvas = Canvas((84, 112))
    for shape, _, width in parts:
        canvas.stroke(shape.at(2, 3), WHITE, width + 7)
    for shape, colour, width in parts:
        if width:
            canvas.stroke(shape.at(2, 3), colour, width)
        else:
            canvas.fill(shape.at(2, 3), colour)
    flip = Image.Transpose.FLIP_LEFT_RIGHT
    return canvas.image if facing_right else canvas.image.transpose(flip)
