import hashlib
import json
from itertools import combinations, pairwise
from statistics import mean

import pytest

from bot.catalogue import RANGE_BACKDROPS
from bot.words.shop import backdrop_name
from deals import Level
from deals.campaign import STAGE_COUNT, ranges, stage
from deals.shuffling import shuffled

# Players' records are kept by stage number, so these must not change. See docs/stages.md.
RELEASED = {
    1: "31326bc626d9b15b",
    2: "5b20c78612175531",
    3: "5edbf45f113543c3",
    4: "e9dd39bab16c8e1b",
    5: "916855220e2cd025",
    6: "7b7144aecc3a88c4",
    7: "a1464bcb09fa8cc9",
    8: "99a52caf5ffdde7f",
}
STAGES = [stage(number) for number in range(1, STAGE_COUNT + 1)]


def stages_of(range_):
    return [stage(number) for number in range_.stage_numbers]


@pytest.mark.parametrize("range_", ranges(), ids=lambda range_: range_.slug)
def test_released_stages_never_change(range_):
    facts = [
        (each.number, str(each.deal), layout.places, layout.summits, layout.ice, layout.locks)
        for each in stages_of(range_)
        for layout in [each.deal.layout]
    ]
    digest = hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:16]
    assert digest == RELEASED.get(range_.number)


def test_each_range_has_its_backdrop():
    assert [(range_.number, range_.name) for range_ in ranges()] == [
        (backdrop.range_number, backdrop_name(backdrop.key)) for backdrop in RANGE_BACKDROPS
    ]


def test_the_ranges_hold_every_stage_in_order():
    pairs = [(number, range_) for range_ in ranges() for number in range_.stage_numbers]
    assert [(each.number, each.range) for each in STAGES] == pairs


@pytest.mark.parametrize("number", [-1, 0, STAGE_COUNT + 1])
def test_an_unknown_stage_is_refused(number):
    with pytest.raises(ValueError, match=f"no stage {number}; stages run from 1 to {STAGE_COUNT}"):
        stage(number)


def test_the_first_range_is_small_and_easy():
    for each in stages_of(ranges()[0]):
        assert each.deal.layout.size < 28
        assert each.no_plan_odds > 0.5


@pytest.mark.parametrize(
    ("has", "range_number"),
    [
        pytest.param(lambda layout: layout.ice, 2, id="ice"),
        pytest.param(lambda layout: layout.locks, 4, id="locks"),
        pytest.param(lambda layout: layout.ice and layout.locks, 5, id="both"),
    ],
)
def test_an_obstacle_arrives_gently_and_is_explained(has, range_number):
    first = next(each for each in STAGES if has(each.deal.layout))
    assert first.number == ranges()[range_number - 1].first
    assert first.lesson
    assert first.no_plan_odds > 0.75


def test_difficulty_rises_from_range_to_range_and_ends_at_expert():
    means = [mean(each.no_plan_odds for each in stages_of(range_)) for range_ in ranges()]
    assert all(earlier > later for earlier, later in pairwise(means))
    assert {Level.of(each.no_plan_odds) for each in STAGES[-7:]} == {Level.EXPERT}


@pytest.mark.parametrize("range_", ranges()[1:], ids=lambda range_: range_.slug)
def test_a_range_has_breathers(range_):
    odds = [each.no_plan_odds for each in stages_of(range_) if not each.lesson]
    assert sum(later > 1.3 * earlier for earlier, later in pairwise(odds)) >= 3


def test_no_shape_is_another_with_a_few_cards_moved():
    def bits(cells):
        return sum(1 << (int(2 * x) + 40 * height) for x, height in cells)

    shapes = []
    for each in STAGES:
        places = each.deal.layout.places
        right, ground = max(x for x, _ in places), max(y for _, y in places)
        cells = [(x, ground - y) for x, y in places]
        views = bits(cells), bits((right - x, height) for x, height in cells)
        shifted = [view << shift for view in views for shift in range(17)]
        shapes.append((each.number, views[0] << 8, shifted))
    twins = [
        (number, other)
        for (number, centred, _), (other, _, shifted) in combinations(shapes, 2)
        if any((centred ^ view).bit_count() < 5 for view in shifted)
    ]
    assert twins == []


def test_buttons_keep_the_tables_order():
    for each in STAGES:
        layout, position = each.deal.layout, each.deal.start()
        while places := position.open_places():
            places.sort(key=lambda place: layout.places[layout.card_place(place)])
            lanes = [layout.lanes[place] for place in places]
            assert lanes == sorted(set(lanes)), each.number
            cleared = shuffled(places, b"%d" % position.table)[0]
            position = position._replace(table=position.table ^ 1 << cleared)
