"""Rays of light with gold and snow flying out of them, for a summit or a medal."""

import math
from random import Random

from PIL import Image, ImageChops

from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.palette import GOLD, INK, WHITE, Colour, mix
from bot.art.toolkit.shapes import box, circle, path, star, union

_RAY = path("M 0 0 L -26 -200 26 -200 Z")
_RAY_ANGLE = 24
_RIM = 12  # Kept free, so that no fleck is cut off.


def burst(across: int, up: int, colour: Colour, fan: int, flecks: int) -> Image.Image:
    """Draws an oval sprite with these radii, whose rays spread `fan` degrees each way
    from upright.
    """
    canvas = Canvas((2 * across, 2 * up))
    turns = range(-(fan // _RAY_ANGLE), fan // _RAY_ANGLE + 1)
    rays = union(_RAY.turned(turn * _RAY_ANGLE) for turn in turns).at(across, up, across / 200)
    canvas.fill(rays, colour)
    canvas.fill(rays, mix(colour, WHITE, 0.7), clip=circle(across, up, up * 0.42))
    # Pillow's radial gradient reaches 181 at the middle of each edge.
    fading = Image.radial_gradient("L").point(lambda level: max(0, min(255, (181 - level) * 3)))
    opacity = ImageChops.multiply(canvas.image.getchannel("A"), fading.resize(canvas.image.size))
    canvas.image.putalpha(opacity)

    dice = Random(3)
    for fleck in range(flecks):
        angle = math.radians(fan * (2 * fleck / (flecks - 1) - 1))
        reach = dice.uniform(0.88, 1) if fleck % 2 else dice.uniform(0.68, 0.84)
        x = across + math.sin(angle) * (across - _RIM) * reach
        y = up - math.cos(angle) * (up - _RIM) * reach
        shape, paint = (
            (star(0, 0, 11, 4, 0.36), WHITE),
            (box(-7, -3.5, 7, 3.5).turned(dice.uniform(0, 180)), GOLD),
            (circle(0, 0, 4.5), WHITE),
        )[fleck % 3]
        canvas.stroke(shape.at(x, y), INK, 2.5, 0.3)
        canvas.fill(shape.at(x, y), paint)
    return canvas.sprite()
