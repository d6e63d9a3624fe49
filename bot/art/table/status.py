"""The status bar, and its left end: the deck, the pile and any deck cards that are shown."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.cards import CARD, CARD_HEIGHT, CARD_WIDTH, small_face
from bot.art.pieces.icons import tool_icon
from bot.art.scenes import Scene
from bot.art.table.geometry import BAR_TOP, DECK, PILE
from bot.art.table.sprites import back_sprite, face_sprite, lay, pile_sprite
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.encoding import HEIGHT, WIDTH
from bot.art.toolkit.palette import EMBER, GOLD, INK, MIST, NIGHT, SLATE, WHITE, mix
from bot.art.toolkit.shapes import box, path
from bot.art.toolkit.text import label, write
from engine.cards import rank_label

PILE_AREA = (PILE[0], PILE[1], 322, PILE[1] + CARD_HEIGHT)  # With the ranks that fit.
FINISHED_LEFT = 272  # Where the free space begins once nothing need fit.

_PLAYING_LEFT = 342
_WELL_RIGHT = PILE_AREA[2]
_FITS_SIZE = (_WELL_RIGHT - PILE[0] - CARD_WIDTH, CARD_HEIGHT)
_GOGGLES_WIDTH = 204
_OPEN_DECK_LEFT, _OPEN_DECK_PITCH = 550, 108
_NAME_HEIGHT, _NAME_OVERHANG = 34, 9


def draw_bar(image: Surface, scene: Scene) -> None:
    playing = scene.ending is None
    image.paste(_ground(well=playing), (0, BAR_TOP))
    _draw_deck(image, scene)
    pile = scene.table.pile
    if scene.covered:
        lay(image, back_sprite(scene.look.card_back), PILE)
    else:
        lay(image, pile_sprite(scene), PILE)
    _draw_name(image, scene.labels.pile, PILE[0], PILE[1] + CARD_HEIGHT - _NAME_HEIGHT)
    if playing:
        fits = _fits(pile.neighbours, scene.covered) if pile else _any_fits(scene.labels.any_card)
        stamp(image, fits, PILE[0] + CARD_WIDTH, PILE[1])


def draw_goggles(image: Surface, scene: Scene) -> int:
    """Show the revealed cards, the next on the left, and return where the free space begins."""
    if scene.ending is not None:
        return FINISHED_LEFT
    if scene.covered or not scene.revealed:
        return _PLAYING_LEFT
    stamp(image, tool_icon("goggles", 56), _PLAYING_LEFT, 546)
    label(image, (_PLAYING_LEFT + 62, 574), scene.labels.next, 32, MIST, (130, 0), "left")
    for index, card in enumerate(scene.revealed):
        stamp(image, small_face(card, scene.look.four_colour), _PLAYING_LEFT + 64 * index, 598)
    return _PLAYING_LEFT + _GOGGLES_WIDTH


def draw_open_deck(image: Surface, scene: Scene) -> None:
    """Lays a puzzle's deck out face up, with the next card on the left."""
    if scene.revealed:
        at, room = (_OPEN_DECK_LEFT - 16, DECK[1] + CARD_HEIGHT / 2), (176, CARD_HEIGHT - 20)
        label(image, at, scene.labels.next_draws, 44, MIST, room, "right")
    for index, card in enumerate(scene.revealed):
        corner = _OPEN_DECK_LEFT + _OPEN_DECK_PITCH * index, DECK[1]
        lay(image, face_sprite(card, True, scene.look.four_colour), corner)


def _draw_deck(image: Surface, scene: Scene) -> None:
    count = len(scene.table.deck)
    if count:
        for depth in range(min((count - 1) // 8, 2), -1, -1):
            lay(image, back_sprite(scene.look.card_back), (DECK[0] - 5 * depth, DECK[1]))
    x = DECK[0] + CARD_WIDTH / 2
    if scene.table.stranded:
        room = (CARD_WIDTH - 4, 84)
        label(image, (x, 604), scene.labels.no_moves, 26, mix(EMBER, WHITE, 0.35), room)
    else:
        y = DECK[1] + CARD_HEIGHT - _NAME_HEIGHT - 30
        stamp(image, _count_plate(), x - 35, y - 22)
        write(image, (x, y), str(count), 44, WHITE if count else MIST)
    _draw_name(image, scene.labels.deck, DECK[0], DECK[1] + CARD_HEIGHT - _NAME_HEIGHT)


def _draw_name(image: Surface, name: str, left: int, top: int) -> None:
    stamp(image, _name_plate(name), left - _NAME_OVERHANG, top)


@lru_cache(maxsize=32)
def _name_plate(name: str) -> Image.Image:
    width = CARD_WIDTH + 2 * _NAME_OVERHANG
    canvas = Canvas((width, _NAME_HEIGHT + 4))
    canvas.fill(box(0, 0, width, _NAME_HEIGHT + 4, 10), INK)
    canvas.label((width / 2, _NAME_HEIGHT / 2 + 2), name, 34, WHITE, (width - 4, 0))
    return canvas.sprite()


@lru_cache(maxsize=16)
def _fits(neighbours: tuple[int, int], covered: bool) -> Image.Image:
    """Returns the ranks one up and one down from the pile."""
    canvas = Canvas(_FITS_SIZE)
    x, arrow = _FITS_SIZE[0] / 2, path("M 0 -6 L 11 6 -11 6 Z")
    canvas.fill(arrow.at(x, 12) + arrow.turned(180).at(x, CARD_HEIGHT - 12), GOLD)
    for y, rank in zip((CARD_HEIGHT - 44, 44), neighbours, strict=True):
        canvas.text((x, y), "?" if covered else rank_label(rank), 46, GOLD)
    return canvas.sprite()


@lru_cache(maxsize=8)
def _any_fits(words: str) -> Image.Image:
    canvas, (width, height) = Canvas(_FITS_SIZE), _FITS_SIZE
    canvas.label((width / 2, height / 2), words, 32, GOLD, (width - 2, height - 8))
    return canvas.sprite()


@lru_cache(maxsize=2)
def _ground(well: bool) -> Image.Image:
    canvas = Canvas((WIDTH, HEIGHT - BAR_TOP), NIGHT)
    canvas.fill(box(-1, -1, WIDTH + 1, 2), mix(SLATE, MIST, 0.3))
    canvas.stroke(CARD.at(DECK[0], DECK[1] - BAR_TOP), SLATE, 3)
    if well:
        rim = box(PILE[0] - 4, PILE[1] - 4, _WELL_RIGHT + 2, PILE[1] + CARD_HEIGHT + 4, 14)
        canvas.fill(rim.at(0, -BAR_TOP), INK)
        canvas.stroke(rim.at(0, -BAR_TOP), GOLD, 4)
    return canvas.image.convert("RGB")


@lru_cache(maxsize=1)
def _count_plate() -> Image.Image:
    canvas = Canvas((70, 44))
    canvas.fill(box(0, 0, 70, 44, 20), MIST)
    canvas.fill(box(2, 2, 68, 42, 18), INK)
    return canvas.sprite()
