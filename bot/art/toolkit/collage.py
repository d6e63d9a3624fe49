"""A picture that is only pasted together, and is then painted and encoded in one compiled call."""

from functools import cache
from typing import TypeAlias

from PIL import Image

from bot.art.scenes import Picture
from bot.art.toolkit.jpeg._layers import Layers
from bot.art.toolkit.jpeg._pixels import Pixels
from bot.art.toolkit.jpeg._scan import Encoder
from bot.art.toolkit.jpeg._squares import Coder
from bot.art.toolkit.jpeg.tables import CHANNELS, ZIGZAG, header
from bot.art.toolkit.palette import Colour

_ENCODER = Encoder(Coder(CHANNELS, ZIGZAG), 8 * 2**20)

_header = cache(header)


class Collage:
    """Takes pastes as an RGB image does. A sprite must never change once it has been pasted."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.size = size
        self.layers = Layers(*size)

    def paste(
        self,
        source: Image.Image | Colour,
        corner: tuple[int, int] = (0, 0),
        mask: Image.Image | None = None,
    ) -> None:
        pixels = source if isinstance(source, tuple) else _pixels(source)
        self.layers.add(pixels, corner[0], corner[1], _pixels(mask) if mask else None)

    def picture(self, encoder: Encoder = _ENCODER) -> Picture:
        return Picture(encoder.scan(self.layers, _header(self.size)), "jpg")


Surface: TypeAlias = Image.Image | Collage


def stamp(image: Surface, sprite: Image.Image, left: float, top: float) -> None:
    """Lay a sprite or an RGBA image on an RGB image: the quick way to compose a picture."""
    if isinstance(image, Collage):
        pixels = _pixels(sprite)
        image.layers.add(pixels, round(left), round(top), pixels)
    else:
        image.paste(sprite, (round(left), round(top)), sprite)


def _pixels(sprite: Image.Image) -> Pixels:
    """Kept on the sprite, so as to go when it does."""
    pixels: Pixels | None = getattr(sprite, "pixels", None)
    if pixels is None:
        pixels = vars(sprite)["pixels"] = Pixels(sprite)
    return pixels
