"""What the pictures other than the board share: a title bar, a quiet ground and panels."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.figures import forest, peak
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas, Gradient, Paint
from bot.art.toolkit.encoding import HEIGHT, SIZE, WIDTH, encode
from bot.art.toolkit.palette import MIST, NIGHT, SNOW, Colour, rgb
from bot.art.toolkit.shapes import box
from bot.art.toolkit.text import fit

BAR_HEIGHT = 84
BAR_MIDDLE = BAR_HEIGHT / 2
MARGIN = 28
SMALLEST_TYPE = 32  # Ten pixels on a phone.

_MOST_BYTES = 150_000  # More than a board: pages are full of lettering, and are sent less often.
_TITLE_WIDTH, _BAR_ROOM = 680, 72
_COUNT_SIZE = 42
_EDGE = rgb("#4a5f94")


def page(title: str) -> Canvas:
    """Draws a new canvas, too plain to compete with a grid of things laid over it."""
    canvas = Canvas.over(_ground())
    title_bar(canvas, title)
    return canvas


def finished(canvas: Canvas) -> Picture:
    return encode(canvas.image, most_bytes=_MOST_BYTES)


def title_bar(canvas: Canvas, title: str) -> None:
    canvas.image.paste(NIGHT, (0, 0, WIDTH, BAR_HEIGHT))
    canvas.image.paste(_EDGE, (0, BAR_HEIGHT - 3, WIDTH, BAR_HEIGHT))
    canvas.label((MARGIN, BAR_MIDDLE), title, 48, SNOW, (_TITLE_WIDTH, _BAR_ROOM), "left")


def aside(canvas: Canvas, text: str, title: str) -> None:
    """A remark at the right of the title bar, in the room that `title` leaves."""
    width = WIDTH - 3 * MARGIN - fit(title, 48, (_TITLE_WIDTH, _BAR_ROOM)).width
    canvas.label((WIDTH - MARGIN, BAR_MIDDLE), text, 34, MIST, (width, _BAR_ROOM), "right")


def tally(canvas: Canvas, icon: Image.Image, count: str, right: float = WIDTH - MARGIN) -> float:
    """Put an icon and a count in the title bar. Returns where the next one may end."""
    width = canvas.label((right, BAR_MIDDLE), count, _COUNT_SIZE, SNOW, (240, 0), "right")
    left = right - width - 10 - icon.width
    canvas.paste(icon, left, BAR_MIDDLE - icon.height / 2 - 1)
    return left - 30


@lru_cache(maxsize=1)
def _ground() -> Image.Image:
    canvas = Canvas(SIZE)
    twilight = (rgb("#22325f"), rgb("#42488a"), rgb("#a5709f"))
    canvas.fill(box(0, 0, WIDTH, HEIGHT), Gradient(BAR_HEIGHT, HEIGHT, twilight))
    for summit, height in (((190, 330), 380), ((910, 310), 400), ((550, 190), 520)):
        peak(canvas, summit, height, rgb("#384889"), snow=rgb("#5563a6"))
    canvas.fill(forest(WIDTH, 650, 130, seed=2, dip=0.3), rgb("#2a386c"))
    canvas.fill(forest(WIDTH, 660, 84, seed=5), NIGHT)
    return canvas.image


@lru_cache(maxsize=16)
def panel(size: tuple[int, int], paint: Paint = NIGHT, edge: Colour = _EDGE) -> Image.Image:
    canvas = Canvas(size)
    outline = box(2, 2, size[0] - 2, size[1] - 2, 18)
    canvas.fill(outline, paint)
    canvas.stroke(outline, edge, 3)
    return canvas.image
