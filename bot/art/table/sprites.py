"""Cards as they lie on the board, shadow and all."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.backs import card_back
from bot.art.pieces.cards import CARD, CARD_HEIGHT, CARD_SIZE, CARD_WIDTH, card_face
from bot.art.pieces.icons import tool_icon
from bot.art.scenes import Scene
from bot.art.table.geometry import Corner
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.palette import GOLD, INK, rgb
from bot.art.toolkit.shapes import box, star
from engine import Card

MARGIN = 8  # Around a card, for its shadow and marks.
SPRITE_SIZE = (CARD_WIDTH + 2 * MARGIN, CARD_HEIGHT + 2 * MARGIN)


def lay(image: Surface, sprite: Image.Image, corner: Corner) -> None:
    """Put down a sprite of `SPRITE_SIZE` with its card's top left at `corner`."""
    stamp(image, sprite, corner[0] - MARGIN, corner[1] - MARGIN)


def face_sprite(
    card: Card, bright: bool, four_colour: bool, frozen: bool = False, suit: bool = True
) -> Image.Image:
    # Spades and hearts are the same in both packs, so they are kept once.
    return _face_sprite(card, bright, four_colour and card.suit in "DC", frozen, suit)


@lru_cache(maxsize=288)
def _face_sprite(card: Card, *style: bool) -> Image.Image:
    return _shadowed(card_face(card, *style))


@lru_cache(maxsize=16)
def back_sprite(key: str) -> Image.Image:
    return _shadowed(card_back(key, CARD_SIZE))


def pile_sprite(scene: Scene) -> Image.Image:
    if card := scene.table.pile:
        return face_sprite(card, True, scene.look.four_colour)
    return _piton_sprite(scene.labels.wild)


@lru_cache(maxsize=8)
def _piton_sprite(word: str) -> Image.Image:
    canvas = Canvas(CARD_SIZE)
    inside = box(4, 4, CARD_WIDTH - 4, CARD_HEIGHT - 4, 7)
    canvas.fill(CARD, GOLD)
    canvas.fill(inside, Gradient(0, CARD_HEIGHT, (rgb("#44288c"), rgb("#b8407c"))))
    canvas.fill(star(CARD_WIDTH / 2, 88, 62, 12, 0.55), GOLD, 0.3, clip=inside)
    canvas.centre(tool_icon("piton", 76), CARD_WIDTH / 2, 88)
    canvas.label((CARD_WIDTH / 2, 27), word, 33, GOLD, (CARD_WIDTH - 10, 0))
    return _shadowed(canvas.image)


def _shadowed(card: Image.Image) -> Image.Image:
    sprite = _shadow().copy()
    sprite.alpha_composite(card, (MARGIN, MARGIN))
    return sprite.convert("RGBa")


@lru_cache(maxsize=1)
def _shadow() -> Image.Image:
    canvas = Canvas(SPRITE_SIZE)
    canvas.fill(CARD.at(MARGIN, MARGIN), INK, 0.9, blur=3.2)
    return canvas.image
