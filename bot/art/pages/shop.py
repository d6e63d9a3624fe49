"""The shop window: every card back, with its price or a tick."""

import colorsys
from collections.abc import Collection
from functools import lru_cache

from PIL import Image, ImageStat

from bot.art.labels import ShopLabels
from bot.art.pages.page import BAR_HEIGHT, finished, page, panel, tally
from bot.art.pieces.backs import card_back
from bot.art.pieces.figures import TICK, coin
from bot.art.pieces.icons import padlock_icon
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.palette import GOLD, INK, MIST, NIGHT, PAPER, SLATE, SNOW, Colour, mix
from bot.catalogue import CARD_BACKS, DEFAULT_BACK

_COLUMNS = 3
_TILE = (352, 194)
_GAP = 9
_CARD = (129, 172)
_ART = (10, 10, 119, 162)  # Inside the card's edge.
_TEXT_LEFT, _TEXT_WIDTH = 154, 188
_STATE_Y = 152


def draw_shop(owned: Collection[str], chosen: str, coins: int, labels: ShopLabels) -> Picture:
    canvas = page(labels.title)
    tally(canvas, coin(48), labels.coins)
    for index, back in enumerate(CARD_BACKS.values()):
        tile = _tile(back.key, labels.names[index], back.key == chosen)
        if back.key == chosen:
            _tick(tile, labels.in_use, INK)
        elif back.key in owned or back.key == DEFAULT_BACK:
            _tick(tile, labels.owned, MIST)
        else:
            _price(tile, labels.prices[index], affordable=coins >= back.price)
        row, column = divmod(index, _COLUMNS)
        left, top = 13 + column * (_TILE[0] + _GAP), BAR_HEIGHT + 8 + row * (_TILE[1] + _GAP)
        canvas.paste(tile.image, left, top)
    return finished(canvas)


@lru_cache(maxsize=len(CARD_BACKS))
def _stand(key: str) -> Image.Image:
    """Draws a panel that takes a tint from its card."""
    colours = ImageStat.Stat(card_back(key, _CARD).crop(_ART).convert("RGB")).median
    hue, _, _ = colorsys.rgb_to_hsv(*colours)
    red, green, blue = map(round, colorsys.hsv_to_rgb(hue, 0.7, 170))
    tint = (red, green, blue)
    wash = Gradient(0, _TILE[1], (mix(NIGHT, tint, 0.5), mix(INK, tint, 0.12)))
    return panel(_TILE, wash, mix(SLATE, tint, 0.8))


def _tile(key: str, name: str, chosen: bool) -> Canvas:
    canvas = Canvas.over(panel(_TILE, GOLD, PAPER) if chosen else _stand(key))
    canvas.paste(card_back(key, _CARD), 12, 11)
    canvas.label((_TEXT_LEFT, 64), name, 37, INK if chosen else SNOW, (_TEXT_WIDTH, 104), "left")
    return canvas


def _tick(tile: Canvas, word: str, colour: Colour) -> None:
    tile.stroke(TICK.at(_TEXT_LEFT + 16, _STATE_Y, 28), colour, 7)
    tile.label((_TEXT_LEFT + 40, _STATE_Y), word, 35, colour, (_TEXT_WIDTH - 40, 60), "left")


def _price(tile: Canvas, price: str, affordable: bool) -> None:
    tile.centre(coin(42), _TEXT_LEFT + 21, _STATE_Y)
    tile.label(
        (_TEXT_LEFT + 52, _STATE_Y), price, 42, GOLD if affordable else MIST, (88, 0), "left"
    )
    if not affordable:
        tile.centre(padlock_icon(36), _TILE[0] - 36, _STATE_Y - 1)
