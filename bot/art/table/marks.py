"""What points at a card: the hint, the Compass, a review's moves, and the last card's trail."""

import math
from functools import lru_cache

from PIL import Image

from bot.art.pieces.cards import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH
from bot.art.scenes import Scene
from bot.art.table.geometry import BAR_TOP, PILE, Corner, corner_of
from bot.art.table.sprites import MARGIN, SPRITE_SIZE, lay
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.palette import COMPASS_BLUE, HINT_GREEN, INK, PLAYED_ORANGE, WHITE, Colour
from bot.art.toolkit.shapes import Point, box, circle, path
from engine import DRAW

_DOT_SPACING = 24
_RING = box(-1, -1, CARD_WIDTH + 1, CARD_HEIGHT + 1, CARD_RADIUS + 1).at(MARGIN, MARGIN)


def draw_marks(image: Surface, scene: Scene) -> None:
    """A bare ring marks a card that fits. The others have a word, so none relies on its colour."""
    layout, labels = scene.table.layout, scene.labels
    if scene.compass:
        for place in scene.table.fitting_places():
            lay(image, _compass_ring(), corner_of(layout, place))
    if scene.last_move == DRAW and scene.ending is None:
        stamp(image, _chevron(), PILE[0] - 22, PILE[1] + CARD_HEIGHT / 2 - 14)
    if scene.played is not None:
        lay(image, _labelled_ring(labels.played, PLAYED_ORANGE), corner_of(layout, scene.played))
    if scene.outline is not None:
        verb = labels.draw if scene.outline == DRAW else labels.play
        word = verb if scene.played is None else labels.better
        lay(image, _labelled_ring(word, HINT_GREEN), corner_of(layout, scene.outline))


def draw_trail(image: Surface, scene: Scene) -> None:
    """Footprints from where the last card lay to the pile. They go under the cards."""
    if scene.last_move is None or scene.last_move == DRAW:
        return
    dot = _dot()
    for left, top in _footprints(corner_of(scene.table.layout, scene.last_move)):
        stamp(image, dot, left, top)


@lru_cache(maxsize=1024)
def _footprints(start: Corner) -> list[Point]:
    steps = round(math.dist(start, PILE) / _DOT_SPACING)
    flown = (flight(start, step / steps) for step in range(steps))
    middles = ((x + CARD_WIDTH / 2, y + CARD_HEIGHT / 2) for x, y in flown)
    return [(x - 6, y - 6) for x, y in middles if y <= BAR_TOP]


def flight(start: Corner, share: float) -> Point:
    """Says where a card is after `share` of its arc from `start` to the pile."""
    across = 1 - (1 - share) ** 1.3
    return start[0] + (PILE[0] - start[0]) * across, start[1] + (PILE[1] - start[1]) * share**1.7


def _ring(colour: Colour) -> Canvas:
    canvas = Canvas(SPRITE_SIZE)
    canvas.stroke(_RING, WHITE, 14)
    canvas.stroke(_RING, colour, 9)
    return canvas


@lru_cache(maxsize=32)
def _labelled_ring(word: str, colour: Colour) -> Image.Image:
    canvas = _ring(colour)
    foot = box(-5, CARD_HEIGHT - 32, CARD_WIDTH + 5, CARD_HEIGHT + 5).at(MARGIN, MARGIN)
    canvas.fill(foot, colour, clip=_RING)
    middle = (MARGIN + CARD_WIDTH / 2, MARGIN + CARD_HEIGHT - 14)
    canvas.label(middle, word, 32, INK, (CARD_WIDTH - 4, 0))
    return canvas.sprite()


@lru_cache(maxsize=1)
def _compass_ring() -> Image.Image:
    return _ring(COMPASS_BLUE).sprite()


@lru_cache(maxsize=1)
def _dot() -> Image.Image:
    canvas = Canvas((12, 12))
    canvas.fill(circle(6, 6, 5.5), INK, 0.2)
    canvas.fill(circle(6, 6, 4), WHITE, 0.75)
    return canvas.sprite()


@lru_cache(maxsize=1)
def _chevron() -> Image.Image:
    canvas = Canvas((16, 28))
    canvas.stroke(path("M 4 5 L 12 14 4 23"), WHITE, 4, 0.8)
    return canvas.sprite()
