"""Checking pictures: their lettering, and sheets of them as a phone shows them."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO

from PIL import Image, ImageOps

from bot.art.scenes import Picture
from bot.art.toolkit.encoding import HEIGHT, WIDTH, encode_png
from bot.art.toolkit.palette import Colour, rgb
from bot.art.toolkit.text import Fault, noting_faults, write

PHONE_SIZE = (340, round(340 * HEIGHT / WIDTH))
DARK, LIGHT = rgb("#313338"), rgb("#ffffff")

_COLUMNS = 4
_GAP, _CAPTION = 16, 30


def lettering_faults(draws: Iterable[Callable[[], object]]) -> set[Fault]:
    """Text that these pictures cut off, shrink too far to read or lack a glyph for."""
    # A label on a sprite that is already made would not be written again.
    for name, module in list(sys.modules.items()):
        if name.startswith(("bot.art.table.", "bot.art.pages.")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear") and value.__module__ == name:
                    value.cache_clear()
    with noting_faults() as faults:
        for draw in draws:
            draw()
    return faults


def at_phone_size(picture: Picture) -> Image.Image:
    """An animation is shown by its middle frame."""
    with Image.open(BytesIO(picture.data)) as image:
        image.seek(getattr(image, "n_frames", 1) // 2)
        return ImageOps.contain(image.convert("RGB"), PHONE_SIZE, Image.Resampling.LANCZOS)


def review_sheets(images: Mapping[str, Image.Image]) -> Iterator[tuple[str, Picture]]:
    """Shows each picture on Discord's two themes, and without colour."""
    dark = _sheet(images, DARK, LIGHT)
    yield "dark", encode_png(dark)
    yield "light", encode_png(_sheet(images, LIGHT, DARK))
    yield "grey", encode_png(dark.convert("L"))


def _sheet(images: Mapping[str, Image.Image], paper: Colour, ink: Colour) -> Image.Image:
    across, down = PHONE_SIZE[0] + _GAP, PHONE_SIZE[1] + _CAPTION + _GAP
    columns, rows = min(_COLUMNS, len(images)), -(-len(images) // _COLUMNS)
    sheet = Image.new("RGB", (_GAP + columns * across, _GAP + rows * down), paper)
    for index, (name, image) in enumerate(images.items()):
        row, column = divmod(index, _COLUMNS)
        left, top = _GAP + column * across, _GAP + row * down
        write(sheet, (left, top + _CAPTION / 2 - 4), name, 17, ink, "left")
        sheet.paste(image, (left, top + _CAPTION))
    return sheet
