"""Ice, chains, locks and keys. None of them reaches a card's rank."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art.pieces.cards import CARD, CARD_WIDTH
from bot.art.table.geometry import Corner
from bot.art.table.sprites import MARGIN, SPRITE_SIZE, lay
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.palette import GOLD, INK, SILVER, SLATE, WHITE, mix, rgb
from bot.art.toolkit.shapes import box, circle, line, path
from bot.catalogue import LOCK_LETTERS
from engine import Position

_BADGE_SIZE = (48, 68)
_SNOW_CAP = path(
    "M -3 10 Q -4 -4 12 -3 Q 26 -5 42 -2 Q 60 -5 76 -2 Q 106 -6 105 10 L 104 44 99 12 95 20 91 8"
    " 80 7 74 13 69 6 Q 50 7 40 4 Q 20 7 6 6 L 1 32 Z"
)


class Badge(NamedTuple):
    letter: str
    is_key: bool


def badges_of(position: Position) -> dict[int, list[Badge]]:
    """Returns the padlocks and keys still on the table, by place."""
    badges: dict[int, list[Badge]] = {}
    for letter, (key, locked) in zip(LOCK_LETTERS, position.layout.locks, strict=False):
        if position.holds(key):
            badges.setdefault(locked, []).append(Badge(letter, is_key=False))
            badges.setdefault(key, []).append(Badge(letter, is_key=True))
    return badges


def is_locked(badges: list[Badge]) -> bool:
    return not all(badge.is_key for badge in badges)


def draw_crossed_chains(image: Surface, corner: Corner) -> None:
    """The card must be in full view, or scraps would show between the cards over it."""
    lay(image, _chains(crossed=True), corner)


def draw_obstacles(
    image: Surface, corner: Corner, is_open: bool, frozen: bool, badges: list[Badge]
) -> None:
    """An open card wears its badges at its foot, and a covered one in place of its suit."""
    if frozen:
        lay(image, _snow_cap(is_open), corner)
    if is_locked(badges):
        lay(image, _chains(crossed=False), corner)
    left, top = corner
    for index, badge in enumerate(badges):
        whole = _key(badge.letter) if badge.is_key else _padlock(badge.letter)
        if is_open:
            stamp(image, whole, left + 2 + 28 * index, top + 66)
        elif len(badges) == 1:
            stamp(image, whole, left + CARD_WIDTH - 41, top - 1)
        else:
            stamp(image, _tag(badge), left + CARD_WIDTH - 39, top + 1 + index * 60 // len(badges))


@lru_cache(maxsize=2)
def _snow_cap(bright: bool) -> Image.Image:
    canvas = Canvas(SPRITE_SIZE)
    edge = rgb("#1f6ca8")
    canvas.stroke(CARD.at(MARGIN, MARGIN), WHITE if bright else edge, 3)
    canvas.stroke(_SNOW_CAP.at(MARGIN, MARGIN), edge, 3)
    canvas.fill(_SNOW_CAP.at(MARGIN, MARGIN), WHITE if bright else rgb("#d2e8f8"))
    return canvas.sprite()


@lru_cache(maxsize=2)
def _chains(crossed: bool) -> Image.Image:
    """Two chains across the card's foot, or one along its top."""
    canvas = Canvas(SPRITE_SIZE)
    flat = [box(x - 11, -5.5, x + 11, 5.5, 5.5) for x in (-31, 0, 31)]
    edgewise = [line([(x - 8, 0), (x + 8, 0)]) for x in (-46, -15.5, 15.5, 46)]
    for y, slope, scale in ((98, 24, 0.92), (98, -24, 0.92)) if crossed else ((-1, 0, 0.76),):
        for link in flat + edgewise:
            placed = link.turned(slope).at(MARGIN + CARD_WIDTH / 2, MARGIN + y, scale)
            canvas.stroke(placed, INK, 7.5 * scale)
            canvas.stroke(placed, SILVER, 3.5 * scale)
    return canvas.sprite()


@lru_cache(maxsize=8)
def _padlock(letter: str) -> Image.Image:
    canvas = Canvas(_BADGE_SIZE)
    shackle = path("M 13 24 L 13 16 C 13 2 33 2 33 16 L 33 24")
    body = box(4, 22, 42, 59, 6)
    canvas.stroke(shackle, INK, 9)
    canvas.stroke(shackle, WHITE, 4)
    canvas.stroke(body, WHITE, 3)
    canvas.fill(body, Gradient(22, 59, (SLATE, INK)))
    canvas.text((23, 41), letter, 38, WHITE)
    return canvas.sprite()


@lru_cache(maxsize=8)
def _key(letter: str) -> Image.Image:
    canvas = Canvas(_BADGE_SIZE)
    blade = path("M 16 34 L 30 34 30 43 26 46 30 50 26 53 29 57 22 63 16 58 Z")
    key = circle(23, 21, 18.5) + blade
    canvas.stroke(key, INK, 4)
    canvas.fill(key, Gradient(4, 62, (mix(GOLD, WHITE, 0.4), GOLD)))
    canvas.text((23, 20), letter, 35, INK)
    return canvas.sprite()


@lru_cache(maxsize=8)
def _tag(badge: Badge) -> Image.Image:
    """Draws a small badge, for a card with several: round and light for a key, square and dark if
    not.
    """
    canvas = Canvas((42, 31))
    key = circle(15, 15, 14) + path("M 26 11 L 40 11 40 24 35 24 35 18 26 18 Z")
    outline = key if badge.is_key else box(2, 1, 38, 29, 4)
    canvas.stroke(outline, INK if badge.is_key else WHITE, 2)
    canvas.fill(outline, GOLD if badge.is_key else INK)
    canvas.text((15 if badge.is_key else 20, 15), badge.letter, 30, INK if badge.is_key else WHITE)
    return canvas.sprite()
