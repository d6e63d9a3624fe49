"""Text as a mask. Each character comes from the first of the fonts that has it."""

import threading
from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

LATIN, ALPHABETS, JAPANESE = "LeagueSpartan-Bold.otf", "NotoSans-Bold.ttf", "NotoSansJP-Bold.otf"
FONTS = (LATIN, ALPHABETS, JAPANESE)

# Locales group digits with these, and the fonts have only the plain one.
_SPACES = str.maketrans("\u00a0\u2009\u202f", "   ")
_NO_SUCH_CHARACTER = "\U0010ffff"
# A FreeType face must not be used by two threads at once.
_FREETYPE = threading.Lock()


@lru_cache(maxsize=4096)
def width(text: str, size: int) -> float:
    with _FREETYPE:
        return sum(font.getlength(run) for run, font in _runs(text, size))


def missing(text: str) -> str:
    """Returns the characters that no font has."""
    with _FREETYPE:
        return "".join(sorted({each for each in text.translate(_SPACES) if not _font_with(each)}))


@lru_cache(maxsize=1500)  # The titles and scores of a thousand games at once.
def lettering(text: str, size: int, spacing: float = 0) -> tuple[Image.Image, float]:
    """Returns the mask, and how far below its top the middle of the capitals lies."""
    with _FREETYPE:
        placed, boxes, pen = [], [], 0.0
        for run, font in _runs(text, size):
            for part in run if spacing else (run,):
                left, top, right, bottom = font.getbbox(part, anchor="ls")
                boxes.append((pen + left, top, pen + right, bottom))
                placed.append((pen, part, font))
                pen += font.getlength(part) + spacing
        lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
        left, top = min(lefts), min(tops)
        mask = Image.new("L", (round(max(rights) - left), round(max(bottoms) - top)))
        draw = ImageDraw.Draw(mask)
        for x, part, font in placed:
            draw.text((x - left, -top), part, 255, font, anchor="ls")
        return mask, _font(LATIN, size).getbbox("H", anchor="ls")[1] / 2 - top


def _runs(text: str, size: int) -> Iterator[tuple[str, ImageFont.FreeTypeFont]]:
    for name, run in groupby(text.translate(_SPACES), _font_with):
        # What no font has is drawn as a box, where League Spartan would leave a gap.
        yield "".join(run), _font(name or ALPHABETS, size)


@lru_cache(maxsize=4096)
def _font_with(character: str) -> str | None:
    """Pillow cannot list a font's characters, but draws all that it lacks alike."""
    for name in FONTS:
        font = _font(name, 32)
        if character == " " or _glyph(font, character) != _glyph(font, _NO_SUCH_CHARACTER):
            return name
    return None


def _glyph(font: ImageFont.FreeTypeFont, character: str) -> tuple[float, bytes]:
    return font.getlength(character), bytes(font.getmask(character))


@lru_cache(maxsize=96)
def _font(name: str, size: int) -> ImageFont.FreeTypeFont:
    data = BytesIO((files("bot.art") / "assets" / name).read_bytes())
    # The basic layout engine is on every platform, so pictures are the same everywhere.
    return ImageFont.truetype(data, size, layout_engine=ImageFont.Layout.BASIC)
