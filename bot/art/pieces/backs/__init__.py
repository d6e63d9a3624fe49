"""The card backs. A design fills a 240 × 320 canvas, which is then framed at the size wanted."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from bot.art.pieces.backs import patterns, pictures
from bot.art.toolkit.canvas import Canvas, Gradient, Paint
from bot.art.toolkit.palette import INK, PAPER, rgb
from bot.art.toolkit.shapes import box
from bot.catalogue import CARD_BACKS

DESIGN_SIZE = (240, 320)
DESIGNS: dict[str, Callable[[Canvas], None]] = {
    "peaks": patterns.peaks,
    "pines": patterns.pines,
    "contours": patterns.contours,
    "snowflake": patterns.snowflake,
    "knit": patterns.knit,
    "edelweiss": pictures.edelweiss,
    "owl": pictures.owl,
    "aurora": pictures.aurora,
    "golden": pictures.golden,
}
_SILVER_EDGE = tuple(map(rgb, ("#ffffff", "#b4c3dc", "#f4f7fd", "#9fb0cf")))
_FOIL_EDGES = {
    "owl": _SILVER_EDGE,
    "aurora": tuple(map(rgb, ("#e6d4ff", "#b8fbe4", "#ffffff", "#a9c8ff"))),
    "golden": tuple(map(rgb, ("#fff0b3", "#e3a32b", "#ffe08a", "#c4851c"))),
}


@lru_cache(maxsize=32)
def card_back(key: str, size: tuple[int, int]) -> Image.Image:
    """Draws an RGBA card with rounded corners. It is shared, so copy it before drawing on it."""
    if key not in DESIGNS:
        raise ValueError(f"there is no card back {key!r}; there are {', '.join(DESIGNS)}")
    width, height = size
    radius, margin = width / 10, max(1, round(width / 22))
    inside = (width - 2 * margin, height - 2 * margin)
    window = Canvas(inside)
    window.fill(box(0, 0, *inside, radius * 0.6), INK)
    design = _design(key).resize(inside, Image.Resampling.LANCZOS)
    design.putalpha(window.image.getchannel("A"))

    edge: Paint = Gradient(0, height, _FOIL_EDGES[key]) if key in _FOIL_EDGES else PAPER
    card = Canvas(size)
    card.fill(box(0, 0, width, height, radius), edge)
    card.paste(design, margin, margin)
    return card.image


@lru_cache(maxsize=len(CARD_BACKS))
def _design(key: str) -> Image.Image:
    canvas = Canvas(DESIGN_SIZE, INK)
    DESIGNS[key](canvas)
    return canvas.image
