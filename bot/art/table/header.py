"""The labels along the top of the board: the title, and a replay's race clock."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.icons import tool_icon
from bot.art.scenes import Scene
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.encoding import WIDTH
from bot.art.toolkit.palette import EMBER, INK, NIGHT, SNOW, WHITE, Colour, mix
from bot.art.toolkit.shapes import box
from bot.art.toolkit.text import fit, label, write

_EDGE, _TOP, _HEIGHT = 18, 8, 48
_CLOCK_ROOM = 116
_TITLE_ROOM = (460, 0)  # Stops short of the middle summit's flag.
_ICON = 40
_HURRY_SECONDS = 15


def draw_header(image: Surface, scene: Scene) -> None:
    if scene.seconds_left is not None:
        minutes, seconds = divmod(max(scene.seconds_left, 0), 60)
        colour = mix(EMBER, INK, 0.2) if scene.seconds_left <= _HURRY_SECONDS else NIGHT
        _draw_clock(image, f"{minutes}:{seconds:02}", colour)
    if scene.title:
        # Widths go up in steps, so that few plates are kept.
        width = round(fit(scene.title, 33, _TITLE_ROOM).width / 8) * 8 + 40
        stamp(image, _plate(width, NIGHT), _EDGE, _TOP)
        label(image, (_EDGE + width / 2, _TOP + _HEIGHT / 2), scene.title, 33, SNOW, _TITLE_ROOM)


def _draw_clock(image: Surface, time: str, colour: Colour) -> None:
    right = WIDTH - _EDGE
    left = right - _ICON - 20 - _CLOCK_ROOM
    stamp(image, _plate(right - left, colour), left, _TOP)
    stamp(image, tool_icon("stopwatch", _ICON), left + 10, _TOP + (_HEIGHT - _ICON) / 2)
    write(image, (right - 10 - _CLOCK_ROOM / 2, _TOP + _HEIGHT / 2), time, 48, WHITE)


@lru_cache(maxsize=64)
def _plate(width: int, colour: Colour) -> Image.Image:
    canvas = Canvas((width, _HEIGHT))
    canvas.fill(box(0, 0, width, _HEIGHT, _HEIGHT / 2), colour, 0.88)
    canvas.stroke(box(1, 1, width - 1, _HEIGHT - 1, _HEIGHT / 2 - 1), WHITE, 1.5, 0.22)
    return canvas.sprite()
