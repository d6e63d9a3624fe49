"""A finished game's headline and medal."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.burst import burst
from bot.art.pieces.icons import medal_icon
from bot.art.scenes import Scene
from bot.art.table.status import FINISHED_LEFT
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.encoding import WIDTH
from bot.art.toolkit.palette import GOLD, ICE, INK, MIST, SLATE, WHITE, Colour, mix, rgb
from bot.art.toolkit.shapes import box, path
from bot.art.toolkit.text import label, write
from engine import Medal

MEDAL_SIZE = 230
MEDAL_CORNER = ((WIDTH - MEDAL_SIZE) // 2, 160)
HEADLINE_AREA = (230, 346, 870, 442)

_RAYS_ACROSS, _RAYS_UP = 216, 160
_MEDAL_MIDDLE = 257
_PLATE_WIDTH, _TALLY_LEFT = 810, 880
_BANNER_SIZE = (800, 120)
_BANNER_TOP = HEADLINE_AREA[1]


def medal_of(scene: Scene) -> Medal | None:
    return None if scene.score is None else Medal.of(scene.table)


def draw_rays(image: Surface, medal: Medal) -> None:
    """Apart from the medal, since they go behind the flags."""
    rays = _rays(GOLD if medal is Medal.GOLD else ICE)
    stamp(image, rays, WIDTH / 2 - _RAYS_ACROSS, _MEDAL_MIDDLE - _RAYS_UP)


def draw_victory(image: Surface, scene: Scene, headline: str) -> None:
    """A banner across the empty table."""
    if medal := medal_of(scene):
        stamp(image, medal_icon(medal, MEDAL_SIZE), *MEDAL_CORNER)
    stamp(image, _banner(), (WIDTH - _BANNER_SIZE[0]) / 2, _BANNER_TOP)
    label(image, (WIDTH / 2, _BANNER_TOP + 48), headline, 68, WHITE, (580, 74))


def draw_defeat(image: Surface, scene: Scene, headline: str) -> None:
    """A plate in the status bar, where it hides none of the cards that are left."""
    stamp(image, _plate(), FINISHED_LEFT, 560)
    left = FINISHED_LEFT + 26
    if medal := medal_of(scene):
        stamp(image, medal_icon(medal, 112), FINISHED_LEFT + 8, 567)
        left += 98
    labels, width = scene.labels, _TALLY_LEFT - 16 - left
    label(image, (left, 598), headline, 56, WHITE, (width, 60), "left")
    if scene.score is not None:
        said = f"{labels.total} {labels.score(scene.score)}"
        label(image, (left, 655), said, 44, GOLD, (width, 0), "left")
    middle, remaining = (_TALLY_LEFT + FINISHED_LEFT + _PLATE_WIDTH) / 2, scene.table.cards_left
    write(image, (middle, 602), str(remaining), 68, WHITE)
    label(image, (middle, 656), labels.cards_left[remaining], 34, MIST, (186, 52))


@lru_cache(maxsize=2)
def _rays(colour: Colour) -> Image.Image:
    return burst(_RAYS_ACROSS, _RAYS_UP, colour, fan=120, flecks=28)


@lru_cache(maxsize=1)
def _banner() -> Image.Image:
    canvas = Canvas(_BANNER_SIZE)
    middle = _BANNER_SIZE[0] / 2
    tails = path("M 2 24 L 120 24 120 116 2 116 34 70 Z").paired(middle)
    canvas.fill(tails, rgb("#a52a2c"))
    canvas.fill(path("M 80 96 L 120 96 120 116 Z").paired(middle), rgb("#5c1420"))
    canvas.fill(box(80, 0, 720, 96), Gradient(0, 96, (rgb("#dc4434"), rgb("#c4342e"))))
    canvas.fill(box(80, 6, 720, 9) + box(80, 87, 720, 90), GOLD)
    return canvas.sprite()


@lru_cache(maxsize=1)
def _plate() -> Image.Image:
    canvas = Canvas((_PLATE_WIDTH, 126))
    canvas.fill(box(0, 0, _PLATE_WIDTH, 126, 16), mix(SLATE, MIST, 0.35))
    canvas.fill(box(2, 2, _PLATE_WIDTH - 2, 124, 14), INK)
    canvas.fill(box(0, 18, 2, 108).at(_TALLY_LEFT - FINISHED_LEFT, 0), SLATE)
    return canvas.sprite()
