import math
import os
from random import Random

import pytest
from PIL import Image

from bot.art.toolkit.canvas import Canvas, Gradient
from bot.art.toolkit.collage import stamp
from bot.art.toolkit.encoding import SIZE, encode
from bot.art.toolkit.palette import BLACK, GOLD, WHITE
from bot.art.toolkit.shapes import box, circle, path
from tests.bot.art.boards import count, difference


def test_a_shape_covers_its_area_with_a_smooth_edge():
    canvas = Canvas((100, 100))
    canvas.fill(circle(50, 50, 40), WHITE)
    alpha = canvas.image.getchannel("A").tobytes()
    assert sum(alpha) / 255 == pytest.approx(math.pi * 40**2, rel=0.02)
    assert len(set(alpha)) > 8


def test_a_clip_and_the_edge_of_the_canvas_cut_a_shape():
    canvas = Canvas((100, 100))
    canvas.fill(box(-50, -50, 60, 60), WHITE, clip=box(20, -10, 200, 200))
    canvas.fill(box(200, 200, 300, 300), WHITE)
    assert canvas.image.getchannel("A").point(lambda a: a > 127).getbbox() == (20, 0, 60, 60)


def test_a_gradient_passes_through_its_colours_and_holds_the_last():
    gradient = Gradient(10, 30, (BLACK, GOLD, WHITE), opacity=(0, 1))
    assert [gradient.at(y) for y in (0, 20, 99)] == [(*BLACK, 0), (*GOLD, 128), (*WHITE, 255)]


def test_a_sprite_stamps_like_the_image_it_came_from():
    canvas = Canvas((40, 40))
    canvas.fill(circle(20, 20, 12), GOLD, 0.6, blur=2)
    first, second = (Image.new("RGB", (40, 40), (10, 90, 200)) for _ in range(2))
    stamp(first, canvas.image, 0, 0)
    stamp(second, canvas.sprite(), 0, 0)
    assert count(difference(first, second, 2)) == 0


def test_a_path_follows_lines_and_curves():
    assert path("M 0 0 L 4 0 4 -3 Z").runs == (((0, 0), (4, 0), (4, -3), (0, 0)),)
    assert path("M 0 0 Q 5 10 10 0").bounds() == pytest.approx((0, 0, 10, 5))
    with pytest.raises(ValueError, match="not A"):
        path("M 0 0 A 1 1 0 0 0 2 2")


def test_a_noisy_picture_is_coarsened_to_fit():
    noise = Image.frombytes("L", (275, 175), Random(1).randbytes(275 * 175))
    image = noise.resize(SIZE, Image.Resampling.BICUBIC)
    assert len(encode(image, 100_000).data) <= 100_000 < len(encode(image, most_bytes=10**6).data)


def test_encoding_is_the_same_on_a_system_without_memory_files(monkeypatch):
    image = Image.linear_gradient("L").resize(SIZE)
    expected = encode(image, 100_000)
    monkeypatch.delattr(os, "memfd_create", raising=False)
    assert encode(image, 100_000) == expected
