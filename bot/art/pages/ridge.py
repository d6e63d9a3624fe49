"""Paints a line chart as a mountain whose skyline is the data."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from PIL import Image

from bot.art.pieces.figures import PEAK, SHADOW, forest, starfield
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.encoding import HEIGHT, SIZE, WIDTH
from bot.art.toolkit.palette import NIGHT, SNOW, WHITE, rgb
from bot.art.toolkit.shapes import Point, Shape, box, circle, polygon, union

GROUND = 640

# The mountain's far side, beyond the data: pixels outwards, and the share of the way down.
_FLANK = ((38, 0.2), (60, 0.25), (105, 0.56), (123, 0.6), (165, 0.9))
_SNOWLINE = 580
_FOG_TOP, _CLOUD_TOP = 530, 250


def draw_ridge(points: list[Point]) -> Canvas:
    """`points` run from left to right. Whatever lies near the `GROUND` is lost in fog."""
    (_, first), (last_x, last) = points[0], points[-1]
    skyline = [
        (-20, first),  # It is level up to the start, as a slope there would read as a rise.
        *points,
        *((last_x + out, last + (GROUND - last) * down) for out, down in _FLANK),
    ]
    # Painted roughly on a layer of its own and cut out once, which is much quicker than clipping.
    layer = Canvas.over(_rock())
    layer.fill(polygon([*skyline, *_snowline(skyline)[::-1]]).at(0, -3), SNOW)
    falls = [(top, foot) for top, foot in pairwise(skyline) if foot[1] > top[1] + 2]
    layer.fill(union(_shaded_face(*fall) for fall in falls), SHADOW, 0.36)
    outline = Canvas(SIZE)
    outline.fill(polygon([*skyline, (WIDTH, GROUND), (0, GROUND)]), WHITE)

    canvas = Canvas.over(_sky())
    canvas.image.paste(layer.image, mask=outline.image)
    canvas.paste(_foreground(), 0, _FOG_TOP)
    return canvas


def _snowline(skyline: list[Point]) -> list[Point]:
    """Draws a ragged edge below the skyline. The snow is deepest where the ridge is highest."""
    random = Random(7)
    edge: list[Point] = []
    for tooth, middle in enumerate(range(-20, WIDTH + 40, 31)):
        x = middle + random.uniform(-9, 9)
        y = _height_at(skyline, x)
        depth = random.uniform(0.24, 0.44) if tooth % 2 else random.uniform(0.12, 0.22)
        edge.append((x, y + max(0, _SNOWLINE - y) * depth))
    return edge


def _height_at(skyline: list[Point], x: float) -> float:
    for (left, start), (right, end) in pairwise(skyline):
        if left <= x < right:
            return start + (end - start) * (x - left) / (right - left)
    return GROUND


def _shaded_face(top: Point, foot: Point) -> Shape:
    (x, y), (foot_x, foot_y) = top, foot
    tall = GROUND - y
    spine = [(x, y - 3), (x - 16, y + tall * 0.3), (x + 12, y + tall * 0.5), (x - 22, GROUND)]
    return polygon([*spine, (foot_x + 0.45 * (GROUND - foot_y), GROUND), (foot_x + 2, foot_y - 3)])


@lru_cache(maxsize=1)
def _sky() -> Image.Image:
    canvas = Canvas(SIZE, NIGHT)
    dusk = tuple(map(rgb, ("#1b2552", "#343a7a", "#74508f", "#dd8580", "#ffc48c")))
    canvas.fill(box(0, 0, WIDTH, GROUND), Gradient(84, 600, dusk))
    canvas.fill(starfield(WIDTH, 300, 60, seed=4), WHITE, 0.5)
    for radius, opacity in ((130, 0.08), (92, 0.12), (56, 0.75)):
        canvas.fill(circle(850, 468, radius), rgb("#ffe2a8"), opacity)
    # Faint, so that nobody takes them for data.
    for tint, foot, spacing in ((rgb("#c07f94"), 0, 190), (rgb("#9c6f9c"), 46, 150)):
        hills = union(
            PEAK.warped(lambda u, v: (1.7 * u, v)).at(x, 462 + foot + x * 7 % 47, 180)
            for x in range(foot, WIDTH + spacing, spacing)
        )
        canvas.fill(hills, tint)
    return canvas.image


@lru_cache(maxsize=1)
def _rock() -> Image.Image:
    canvas = Canvas(SIZE)
    canvas.fill(box(0, 0, *SIZE), Gradient(280, GROUND, (rgb("#4f74c8"), rgb("#22346f"))))
    # Buttresses, which give a long level stretch some relief.
    for x in range(-60, WIDTH, 170):
        buttress = PEAK.at(x + x * 3 % 50, 400 + x * 7 % 70, 260)
        canvas.fill(buttress.at(26, 0), SHADOW, 0.4)
        canvas.fill(buttress, Gradient(400, GROUND, (rgb("#5479cc"), rgb("#263a7c"))))
    return canvas.image


@lru_cache(maxsize=1)
def _foreground() -> Image.Image:
    canvas, ground = Canvas((WIDTH, HEIGHT - _FOG_TOP)), GROUND - _FOG_TOP
    canvas.fill(box(0, 0, WIDTH, ground), Gradient(0, ground - 20, (rgb("#d9cdea"),), (0, 0.8)))
    canvas.fill(forest(WIDTH, ground, 66, seed=2, dip=0.45), rgb("#59639f"))
    canvas.fill(forest(WIDTH, ground + 6, 50, seed=6, dip=0.4), NIGHT)
    return canvas.image
