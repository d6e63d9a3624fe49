import random

import pytest
from PIL import Image

from bot.art.toolkit.jpeg._layers import Layers
from bot.art.toolkit.jpeg._pixels import Pixels

SIZE = (40, 30)


def noise(rng, mode, size):
    bands = len(mode)
    # Wholly clear and wholly solid pixels take their own paths.
    values = [rng.choice((0, 255, rng.randrange(256))) for _ in range(size[0] * size[1] * bands)]
    return Image.frombytes(mode.upper(), size, bytes(values)).convert(mode)


def random_paste(rng):
    size = (rng.randint(0, 25), rng.randint(1, 25))
    kind = rng.choice(["opaque", "RGBA", "RGBa", "stencil", "colour"])
    if kind == "opaque":
        return noise(rng, "RGB", size), None
    if kind in ("RGBA", "RGBa"):
        sprite = noise(rng, kind, size)
        return sprite, sprite
    source = noise(rng, "RGB", size) if kind == "stencil" else tuple(rng.randbytes(3))
    return source, noise(rng, "L", size)


@pytest.mark.parametrize("seed", range(20))
def test_layers_have_the_pixels_that_pillow_pastes(seed):
    rng = random.Random(seed)
    expected, layers = noise(rng, "RGB", SIZE), Layers(*SIZE)
    layers.add(Pixels(expected.copy()), 0, 0, None)
    for _ in range(15):
        (source, mask), corner = random_paste(rng), (rng.randint(-30, 45), rng.randint(-30, 35))
        expected.paste(source, corner, mask)
        ours = source if isinstance(source, tuple) else Pixels(source)
        layers.add(ours, *corner, Pixels(mask) if mask else None)
    assert Image.frombytes("RGBX", SIZE, layers.painted()).convert("RGB") == expected


def blank(mode, side=4):
    return Pixels(Image.new(mode, (side, side)))


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda layers: blank("P"), "mode P"),
        (lambda layers: layers.add((1, 2, 3), 0, 0, None), "colour needs a mask"),
        (lambda layers: layers.add((1, 2, 3), 0, 0, blank("RGBa")), "colour needs a mask"),
        (lambda layers: layers.add(blank("RGB"), 0, 0, blank("RGB")), "transparency"),
        (lambda layers: layers.add(blank("L"), 0, 0, None), "in colour"),
        (lambda layers: layers.add(blank("RGB"), 0, 0, blank("L", 5)), "size of its mask"),
    ],
)
def test_misuse_is_refused_before_any_memory_is_touched(misuse, cause):
    with pytest.raises(ValueError, match=cause):
        misuse(Layers(*SIZE))
