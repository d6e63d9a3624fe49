"""The right of the status bar: the chain's flame, the elevation meter and the summit markers."""

import math
from functools import lru_cache

from PIL import Image

from bot.art.pieces.icons import flag_icon
from bot.art.scenes import Scene
from bot.art.table.geometry import summits_from_left
from bot.art.table.passed import draw_passed
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.collage import Surface, stamp, stamp_columns
from bot.art.toolkit.palette import EMBER, GOLD, MIST, NIGHT, SLATE, SNOW, WHITE, Colour, mix, rgb
from bot.art.toolkit.shapes import box, circle, line, path, polygon
from bot.art.toolkit.text import fit, label, write
from engine.scoring import GOLD_CHAIN

_BASE = 684
_CHAIN_WIDTH, _METER_RIGHT, _MARKERS_LEFT = 168, 868, 886
_UNIT_ROOM = (110, 0)
_TOP_OF_METER = 30_000  # A very fine game. Higher scores stay on the top.
_PROFILE = (0.05, 0.14, 0.09, 0.23, 0.17, 0.33, 0.26, 0.5, 0.41, 0.74, 0.64, 1)
_FLAME = path(
    "M 0 0 C -34 0 -40 -34 -24 -56 Q -22 -44 -15 -42 C -20 -66 -8 -86 6 -98 C 4 -74 34 -62 34 -32"
    " C 34 -12 20 0 0 0"
)
# The flame's edge and core, as the chain grows from one card to a Gold chain.
_HEAT = (
    (rgb("#ffd970"), rgb("#fff6d0")),
    (rgb("#ffa030"), rgb("#ffe27a")),
    (rgb("#ff6a38"), GOLD),
    (rgb("#ff5c8a"), WHITE),
)


def draw_gauges(image: Surface, scene: Scene, left: int) -> None:
    """Fill the bar from `left`. With no score, the meter shows how much has been cleared."""
    table = scene.table
    if scene.score is None:
        share = 1 - table.table.bit_count() / table.layout.size
    else:
        _draw_chain(image, left, table.longest_chain if table.won else table.chain)
        left += _CHAIN_WIDTH
        # The root lets the first few cards move the meter too.
        share = 1 if table.won else math.sqrt(scene.score / _TOP_OF_METER)
    if scene.passed:
        draw_passed(image, scene, left)
    else:
        _draw_meter(image, left, share)
        for index, summit in enumerate(summits_from_left(table.layout)):
            stamp(image, _marker(not table.holds(summit)), _MARKERS_LEFT + 65 * index, _BASE - 120)
    if scene.score is not None:
        _draw_score(image, left, scene.labels.score(scene.score), scene.labels.points)


def _draw_score(image: Surface, left: int, figure: str, unit: str) -> None:
    """The unit is left out where it would run into the meter's peak."""
    left += (
        round(label(image, (left, 590), figure, 62, WHITE, (_METER_RIGHT - left, 0), "left")) + 8
    )
    if left + fit(unit, 32, _UNIT_ROOM).width < _METER_RIGHT - 60:
        label(image, (left, 600), unit, 32, MIST, _UNIT_ROOM, "left")


def _draw_chain(image: Surface, left: int, chain: int) -> None:
    heat = min(chain, GOLD_CHAIN)
    stamp(image, _fire(heat), left - 6, _BASE - 126)
    if chain:
        size = 62 if chain < 10 else 48
        write(image, (left + 68, 630), f"×{chain}", size, _heat_colours(heat)[0], "left")


def _draw_meter(image: Surface, left: int, share: float) -> None:
    width = _METER_RIGHT - left
    height = 114 if width > 300 else 56  # A narrow meter keeps below its figure.
    reached = round(min(share, 1) * (width - 1))
    for lit, columns in ((True, range(reached)), (False, range(reached, width))):
        stamp_columns(image, _profile(width, height, lit), left, _BASE - height, columns)
    step, along = divmod(reached / width * (len(_PROFILE) - 1), 1)
    rise = _PROFILE[int(step)] * (1 - along) + _PROFILE[int(step) + 1] * along
    stamp(image, _climber(), left + reached - 11, _BASE - rise * height - 11)


def _heat_colours(heat: int) -> tuple[Colour, Colour]:
    return _HEAT[(heat - 1) * (len(_HEAT) - 1) // (GOLD_CHAIN - 1)]


@lru_cache(maxsize=GOLD_CHAIN + 1)
def _fire(heat: int) -> Image.Image:
    """Returns the flame, over a notch for each card of a Gold chain."""
    canvas = Canvas((_CHAIN_WIDTH, 128))
    edge, core = _heat_colours(heat) if heat else (mix(SLATE, MIST, 0.25), NIGHT)
    scale = 0.62 + 0.032 * heat
    if heat > 3:
        canvas.fill(circle(38, 70, 20), edge, heat / 14, blur=8)
    canvas.fill(_FLAME.at(38, 102, scale), edge)
    canvas.fill(_FLAME.mirrored().at(39, 100, scale * 0.52), core)
    for notch in range(GOLD_CHAIN):
        colour = _heat_colours(notch + 1)[0] if notch < heat else mix(SLATE, MIST, 0.1)
        canvas.fill(box(6 + 15 * notch, 112, 18 + 15 * notch, 126, 3), colour)
    return canvas.sprite()


@lru_cache(maxsize=16)
def _profile(width: int, height: int, lit: bool) -> Image.Image:
    canvas = Canvas((width, height))
    ridge = [
        (width * index / (len(_PROFILE) - 1), height * (1 - rise))
        for index, rise in enumerate(_PROFILE)
    ]
    ground = polygon([*ridge, (width, height), (0, height)])
    colours = (WHITE, GOLD, rgb("#f08a3a")) if lit else (rgb("#7f9cd4"), rgb("#3f5c9c"), SLATE)
    canvas.fill(ground, Gradient(0, height, colours))
    for level in range(height - 19, 0, -19):
        canvas.stroke(line([(0, level), (width, level)]), NIGHT, 1.5, 0.35, clip=ground)
    canvas.stroke(line(ridge), WHITE if lit else MIST, 5, 0.8, clip=ground)
    return canvas.sprite()


@lru_cache(maxsize=1)
def _climber() -> Image.Image:
    canvas = Canvas((22, 22))
    canvas.fill(circle(11, 11, 10), WHITE)
    canvas.fill(circle(11, 11, 6), EMBER)
    return canvas.sprite()


@lru_cache(maxsize=2)
def _marker(lit: bool) -> Image.Image:
    canvas = Canvas((76, 120))
    if lit:
        canvas.paste(flag_icon(56), 18, 0)
    canvas.fill(path("M 1 120 L 32 48 63 120 Z"), GOLD if lit else rgb("#435685"))
    canvas.fill(path("M 32 48 L 63 120 39 120 29 90 35 78 Z"), rgb("#e8892c") if lit else SLATE)
    cap = path("M 32 48 L 45 78 38 73 32 82 26 73 19 78 Z")
    canvas.fill(cap, SNOW if lit else mix(SLATE, MIST, 0.55))
    return canvas.sprite()
