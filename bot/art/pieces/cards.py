"""Card faces. The rank and suit sit in the strip along the top, which no other card covers."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.emblems import EMBLEM_SIZE, emblem, emblem_of
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.palette import INK, PAPER, WHITE, Colour, mix, rgb
from bot.art.toolkit.shapes import box, circle, path, union
from engine import Card

CARD_SIZE = CARD_WIDTH, CARD_HEIGHT = 102, 136
CARD_RADIUS = 10
CARD = box(0, 0, CARD_WIDTH, CARD_HEIGHT, CARD_RADIUS)

_RANK_SIZE = 61
_STRIP_MIDDLE = 30
_DIM_PAPER = (rgb("#bcc5da"), rgb("#a9b3cd"), rgb("#8490b2"))

_RED = rgb("#c2122e")
_INKS = {"S": INK, "H": _RED, "D": _RED, "C": INK}
_FOUR_INKS = _INKS | {"D": rgb("#1546c4"), "C": rgb("#00675b")}
# Darker, to keep their contrast on a covered card.
_DIM_INKS = {
    INK: INK,
    _RED: rgb("#7f061c"),
    _FOUR_INKS["D"]: rgb("#0b2a92"),
    _FOUR_INKS["C"]: rgb("#00423a"),
}
_EMBLEM_INKS = {INK: rgb("#1f3d6b"), _RED: rgb("#c23a26")}

_STEM = path("M 0 0 Q 1 11 7 15 L -7 15 Q -1 11 0 0 Z")
_HEART = path(
    "M 0 14 C 5 7 14 2 14 -6 C 14 -15 3 -17 0 -8 C -3 -17 -14 -15 -14 -6 C -14 2 -5 7 0 14"
)
SUITS = {
    "S": _HEART.warped(lambda x, y: (x, -y * 0.9 - 3)) + _STEM,
    "H": _HEART,
    "D": path("M 0 -16 Q 5 -7 13 0 Q 5 7 0 16 Q -5 7 -13 0 Q -5 -7 0 -16"),
    "C": circle(0, -8, 7.2) + circle(7.5, 3, 7.2).paired() + circle(0, 0, 4) + _STEM,
}


def card_face(
    card: Card,
    bright: bool = True,
    four_colour: bool = False,
    frozen: bool = False,
    suit: bool = True,
) -> Image.Image:
    """Draws a new RGBA image. A dimmed card has no emblem, as only fragments of it would show."""
    ink = (_FOUR_INKS if four_colour else _INKS)[card.suit]
    canvas = Canvas.over(_ice(bright) if frozen else _paper(bright))
    if bright and not frozen:
        foot = emblem(emblem_of(card), _EMBLEM_INKS.get(ink, ink))
        canvas.paste(foot, (CARD_WIDTH - EMBLEM_SIZE[0]) / 2, CARD_HEIGHT - EMBLEM_SIZE[1] - 5)
    else:
        ink = _DIM_INKS[ink]
    _write_rank(canvas, card, ink)
    if suit:
        canvas.fill(SUITS[card.suit].at(81 if card.rank == 10 else 79, _STRIP_MIDDLE), ink)
    return canvas.image


@lru_cache(maxsize=104)
def small_face(card: Card, four_colour: bool) -> Image.Image:
    """Draws a card as the Goggles show it."""
    ink = (_FOUR_INKS if four_colour else _INKS)[card.suit]
    canvas = Canvas((60, 88))
    canvas.fill(box(0, 0, 60, 88, 7), PAPER)
    canvas.text((30, 28), card.rank_label, 52, ink, spacing=-2)
    canvas.fill(SUITS[card.suit].at(30, 68, 0.85), ink)
    return canvas.image


@lru_cache(maxsize=2)
def _paper(bright: bool) -> Image.Image:
    canvas = Canvas(CARD_SIZE)
    canvas.fill(CARD, mix(PAPER, INK, 0.6) if bright else rgb("#1e2748"))
    paper = (WHITE, PAPER, PAPER) if bright else _DIM_PAPER
    inside = box(1.25, 1.25, CARD_WIDTH - 1.5, CARD_HEIGHT - 1.5, CARD_RADIUS - 1)
    canvas.fill(inside, Gradient(0, CARD_HEIGHT, paper))
    return canvas.image


@lru_cache(maxsize=2)
def _ice(bright: bool) -> Image.Image:
    canvas = Canvas(CARD_SIZE)
    colours = ("#dcf8ff", "#b4ecff", "#58bcf0") if bright else ("#7cc6e8", "#6cb4de", "#4480b8")
    canvas.fill(CARD, Gradient(0, CARD_HEIGHT, tuple(map(rgb, colours))))
    glints = path("M 44 0 L 74 0 0 104 0 62 Z M 84 0 L 93 0 0 131 0 118 Z")
    canvas.fill(glints, WHITE, 0.4 if bright else 0.16, clip=CARD)
    if bright:
        arm = path("M 0 0 L 0 -27 M -8 -23 L 0 -15 8 -23")
        flake = union(arm.turned(60 * turn) for turn in range(6)).at(CARD_WIDTH / 2, 97)
        canvas.stroke(flake, rgb("#2b7fb8"), 8)
        canvas.stroke(flake, WHITE, 4)
    return canvas.image


def _write_rank(canvas: Canvas, card: Card, ink: Colour) -> None:
    if card.rank == 10:
        canvas.text((6, _STRIP_MIDDLE), "1", _RANK_SIZE, ink, "left")
        canvas.text((24, _STRIP_MIDDLE), "0", _RANK_SIZE, ink, "left")
    elif card.rank_label == "Q":
        # Smaller and higher, to keep its tail clear of a ring on the card below.
        canvas.text((33, _STRIP_MIDDLE - 2), "Q", _RANK_SIZE - 4, ink)
    else:
        canvas.text((33, _STRIP_MIDDLE), card.rank_label, _RANK_SIZE, ink)
