"""The flags on cleared summits, and the burst when one is reached."""

from functools import lru_cache

from PIL import Image, ImageFilter

from bot.art.pieces.burst import burst
from bot.art.pieces.cards import CARD_WIDTH
from bot.art.pieces.icons import flag_icon
from bot.art.pieces.lights import LIGHTS, SKIES, TOPS
from bot.art.pieces.mountain import mountain
from bot.art.table.geometry import BAR_TOP, Corner, corners, summits_from_left
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.palette import GOLD, PAPER, mix
from bot.art.toolkit.shapes import ellipse
from engine import CLASSIC, Position

FLAG_SIZE = 84

_BURST_ACROSS, _BURST_UP = 150, 102
_BELOW_CARD_TOP = 72
_VICTORY_TOPS = ((160, 250), (550, 150), (940, 250))
_BAND_HEIGHT = 80
_PEAK_SIZE = (500, 394)


def flag_points(position: Position, sky: str) -> dict[int, Corner]:
    """Says where the flag of each cleared summit is planted."""
    layout = position.layout
    cleared = [summit for summit in layout.summits if not position.holds(summit)]
    if position.won or _has_own_peaks(position, sky):
        # A win moves the peaks to where the banner and the medal hide no flag.
        tops = TOPS if sky in SKIES else _VICTORY_TOPS
        in_order = zip(summits_from_left(layout), tops, strict=True)
        return {summit: top for summit, top in in_order if summit in cleared}
    at = corners(layout)
    return {
        summit: (at[summit][0] + CARD_WIDTH // 2, at[summit][1] + _BELOW_CARD_TOP)
        for summit in cleared
    }


def flag_corner(point: Corner) -> Corner:
    return point[0] - FLAG_SIZE // 4, point[1] - FLAG_SIZE + 8


def raise_peaks(image: Surface, position: Position, sky: str) -> None:
    """Put a mountain under each flag, unless the backdrop has one there."""
    if _has_own_peaks(position, sky):
        return
    for x, y in sorted(flag_points(position, sky).values(), key=lambda point: point[1]):
        for (left, top), band in _peak(sky):
            if y + top < BAR_TOP:
                stamp(image, band, x - _PEAK_SIZE[0] / 2 + left, y + top)


def draw_burst(image: Surface, point: Corner) -> None:
    stamp(image, _burst(), point[0] - _BURST_ACROSS, point[1] - _BURST_UP)


def draw_flag(image: Surface, point: Corner, wave: float = 0) -> None:
    stamp(image, flag_icon(FLAG_SIZE, wave), *flag_corner(point))


def _has_own_peaks(position: Position, sky: str) -> bool:
    return sky in SKIES and (position.won or position.layout == CLASSIC)


@lru_cache(maxsize=len(LIGHTS))
def _peak(sky: str) -> list[tuple[Corner, Image.Image]]:
    """Draws a mountain in bands, each trimmed, since empty corners cost time and memory too."""
    light = LIGHTS[sky]
    # Darker than the backdrop's own mountains, since it is nearer.
    near = light._replace(
        rock=mix(light.rock, light.forest, 0.25),
        rock_shade=mix(light.rock_shade, light.forest, 0.55),
        mist=mix(light.forest, light.rock_shade, 0.4),
    )
    width, height = _PEAK_SIZE
    canvas = Canvas(_PEAK_SIZE)
    mountain(canvas, near, (width / 2, 3), height + 16, width / 2 - 4, seed=12, snow=0.27)
    # A dark edge sets it off from the snow behind.
    edged = Image.new("RGBA", _PEAK_SIZE, light.forest)
    outline = canvas.image.getchannel("A").filter(ImageFilter.BoxBlur(2))
    edged.putalpha(outline.point(lambda level: min(3 * level, 255)))
    edged.alpha_composite(canvas.image)
    bands = []
    for top in range(0, height, _BAND_HEIGHT):
        band = edged.crop((0, top, width, top + _BAND_HEIGHT))
        if area := band.getbbox():
            bands.append(((area[0], top + area[1]), band.crop(area).convert("RGBa")))
    return bands


@lru_cache(maxsize=1)
def _burst() -> Image.Image:
    canvas = Canvas.over(burst(_BURST_ACROSS, _BURST_UP, GOLD, fan=112, flecks=22))
    # The flag's gold stripe would be lost among the rays without a glow behind it.
    canvas.fill(ellipse(_BURST_ACROSS + 14, _BURST_UP - 48, 50, 33), PAPER, 0.92, blur=8)
    return canvas.sprite()
