from concurrent.futures import ThreadPoolExecutor
from dataclasses import fields, replace
from io import BytesIO
from itertools import combinations, groupby
from statistics import median

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.art.pieces.cards import CARD_HEIGHT, CARD_WIDTH
from bot.art.pieces.icons import flag_icon
from bot.art.scenes import Look, Scene
from bot.art.table.board import compose, draw_board, sky_of, warm_up
from bot.art.table.geometry import BAR_TOP, DECK, GROUND, PILE, corners
from bot.art.table.summits import FLAG_SIZE, flag_corner, flag_points
from bot.art.toolkit.palette import COMPASS_BLUE, EMBER, HINT_GREEN, PLAYED_ORANGE
from bot.catalogue import BACKDROPS, CARD_BACKS
from bot.words.pictures import board_labels
from deals.campaign import STAGE_COUNT, stage
from engine import CLASSIC, DRAW, PACK, Card, Deal
from engine.table import table_of
from tests.bot.art.boards import (
    CROWDED,
    card_area,
    count,
    crowded,
    difference,
    inside,
    near,
    scene_of,
    seen,
    won_game,
)

START = Deal(PACK).start()._replace(pile=Card(8, "S"))
TABLE = (0, 0, 1100, BAR_TOP)
CHANGES = {
    "table": table_of(START.after(DRAW)),
    "labels": board_labels()._replace(total="Счёт"),
    "look": Look(backdrop="storm"),
    "title": "Medium · Deal M-417",
    "score": 1200,
    "last_move": DRAW,
    "outline": 19,
    "played": 19,
    "compass": True,
    "revealed": START.deck[:3],
    "open_deck": True,
    "seconds_left": 0,
    "covered": True,
    "ending": "Stranded",
}


def without(position, *places):
    return position._replace(table=position.table & ~sum(1 << place for place in places))


@pytest.mark.parametrize("field", [field.name for field in fields(Scene)])
def test_every_field_of_a_scene_shows(field):
    scene = scene_of(START)
    assert count(difference(seen(scene), seen(replace(scene, **{field: CHANGES[field]})))) > 60


@pytest.mark.parametrize(
    ("field", "values"),
    [
        ("look", [Look(), Look(four_colour=True), *(Look(key) for key in list(CARD_BACKS)[1:])]),
        ("look", [Look(backdrop=key) for key in BACKDROPS]),
        ("table", [START._replace(chain=chain) for chain in (0, 1, 2, 10, 11, 28)]),
        ("table", [START._replace(deck=START.deck[:left]) for left in (0, 1, 2, 23)]),
        ("table", [START, START.with_piton()]),
        ("revealed", [PACK[:3], PACK[2::-1], PACK[:2]]),
        ("score", [None, 0, 100, 45_000, 100_000]),
        ("seconds_left", [90, 89, 30, 0]),
    ],
)
def test_different_values_look_different(field, values):
    pictures = [compose(replace(scene_of(START), **{field: value})) for value in values]
    for first, second in combinations(pictures, 2):
        assert count(difference(first, second)) > 60


@pytest.mark.parametrize("backdrop", [None, *BACKDROPS])
def test_the_busiest_boards_keep_their_size_and_budget(backdrop):
    position = crowded()
    busy = scene_of(
        position,
        Look("knit", backdrop, four_colour=True),
        "Stage 256 · A Very Long Name for a Mountain, Longer than the Board",
        score=28_800,
        outline=26,
        played=DRAW,
        compass=True,
        revealed=position.deck[:3],
        seconds_left=88,
    )
    for scene in (
        busy,
        scene_of(START, busy.look, covered=True),
        replace(won_game()[-1], look=busy.look),
    ):
        picture = draw_board(scene)
        image = Image.open(BytesIO(picture.data))
        assert (image.size, image.format, picture.extension) == ((1100, 700), "JPEG", "jpg")
        assert len(picture.data) <= 100_000


def test_every_stage_stands_centred_on_the_ground_with_its_ranks_clear():
    for layout in (CLASSIC, CROWDED, *(stage(n + 1).deal.layout for n in range(STAGE_COUNT))):
        lefts, tops = zip(*corners(layout), strict=True)
        assert min(lefts) == 1100 - CARD_WIDTH - max(lefts) >= 16
        assert max(tops) + CARD_HEIGHT == GROUND
        assert min(tops) >= 70
        assert all(a == b or abs(a - b) >= 60 for a, b in combinations(set(tops), 2))


