"""The backdrops, as the studio stored them."""

from importlib.resources import files
from io import BytesIO

from PIL import Image

from bot.art.pieces.lights import LIGHTS


def backdrop(key: str) -> Image.Image:
    """Draws a new RGB image the size of a board."""
    if key not in LIGHTS:
        raise ValueError(f"there is no backdrop called {key!r}")
    data = (files("bot.art") / "assets" / "backdrops" / f"{key}.webp").read_bytes()
    return Image.open(BytesIO(data), formats=["WEBP"]).convert("RGB")
