from itertools import combinations, pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.art.pages.review_chart import (
    MOST_TAGS,
    TAG_SIZE,
    Grade,
    Mark,
    draw_review_chart,
    spread_tags,
)
from bot.art.toolkit.encoding import SIZE, WIDTH
from bot.words.pictures import chance_chart_labels, hindsight_chart_labels
from tests.bot.art.boards import inside
from tests.bot.art.looking import changed_area, opened


def drawn(reach, steps, current, moves=None, grade=Grade.MISTAKE, caption="–9%"):
    return draw_review_chart(
        reach,
        [Mark(step, grade, caption) for step in steps],
        current,
        hindsight_chart_labels(reach if moves is None else [0] * (moves + 1)),
    )


def snowy_skyline(picture, x):
    """How far down the first snow lies at `x`, or None if there is none."""
    image = opened(picture)
    return next((y for y in range(200, 560) if min(image.getpixel((x, y))) > 228), None)


def test_the_ridge_follows_the_score_into_the_fog_and_out_again():
    picture = drawn([20_000] * 10 + [17_000] * 10 + [None] * 10 + [11_000] * 10, [], None)
    best, lower, lost, rescued = (snowy_skyline(picture, x) for x in (240, 460, 700, 900))
    assert lost is None
    assert (lower - best) / (rescued - best) == pytest.approx(3_000 / 9_000, abs=0.02)


def test_a_chance_stands_at_the_same_height_in_every_game():
    def height(chances):
        chart = draw_review_chart(chances, [], None, chance_chart_labels(chances, "Stuck"))
        return snowy_skyline(chart, 460)

    assert height([40] * 20 + [5] * 20) == height([40] * 20 + [100] * 20) > height([90] * 40)


def test_a_trifling_slip_is_no_cliff():
    picture = drawn([20_000] * 20 + [19_900] * 20, [], None)
    assert 0 < snowy_skyline(picture, 800) - snowy_skyline(picture, 300) < 10


def test_the_current_drop_stands_out_where_it_happened():
    reach = [20_000] * 6 + [18_000] * 28 + [15_000] * 6
    plain = drawn(reach, [5, 33], None)
    assert changed_area(plain, drawn(reach, [5, 33], 5))[2] < 400
    assert changed_area(plain, drawn(reach, [5, 33], 33))[0] > 750


@given(st.lists(st.floats(0, WIDTH), max_size=MOST_TAGS).map(sorted))
@settings(derandomize=True)
def test_tags_never_overlap_or_leave_the_picture(wanted):
    tags, width = spread_tags(wanted), TAG_SIZE[0]
    assert len(tags) == len(wanted)
    assert all(width / 2 <= x <= WIDTH - width / 2 for x in tags)
    assert all(right - left >= width for left, right in pairwise(tags))


@pytest.mark.parametrize(
    "reach", [[900], [None], [None, None], [0, 0], [900, None], [None, 900], [900, None] * 90]
)
def test_odd_games_are_drawn(reach):
    steps = range(len(reach) - 1)
    assert opened(drawn(reach, steps, max(steps, default=None))).size == SIZE


@pytest.mark.parametrize(
    ("reach", "steps", "cause"),
    [([9, 8, 7], [], "no 3 positions"), ([9, 8], [1], "no step 1"), ([9, 8], [-1], "step -1")],
)
def test_a_chart_that_cannot_be_is_refused(reach, steps, cause):
    with pytest.raises(ValueError, match=cause):
        drawn(reach, steps, None, moves=1)


def test_the_grades_are_told_apart_without_colour():
    pictures = [drawn([900] * 20 + [800], [9], None, grade=grade, caption="") for grade in Grade]
    for first, second in combinations(pictures, 2):
        assert inside(changed_area(first, second), (530, 240, 610, 320))


def test_a_caption_is_written_on_its_tag():
    first, second = (drawn([900] * 21, [9], 9, caption=text) for text in ("Best", "–40%"))
    assert inside(changed_area(first, second), (470, 130, 670, 200))
