"""Positions to draw, and ways to look at the result."""

from dataclasses import replace
from functools import cache
from io import BytesIO

from PIL import Image, ImageChops

import solver
from bot.art.pieces.cards import CARD_HEIGHT, CARD_WIDTH
from bot.art.scenes import Scene
from bot.art.table.board import draw_board
from bot.art.table.geometry import corner_of
from bot.words.pictures import board_labels
from deals import Level, numbered_deal
from engine import PACK, Deal, Layout, Score
from engine.table import table_of

# Six rows, ten cards wide and more crowded than any stage, with one card both locked and a key.
_ROWS = (
    (4.5,),
    (4, 5),
    (1.5, 3.5, 4.5, 5.5, 7.5),
    (1, 2, 3, 4, 5, 6, 7, 8),
    tuple(x + 0.5 for x in range(9)),
    tuple(range(10)),
)
CROWDED = Layout(
    places=tuple((float(x), y) for y, row in enumerate(_ROWS) for x in row),
    summits=(0, 3, 7),
    ice=(2, 9, 20, 27),
    locks=((25, 12), (12, 5), (16, 34)),
)


def scene_of(position, *rest, covered=False, **marks):
    table = table_of(position, covered=covered)
    return Scene(table, board_labels(), *rest, covered=covered, **marks)


def crowded(shift=0):
    """Over 52 shifts, every card comes to every place."""
    return Deal(PACK[shift:] + PACK[:shift], CROWDED).start()


@cache
def won_game():
    position = numbered_deal(Level.EASY, 1).start()
    scenes = [scene_of(position, title="Easy · Deal E-1")]
    for move in solver.par(position).moves:
        position = position.after(move)
        score = Score.of(position).chains
        scenes.append(scene_of(position, title="Easy · Deal E-1", score=score, last_move=move))
    return (*scenes[:-1], replace(scenes[-1], ending="Summit reached!"))


def seen(scene):
    """The board as a player receives it."""
    return Image.open(BytesIO(draw_board(scene).data)).convert("RGB")


def card_area(layout, move, margin=0):
    left, top = corner_of(layout, move)
    return left - margin, top - margin, left + CARD_WIDTH + margin, top + CARD_HEIGHT + margin


def difference(first, second, tolerance=48):
    """A mask of where two pictures plainly differ."""
    red, green, blue = ImageChops.difference(first, second).split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point(lambda level: 255 * (level > tolerance))


def count(mask):
    return mask.histogram()[255]


def near(image, colour, tolerance=40):
    """A mask of the pixels that have about this colour."""
    return ImageChops.invert(difference(image, Image.new("RGB", image.size, colour), tolerance))


def inside(area, bounds):
    left, top, right, bottom = bounds
    return left <= area[0] and top <= area[1] and area[2] <= right and area[3] <= bottom
