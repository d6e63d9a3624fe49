"""The web page's art: backdrops, card backs, and the suits and emblems of card faces."""

from collections.abc import Iterator
from pathlib import Path

from bot.art.pieces.backs import DESIGN_SIZE, DESIGNS
from bot.art.pieces.cards import SUITS
from bot.art.pieces.emblems import EMBLEM_SIZE, PAINTERS, Tints
from bot.art.pieces.figures import starfield
from bot.art.pieces.lights import LIGHTS
from bot.art.pieces.mountain import mountain
from bot.art.studio.landscape.air import streak
from bot.art.studio.prebuilt import paint_scenery
from bot.art.studio.svg import SvgCanvas, path_data
from bot.art.toolkit.canvas import Gradient
from bot.art.toolkit.encoding import HEIGHT, SIZE, WIDTH
from bot.art.toolkit.palette import INK, SNOW, WHITE, mix
from bot.art.toolkit.shapes import box, circle, path

_FOLDER = Path(__file__).parents[1] / "assets" / "vectors"

# A phone is taller than a chat picture, so the page's backdrops go on above and below.
_TOP, _GROUND, _BOTTOM = -700, 556, 1100
_HIGH_CLOUDS = ((360, -60, 220), (760, -150, 260), (470, -270, 180), (90, -190, 240))
_STARRY = 150  # The most that a sky's red, green and blue add up to, for it to have stars.

_TINTS = Tints((1, 0, 0), (2, 0, 0), (3, 0, 0))  # Stand-ins for the page's CSS variables.
_FILLS = {WHITE: "#fff"} | {
    tint: f"var(--emblem-{name})" for name, tint in zip(Tints._fields, _TINTS, strict=True)
}


def rebuild(folder: Path = _FOLDER) -> list[Path]:
    """Draw everything into the package's assets, or `folder`, and return the files."""
    paths = []
    for name, data in _drawings():
        paths.append(folder / f"{name}.svg")
        paths[-1].parent.mkdir(parents=True, exist_ok=True)
        paths[-1].write_bytes(data)
    return paths


def _drawings() -> Iterator[tuple[str, bytes]]:
    yield "faces", _faces()
    for key in LIGHTS:
        yield f"backdrops/{key}", _backdrop(key)
        yield f"peaks/{key}", _peak(key)
    for key, design in DESIGNS.items():
        canvas = SvgCanvas(DESIGN_SIZE)
        design(canvas)
        yield f"backs/{key}", canvas.document()


def _backdrop(key: str) -> bytes:
    light = LIGHTS[key]
    zenith, ground = light.sky[0], light.forest
    canvas = SvgCanvas(SIZE)
    canvas.fill(box(0, _TOP, WIDTH, 2), Gradient(_TOP, 0, (mix(zenith, INK, 0.6), zenith)))
    if sum(zenith) <= _STARRY and key != "storm":
        canvas.fill(starfield(WIDTH, -_TOP, 150, seed=7).at(0, _TOP), SNOW, 0.8)
    else:
        for x, y, width in _HIGH_CLOUDS:
            streak(canvas, x, y, width, light.sky[2], 0.16)
    paint_scenery(canvas, key)
    canvas.fill(box(0, _GROUND - 40, WIDTH, HEIGHT), Gradient(516, _GROUND, (ground,), (0, 1)))
    floor = Gradient(_GROUND, _BOTTOM, (ground, mix(ground, INK, 0.8)))
    canvas.fill(box(0, _GROUND, WIDTH, _BOTTOM), floor)
    return canvas.document(_TOP, _BOTTOM)


def _peak(key: str) -> bytes:
    """Returns what rises where a summit has been cleared, in the light of a backdrop."""
    canvas = SvgCanvas((400, 300))
    mountain(canvas, LIGHTS[key], (200, 0), foot=300, spread=195, seed=8, snow=0.33)
    return canvas.document()


def _faces() -> bytes:
    symbols = [
        f'<symbol id="{suit}" viewBox="-160 -165 320 330">'
        f'<path d="{path_data(shape)}" fill="currentColor"/></symbol>'
        for suit, shape in SUITS.items()
    ]
    width, height = EMBLEM_SIZE
    for name, painter in PAINTERS.items():
        layers = [
            (circle(width / 2, 42, 36) + path("M0 58 Q46 67 92 52 L92 72 0 72 Z"), _TINTS.light),
            *((shape.at(width / 2, 66, 0.72), tint) for shape, tint in painter(_TINTS)),
            (path("M0 68 Q46 59 92 68 L92 72 0 72 Z"), _TINTS.middle),
        ]
        marks = "".join(
            f'<path d="{path_data(shape)}" fill="{_FILLS[tint]}"/>' for shape, tint in layers
        )
        symbols.append(f'<symbol id="{name}" viewBox="0 0 {width}0 {height}0">{marks}</symbol>')
    return f'<svg xmlns="http://www.w3.org/2000/svg">{"".join(symbols)}</svg>\n'.encode()
