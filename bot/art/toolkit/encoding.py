"""The size of the pictures, and files made with Pillow's encoders."""

import os
from functools import lru_cache
from io import BytesIO
from typing import BinaryIO

from PIL import Image

from bot.art.scenes import Picture

SIZE = WIDTH, HEIGHT = 1100, 700

_COARSENESS = (0.6, 0.8, 1, 1.25, 1.6, 2.2, 3.2, 5, 9)


def encode(image: Image.Image, most_bytes: int) -> Picture:
    """Returns the finest JPEG that is within `most_bytes`, or else the coarsest."""
    opaque = image.convert("RGB")
    for coarseness in _COARSENESS:
        with _memory_file() as file:
            opaque.save(file, "JPEG", qtables=_tables(coarseness), subsampling="4:2:0")
            file.seek(0)
            data = file.read()
        if len(data) <= most_bytes:
            break
    return Picture(data, "jpg")


def encode_png(image: Image.Image) -> Picture:
    """Exact and slow, for pictures that are made once."""
    file = BytesIO()
    image.save(file, "PNG")
    return Picture(file.getvalue(), "png")


def _memory_file() -> BinaryIO:
    """Pillow lets other threads run while it encodes only if the file has a descriptor."""
    if hasattr(os, "memfd_create"):
        return os.fdopen(os.memfd_create("picture"), "w+b", buffering=0)
    return BytesIO()


@lru_cache(maxsize=len(_COARSENESS))
def _tables(coarseness: float) -> list[list[int]]:
    """Flatter than the standard ones, which are meant for photographs and blur lettering."""
    frequencies = [row + column for row in range(8) for column in range(8)]
    return [
        [min(round(coarseness * (11 + slope * step if step else 7)), 255) for step in frequencies]
        for slope in (2.6, 4.5)
    ]
