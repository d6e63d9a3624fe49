import pytest

from bot.art.pages.trend import draw_trend
from bot.words.pictures import accuracy_labels
from tests.bot.art.looking import opened


def drawn(values):
    return draw_trend(values, accuracy_labels(values))


def dot_height(image, x):
    rows = [y for y in range(160, 630) if min(image.getpixel((x, y))) > 215]
    return sum(rows) / len(rows)


@pytest.mark.parametrize("values", [[0, 25, 100, 50, 60], [60, 70, 100, 80, 90]])
def test_the_line_is_to_scale_with_the_oldest_game_on_the_left(values):
    image = opened(drawn(values))
    lowest, low, top, middle = (dot_height(image, 170 + 210 * game) for game in range(4))
    shares = [(lowest - y) / (lowest - top) for y in (low, middle)]
    assert top < lowest and shares == pytest.approx([0.25, 0.5], abs=0.02)


@pytest.mark.parametrize(
    ("values", "cause"), [([], "not 0"), ([50] * 31, "not 31"), ([0, 101], "0 to 100")]
)
def test_a_chart_that_cannot_be_is_refused(values, cause):
    with pytest.raises(ValueError, match=cause):
        draw_trend(values, accuracy_labels([0]))