def test_open_cards_are_brighter_than_covered_ones_even_under_ice():
    position = crowded()
    grey = seen(scene_of(position)).convert("L")
    open_cards = {CROWDED.card_place(place) for place in position.open_places()}
    paper = {
        place: sorted(grey.crop((x + 8, y + 14, x + 60, y + 54)).tobytes())[1500]
        for place, (x, y) in enumerate(corners(CROWDED))
    }
    dimmest_open = min(paper.pop(place) for place in open_cards)
    assert dimmest_open > max(paper.values()) + 20


def test_a_covered_table_gives_nothing_away():
    boards = {
        draw_board(
            scene_of(start, covered=True, compass=True, revealed=start.deck[:3], seconds_left=90)
        )
        for start in (Deal(PACK).start(), Deal(PACK[::-1]).start())
    }
    assert len(boards) == 1


def test_boards_are_light_to_send_and_close_to_what_was_painted():
    scenes = won_game()[::4]
    assert median(len(draw_board(scene).data) for scene in scenes) <= 55_000
    for scene in scenes:
        small = (image.reduce(2) for image in (seen(scene), compose(scene)))
        assert max(ImageStat.Stat(ImageChops.difference(*small)).rms) < 7


@pytest.mark.parametrize("move", [DRAW, 30, CROWDED.ice_on(27)])
@pytest.mark.parametrize(("field", "colour"), [("outline", HINT_GREEN), ("played", PLAYED_ORANGE)])
def test_a_mark_rings_its_card(move, field, colour):
    plain = scene_of(crowded())
    marked = compose(replace(plain, **{field: move}))
    area = card_area(CROWDED, move, margin=8)
    assert inside(difference(compose(plain), marked).getbbox(), area)
    assert count(near(marked.crop(area), colour)) > 3000


@pytest.mark.parametrize("backdrop", BACKDROPS)
def test_nothing_but_the_hint_is_its_green(backdrop):
    position = crowded(10)
    look = Look(backdrop=backdrop, four_colour=True)
    scene = scene_of(position, look, played=30, compass=True, revealed=PACK[-3:])
    assert count(near(seen(scene), HINT_GREEN)) == 0


def test_the_compass_marks_just_the_cards_that_fit():
    image = compose(scene_of(START, compass=True))
    marked = [
        place
        for place in START.open_places()
        if count(near(image.crop(card_area(CLASSIC, place)), COMPASS_BLUE)) > 1000
    ]
    assert marked == START.fitting_places() != []


def test_ice_shows_until_it_is_broken():
    frozen = crowded()
    broken = without(frozen, CROWDED.ice_on(27))
    area = card_area(CROWDED, 27)
    before, after = (compose(scene_of(position)).crop(area) for position in (frozen, broken))
    never_frozen = Deal(PACK, replace(CROWDED, ice=())).start()
    assert count(difference(before, after)) > 3000
    assert count(difference(after, compose(scene_of(never_frozen)).crop(area))) == 0


def test_a_key_and_its_lock_bear_a_letter_that_shows_in_greyscale():
    def grey(*locks):
        layout = replace(CLASSIC, locks=locks)
        return seen(scene_of(Deal(PACK, layout).start())).convert("L").convert("RGB")

    changed = difference(grey((18, 7), (10, 27)), grey((10, 27), (18, 7)))
    for place in (18, 7, 10, 27):
        assert count(changed.crop(card_area(CLASSIC, place))) > 100


def test_a_lock_falls_away_with_its_key():
    locked, plain = (
        Deal(PACK, replace(CLASSIC, locks=locks)).start() for locks in (((18, 27),), ())
    )
    assert compose(scene_of(locked)) != compose(scene_of(plain))
    assert compose(scene_of(without(locked, 18))) == compose(scene_of(without(plain, 18)))


@pytest.mark.parametrize("backdrop", [None, "valley"])
@pytest.mark.parametrize("start", [START, crowded()])
def test_each_cleared_summit_flies_a_flag_that_nothing_hides(start, backdrop):
    cloth = count(near(flag_icon(FLAG_SIZE).convert("RGB"), EMBER, 12))
    summits = start.layout.summits
    for cleared in range(4):
        position = start._replace(table=sum(1 << summit for summit in summits[cleared:]))
        scene = scene_of(position, Look(backdrop=backdrop), ending="The end")
        image, points = compose(scene), flag_points(position, sky_of(scene))
        assert set(points) == set(summits[:cleared])
        for left, top in map(flag_corner, points.values()):
            flag = image.crop((left, top, left + FLAG_SIZE, top + FLAG_SIZE))
            assert count(near(flag, EMBER, 12)) > 0.8 * cloth


