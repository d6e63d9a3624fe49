"""The bot's avatar: a fan of cards that rises like the sun behind three peaks."""

from bot.art.pieces.cards import SUITS
from bot.art.pieces.figures import PEAK, forest, peak, rosette
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.encoding import encode_png
from bot.art.toolkit.palette import INK, NIGHT, PAPER, WHITE, rgb
from bot.art.toolkit.shapes import box, path

SIDE = 1024

_KEYLINE = 26


def draw_avatar() -> Picture:
    """Draws a square, with all that matters inside the circle that Discord crops it to."""
    canvas, middle = Canvas((SIDE, SIDE)), SIDE / 2
    sunrise = (rgb("#e8453c"), rgb("#ff8a4a"), rgb("#ffd777"))
    canvas.fill(box(0, 0, SIDE, SIDE), Gradient(0, 740, sunrise))
    canvas.fill(rosette(path("M0 0 L-95 -960 95 -960 Z"), 16).at(middle, 760), WHITE, 0.1)
    for turn, suit, ink in ((-29, "C", INK), (29, "S", INK), (0, "H", rgb("#d6213a"))):
        card = box(-138, -665, 138, -200, 34).turned(turn).at(middle, 790)
        canvas.stroke(card, NIGHT, _KEYLINE)
        canvas.fill(card, PAPER)
        pip = SUITS[suit].at(turn * 0.6, -552, 4.9).turned(turn).at(middle, 790)
        canvas.fill(pip, ink)
    for x, y, height, rock in (
        (218, 530, 440, "#4f86e0"),
        (806, 530, 440, "#4f86e0"),
        (middle, 384, 620, "#2f5db5"),
    ):
        canvas.stroke(PEAK.at(x, y, height), NIGHT, _KEYLINE)
        peak(canvas, (x, y), height, rgb(rock))
    canvas.fill(forest(SIDE, 960, 240, seed=8, dip=0.5), NIGHT)
    return encode_png(canvas.image.convert("RGB"))
