"""The alpine emblems under a card's rank, in soft tints so that the rank always leads."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.palette import WHITE, Colour, mix, rgb
from bot.art.toolkit.shapes import Shape, box, circle, ellipse, path, star, union
from engine import Card

EMBLEM_SIZE = (92, 72)

_WARM_SKY, _COOL_SKY = rgb("#ffdfb4"), rgb("#cde6f5")

# Emblems are drawn in a space about 100 wide, standing on y = 0 and rising to y = -80.
PINE_TREE = path(
    "M 0 -80 L 13 -56 7 -57 20 -34 12 -36 27 -10 4 -13 4 0 -4 0 -4 -13 -27 -10 -12 -36 -20 -34"
    " -7 -57 -13 -56 Z"
)
GOAT = path(
    "M -31 -46 L -27 -42 Q -14 -45 -3 -48 Q 6 -54 14 -62 L 9 -67 17 -67 Q 24 -69 28 -64 L 39 -54"
    " Q 39 -49 34 -50 L 32 -40 27 -50 Q 24 -42 22 -32 L 17 -21 17 0 12 0 10 -18 7 -18 5 0 0 0"
    " 1 -20 Q -8 -18 -14 -22 L -16 -13 -13 0 -18 0 -22 -13 -22 -19 -26 -12 -26 0 -31 0 -32 -14"
    " -29 -23 Q -33 -32 -31 -38 L -35 -43 Z"
    " M 18 -66 Q 12 -80 -4 -73 Q 14 -89 25 -66 Z"
)


class Tints(NamedTuple):
    dark: Colour
    middle: Colour
    light: Colour


def emblem_of(card: Card) -> str:
    by_rank = {1: "edelweiss", 11: "tent", 12: "owl", 13: "goat"}
    by_suit = {"S": "peak", "H": "cabin", "D": "axe", "C": "pine"}
    return by_rank.get(card.rank, by_suit[card.suit])


@lru_cache(maxsize=32)
def emblem(name: str, ink: Colour) -> Image.Image:
    """Returns the foot of a card: the emblem on a snowbank, before a low sun."""
    # Thinning the ink with paper alone would turn it grey, so each tint starts from a sky's colour.
    sky = _WARM_SKY if ink[0] > ink[2] else _COOL_SKY
    tints = Tints(mix(sky, ink, 0.76), mix(sky, ink, 0.36), sky)
    width, height = EMBLEM_SIZE
    canvas = Canvas(EMBLEM_SIZE)
    panel = box(0, -20, width, height, 6)
    canvas.fill(circle(width / 2, 42, 36), tints.light, clip=panel)
    canvas.fill(path("M 0 58 Q 46 67 92 52 L 92 72 0 72 Z"), tints.light, clip=panel)
    for shape, colour in PAINTERS[name](tints):
        canvas.fill(shape.at(width / 2, 66, 0.72), colour)
    canvas.fill(path("M 0 68 Q 46 59 92 68 L 92 72 0 72 Z"), tints.middle, clip=panel)
    return canvas.image


_Layers = list[tuple[Shape, Colour]]


def _pine(tints: Tints) -> _Layers:
    return [
        (PINE_TREE.at(-29, 0, 0.64) + PINE_TREE.at(30, 0, 0.72), tints.middle),
        (PINE_TREE, tints.dark),
    ]


def _peak(tints: Tints) -> _Layers:
    return [
        (path("M -58 2 L -30 -42 -4 2 Z M 6 2 L 32 -48 60 2 Z"), tints.middle),
        (path("M -44 2 L 0 -74 44 2 Z"), tints.dark),
        (path("M 0 -67 L 15 -41 7 -46 1 -34 -6 -46 -16 -39 Z"), WHITE),
    ]


def _cabin(tints: Tints) -> _Layers:
    return [
        (PINE_TREE.at(42, 0, 0.6), tints.middle),
        (box(-25, -66, -16, -40) + path("M -28 0 L -28 -32 0 -58 28 -32 28 0 Z"), tints.middle),
        (path("M -40 -27 L 0 -68 40 -27 33 -21 0 -54 -33 -21 Z"), tints.dark),
        (box(4, -25, 19, 0), tints.dark),
        (box(-19, -25, -5, -12) + circle(0, -38, 5), WHITE),
    ]


def _axe(tints: Tints) -> _Layers:
    shaft = path("M -3 -38 L 3 -38 3 32 0 42 -3 32 Z")
    head = path("M -27 -26 Q -16 -43 2 -42 L 16 -44 17 -31 4 -34 Q -14 -35 -27 -26 Z")
    axe = (shaft + head).turned(-36).at(-3, -36)
    return [(axe.mirrored(), tints.middle), (axe, tints.dark)]


def _tent(tints: Tints) -> _Layers:
    return [
        (path("M -14 -56 L 26 -52 52 0 0 0 Z"), tints.middle),
        (path("M -48 0 L -14 -56 20 0 Z") + box(-15.5, -64, -12.5, -50), tints.dark),
        (path("M -27 0 Q -17 -16 -14 -38 Q -11 -16 -1 0 Z"), WHITE),
    ]


def _owl(tints: Tints) -> _Layers:
    body = path("M 0 -76 C 20 -76 26 -64 25 -50 C 34 -30 28 -8 14 0 L -1 0 -1 -76 Z").paired()
    breast = path("M 0 -72 C 17 -72 23 -62 20 -47 C 14 -36 20 -18 10 -3 L -1 -3 -1 -72 Z").paired()
    fleck = path("M -4 -2 L 0 0 4 -2 0 4 Z")
    flecks = union(fleck.at(x, y) for x, y in ((-6, -31), (6, -31), (0, -22), (-6, -13), (6, -13)))
    return [
        (body, tints.dark),
        (breast, WHITE),
        (circle(10, -56, 8).paired() + flecks, tints.middle),
        (circle(10, -56, 4.2).paired() + path("M -3.5 -50 L 3.5 -50 0 -41 Z"), tints.dark),
    ]


def _goat(tints: Tints) -> _Layers:
    return [(GOAT.at(-2, -2, 0.98), tints.dark)]


def _edelweiss(tints: Tints) -> _Layers:
    petal = path("M 0 0 Q -13 -17 0 -34 Q 13 -17 0 0 Z")
    petals = union(petal.turned(45 * turn) for turn in range(8))
    seeds = union(ellipse(0, -6.5, 3, 3).turned(60 * turn) for turn in range(6))
    return [
        (star(0, 0, 38, 8, 0.6).turned(22.5).at(0, -43), tints.middle),
        (petals.at(0, -43, 1.02), WHITE),
        ((seeds + circle(0, 0, 2.8)).at(0, -43, 1.1), tints.dark),
    ]


PAINTERS: dict[str, Callable[[Tints], _Layers]] = {
    "pine": _pine,
    "peak": _peak,
    "cabin": _cabin,
    "axe": _axe,
    "tent": _tent,
    "owl": _owl,
    "goat": _goat,
    "edelweiss": _edelweiss,
}
