from io import BytesIO
from itertools import product
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.art.toolkit.collage import Collage
from bot.art.toolkit.jpeg._scan import Encoder
from bot.art.toolkit.jpeg._squares import Coder
from bot.art.toolkit.jpeg.tables import CHANNELS, ZIGZAG
from bot.art.toolkit.palette import GOLD


def encoder(memory=2**20):
    return Encoder(Coder(CHANNELS, ZIGZAG), memory)


def collage_of(image):
    collage = Collage(image.size)
    collage.paste(image)
    return collage


def error(picture, image):
    """The root mean square, in the worst of the three colours."""
    decoded = Image.open(BytesIO(picture.data))
    assert (decoded.format, decoded.size) == ("JPEG", image.size)
    return max(ImageStat.Stat(ImageChops.difference(decoded, image)).rms)


def smooth(size, seed=1):
    spots = Image.frombytes("RGB", (3, 3), Random(seed).randbytes(27))
    return spots.resize((200, 200), Image.Resampling.BICUBIC).crop((0, 0, *size))


@pytest.mark.parametrize("size", [(1, 1), (16, 16), (17, 15), (40, 33), (200, 200)])
def test_pillow_reads_back_a_picture_of_any_size(size):
    image = smooth(size)
    assert error(collage_of(image).picture(), image) < 3


@pytest.mark.parametrize("colour", ["black", "white", "red", "lime", "blue", "yellow"])
def test_the_greatest_leaps_of_colour_survive(colour):
    image = Image.new("RGB", (96, 16), colour)
    image.paste(ImageChops.invert(image.crop((0, 0, 16, 16))), (32, 0))
    decoded = Image.open(BytesIO(collage_of(image).picture().data))
    for x in (8, 40, 72):
        assert decoded.getpixel((x, 8)) == pytest.approx(image.getpixel((x, 8)), abs=2)


@pytest.mark.parametrize("kind", ["noise", "checks"])
def test_the_finest_detail_survives(kind):
    """Noise fills a block to its last value, and checks leave long runs of zeros."""
    dice = Random(1)
    bits = (dice.random() < 0.5 if kind == "noise" else (n + n // 64) % 2 for n in range(64 * 64))
    image = Image.frombytes("L", (64, 64), bytes(255 * bit for bit in bits)).convert("RGB")
    assert error(collage_of(image).picture(), image) < 20


def scattered(seed):
    """Opaque images on and off the grid, over the edges, under and over see-through ones."""
    dice, collage, image = Random(seed), Collage((150, 100)), Image.new("RGB", (150, 100))
    tiles = [smooth((70, 50), number) for number in range(3)]
    for _ in range(12):
        corner = (8 * dice.randint(-6, 18), dice.choice((1, 16)) * dice.randint(-2, 6))
        veil = Image.new("L", (dice.randint(1, 30), 20), 140)
        paste = dice.choice([(tile, corner) for tile in tiles] + [(GOLD, corner, veil)])
        collage.paste(*paste)
        image.paste(*paste)
    return collage, image


@pytest.mark.parametrize("memory", [0, 2**20])
def test_what_is_remembered_or_forgotten_never_changes_a_picture(memory):
    used = encoder(memory)
    for seed in range(40):
        collage, image = scattered(seed)
        assert collage.picture(used) == collage_of(image).picture(encoder())


def test_only_the_squares_that_differ_are_coded_again():
    used, collage = encoder(), collage_of(smooth((160, 160)))
    collage.picture(used)
    assert used.squares_coded == 100
    collage.paste(GOLD, (12, 40), Image.new("L", (8, 4), 255))
    collage.picture(used)
    collage.picture(used)
    assert used.squares_coded == 102


def test_squares_that_differ_in_any_one_pixel_are_told_apart():
    used = encoder()
    for at in range(256):
        collage = Collage((16, 16))
        collage.paste(GOLD, divmod(at, 16), Image.new("L", (1, 1), 255))
        collage.picture(used)
    assert used.squares_coded == 256


@pytest.mark.parametrize(("size", "cause"), [((0, 5), "0 by 5"), ((1601, 5), "not 1601")])
def test_a_size_that_cannot_be_encoded_is_refused(size, cause):
    with pytest.raises(ValueError, match=cause):
        Collage(size).picture()


def test_one_stencil_in_two_colours_or_in_a_shorter_picture_is_coded_apart():
    used, ground, stencil = encoder(), smooth((16, 16)), Image.new("L", (9, 9), 200)
    for size, colour in product([(16, 16), (11, 16), (16, 11)], [GOLD, (9, 9, 200)]):
        collage = Collage(size)
        collage.paste(ground)
        collage.paste(colour, (2, 2), stencil)
        assert collage.picture(used) == collage.picture(encoder())
