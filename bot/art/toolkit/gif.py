"""Writes a GIF a frame at a time, keeping only what changed since the frame before."""

from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from bot.art.scenes import Picture
from bot.art.toolkit.encoding import SIZE
from bot.art.toolkit.palette import GOLD, WHITE

WHITE_INDEX, GOLD_INDEX = 0, 1

_UNCHANGED = 255  # The palette's last entry is kept for transparency.
_LEAVE_IN_PLACE = 1
_SAMPLE_SIZE = (183, 117)
_COARSE_LEVELS = [level // 4 * 4 + 2 for level in range(256)] * 3


def choose_palette(*frames: Image.Image) -> Image.Image:
    """White, gold, then colours that leave nothing in the frames far from one of them."""
    width, height = _SAMPLE_SIZE
    sample = Image.new("RGB", (width, height * len(frames)))
    for index, frame in enumerate(frames):
        sample.paste(frame.resize(_SAMPLE_SIZE, Image.Resampling.NEAREST), (0, height * index))
    # Fewer distinct colours are far quicker to choose among.
    sample = sample.point(_COARSE_LEVELS)
    chosen = sample.quantize(_UNCHANGED - 2, Image.Quantize.MAXCOVERAGE, kmeans=300)
    palette = Image.new("P", (1, 1))
    palette.putpalette([*WHITE, *GOLD, *(chosen.getpalette() or ())])
    return palette


def indexed(image: Image.Image, palette: Image.Image) -> Image.Image:
    """It does not dither, as that would make every frame differ all over from the last."""
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


class Reel:
    """Pillow's own `save_all` holds every frame in memory, and this holds one."""

    def __init__(self) -> None:
        self._file = BytesIO()
        self._shown: Image.Image | None = None
        self._first_colours: list[int] | None = None

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        """Show an `indexed` frame, which must not be changed afterwards."""
        colours = frame.getpalette()
        if self._shown is None:
            self._first_colours = colours
            header, _ = GifImagePlugin.getheader(frame.crop((0, 0, *SIZE)), info={"loop": 0})
            self._file.writelines(header)
        patch, corner = frame, (0, 0)
        if self._shown is not None and self._shown.getpalette() == colours:
            patch, corner = _change(self._shown, frame)
        self._file.writelines(
            GifImagePlugin.getdata(
                patch,
                corner,
                duration=milliseconds,
                disposal=_LEAVE_IN_PLACE,
                transparency=_UNCHANGED,
                include_color_table=colours != self._first_colours,
            )
        )
        self._shown = frame

    def finish(self) -> Picture:
        return Picture(self._file.getvalue() + b";", "gif")


def _change(before: Image.Image, after: Image.Image) -> tuple[Image.Image, tuple[int, int]]:
    difference = ImageChops.difference(before, after)
    area = difference.getbbox() or (0, 0, 1, 1)
    same = difference.crop(area).point([255] + [0] * 255, "1")
    patch = after.crop(area)
    patch.paste(_UNCHANGED, mask=same)
    return patch, area[:2]