@pytest.mark.parametrize("summit", CLASSIC.summits)
def test_a_long_title_touches_no_flag(summit):
    bare = scene_of(without(START, summit))
    flag = difference(compose(bare), compose(bare, flags=False), 0)
    titled = replace(bare, title="Daily practice · 25 September 2026")
    title = difference(compose(bare), compose(titled), 0)
    assert count(flag) and count(title)
    assert count(ImageChops.multiply(flag, title)) == 0


@pytest.mark.parametrize("summit", CLASSIC.summits)
def test_no_burst_is_cut_off_at_the_top(summit):
    plain = scene_of(without(START, summit))
    changed = difference(compose(plain), compose(replace(plain, last_move=summit)), 0)
    assert 0 < changed.getbbox()[1] < 50


def test_no_scrap_of_a_chain_shows_between_the_cards_over_a_lock():
    locked, plain = (
        Deal(PACK, replace(CLASSIC, locks=locks)).start() for locks in (((27, 9),), ())
    )
    left, top, right, bottom = card_area(CLASSIC, 9)

    def chain_on_foot(*gone):
        first, second = (compose(scene_of(without(each, *gone))) for each in (locked, plain))
        return count(difference(first, second).crop((left, top + 76, right, bottom)))

    assert chain_on_foot() == chain_on_foot(18) == 0
    assert chain_on_foot(18, 19) > 1000


def test_a_loss_counts_the_cards_left():
    first, second = (
        compose(scene_of(position, ending="Stranded")) for position in (START, without(START, 18))
    )
    assert count(difference(first, second).crop((0, BAR_TOP, 1100, 700))) > 200


def test_the_last_card_leaves_a_trail_and_a_summit_a_burst():
    scene = next(scene for scene in won_game() if scene.last_move in CLASSIC.summits)
    changed = difference(compose(scene), compose(replace(scene, last_move=None)))
    _, top, _, bottom = card_area(CLASSIC, scene.last_move)
    assert count(changed.crop((0, 0, 1100, top))) > 1000
    assert count(changed.crop((0, bottom, 1100, BAR_TOP))) > 100


def test_the_sky_darkens_as_the_table_empties_unless_one_is_chosen():
    skies = [sky for sky, _ in groupby(map(sky_of, won_game()))]
    assert skies == ["dawn", "morning", "afternoon", "evening", "dusk", "night"]
    assert {sky_of(replace(s, look=Look(backdrop="evening"))) for s in won_game()} == {"evening"}
    first, last = (ImageStat.Stat(seen(won_game()[i]).crop((300, 0, 1100, 60))) for i in (0, -1))
    assert sum(last.mean) < sum(first.mean) / 2


def test_a_loss_leaves_the_table_and_the_pile_in_view():
    playing = scene_of(crowded())
    changed = difference(compose(playing), compose(replace(playing, ending="Stranded")), 0)
    assert inside(changed.getbbox(), (0, BAR_TOP, 1100, 700))
    assert count(changed.crop((PILE[0] + 4, PILE[1] + 4, PILE[0] + 98, PILE[1] + 96))) == 0


def test_an_ending_shows_the_medal_earned_and_none_in_zen():
    won = won_game()[-1]
    gold = won.table._replace(deck=PACK[:6], finished_chains=(10,))
    silver = gold._replace(extended=True)

    def picture(position, score):
        return compose(replace(won, table=position, score=score)).crop(TABLE)

    assert count(difference(picture(gold, 100), picture(silver, 100))) > 5000
    assert count(difference(picture(gold, None), picture(silver, None))) == 0


def test_an_empty_deck_says_when_no_move_is_left():
    stranded = START._replace(deck=(), pile=Card(4, "S"))
    playable = stranded._replace(pile=Card(8, "S"))
    assert stranded.stranded and not playable.stranded
    changed = difference(compose(scene_of(stranded)), compose(scene_of(playable)))
    assert count(changed.crop((*DECK, DECK[0] + CARD_WIDTH, 700))) > 500


def test_threads_draw_the_same_pictures_as_one():
    warm_up()
    scenes = [replace(scene, title=f"Move {n}") for n, scene in enumerate(won_game())]
    with ThreadPoolExecutor(6) as pool:
        together = list(pool.map(draw_board, scenes))
    assert together == [draw_board(scene) for scene in scenes]


def test_nothing_of_one_board_is_left_on_the_next():
    expected = draw_board(scene_of(START))
    draw_board(
        scene_of(crowded(), Look("owl", "caldera"), "Other", outline=DRAW, ending="Stranded")
    )
    assert draw_board(scene_of(START)) == expected
