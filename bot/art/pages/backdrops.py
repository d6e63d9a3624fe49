"""The shop's other window: every backdrop, with a padlock or a tick."""

from collections.abc import Collection
from functools import lru_cache

from PIL import Image, ImageEnhance

from bot.art.labels import BackdropLabels
from bot.art.pages.page import BAR_HEIGHT, finished, page, panel
from bot.art.pieces.backdrop import backdrop
from bot.art.pieces.figures import TICK
from bot.art.pieces.icons import padlock_icon
from bot.art.pieces.lights import SKIES
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.encoding import WIDTH
from bot.art.toolkit.palette import GOLD, INK, MIST, NIGHT, PAPER, SNOW
from bot.art.toolkit.shapes import box, circle
from bot.catalogue import BACKDROPS

_COLUMNS = 4
_TILE = (262, 194)
_GAP = 9
_VIEW = (246, 116)
_SCENERY = (0, 0, WIDTH, 520)  # What a board shows of a backdrop.
_NAME_Y = 157


def draw_backdrops(
    unlocked: Collection[str], chosen: str | None, labels: BackdropLabels
) -> Picture:
    """A key of None stands for the changing sky, which everybody has."""
    canvas = page(labels.title)
    for index, (key, name) in enumerate(zip((None, *BACKDROPS), labels.names, strict=True)):
        row, column = divmod(index, _COLUMNS)
        tile = _tile(key, name, key is None or key in unlocked, key == chosen, labels.in_use)
        canvas.paste(
            tile, 13 + column * (_TILE[0] + _GAP), BAR_HEIGHT + 8 + row * (_TILE[1] + _GAP)
        )
    return finished(canvas)


def _tile(key: str | None, name: str, unlocked: bool, chosen: bool, in_use: str) -> Image.Image:
    canvas = Canvas.over(panel(_TILE, GOLD, PAPER) if chosen else panel(_TILE))
    view = _view(key)
    canvas.paste(view if unlocked else ImageEnhance.Brightness(view).enhance(0.6), 8, 8)
    ink = INK if chosen else SNOW if unlocked else MIST
    canvas.label((_TILE[0] / 2, _NAME_Y), name, 32, ink, (_VIEW[0] - 6, 64))
    if chosen:
        canvas.fill(box(8, 82, _TILE[0] - 8, 126), GOLD)
        canvas.stroke(TICK.at(34, 106, 26), INK, 7)
        canvas.label((60, 106), in_use, 32, INK, (_VIEW[0] - 58, 0), "left")
    elif not unlocked:
        canvas.fill(circle(_TILE[0] - 46, 46, 31), NIGHT)
        canvas.centre(padlock_icon(40), _TILE[0] - 46, 44)
    return canvas.image


@lru_cache(maxsize=len(BACKDROPS) + 1)
def _view(key: str | None) -> Image.Image:
    """The changing sky is shown as a strip of each of its hours."""
    view, hours = Image.new("RGB", _VIEW), [key] if key else list(SKIES)
    for index, hour in enumerate(hours):
        left = index * _VIEW[0] // len(hours)
        small = backdrop(hour).resize(_VIEW, Image.Resampling.LANCZOS, _SCENERY, reducing_gap=2)
        view.paste(small.crop((left, 0, *_VIEW)), (left, 0))
    outline = Canvas(_VIEW)
    outline.fill(box(0, 0, *_VIEW, 12), PAPER)
    view.putalpha(outline.image.getchannel("A"))
    return view
