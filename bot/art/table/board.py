"""The picture of a game, composed from sprites that are made once."""

from functools import lru_cache

from PIL import Image

from bot.art.pieces.backdrop import backdrop
from bot.art.pieces.cards import CARD_HEIGHT, CARD_WIDTH
from bot.art.pieces.lights import LIGHTS, SKIES
from bot.art.scenes import Picture, Scene
from bot.art.table import ending, marks, status, summits
from bot.art.table.gauges import draw_gauges
from bot.art.table.geometry import BAR_TOP, corners, from_the_back
from bot.art.table.header import draw_header
from bot.art.table.obstacles import badges_of, draw_crossed_chains, draw_obstacles, is_locked
from bot.art.table.sprites import back_sprite, face_sprite, lay
from bot.art.toolkit.collage import Collage, Surface
from bot.art.toolkit.encoding import SIZE, WIDTH
from bot.catalogue import DEFAULT_BACK
from engine import PACK, Position

_DAY = tuple(SKIES)


def draw_board(scene: Scene) -> Picture:
    collage = Collage(SIZE)
    _paint(collage, scene, flags=True)
    return collage.picture()


def warm_up() -> None:
    """Make what an ordinary game needs, so that its first presses are as quick as the rest."""
    for sky in _DAY:
        _scenery(sky)
    for card in PACK:
        for bright in (True, False):
            face_sprite(card, bright, four_colour=False)
    back_sprite(DEFAULT_BACK)


def sky_of(scene: Scene) -> str:
    """Returns the key of the backdrop: the player's choice, or the hour that the table
    has reached.
    """
    position = scene.table
    cleared = position.layout.size - position.table.bit_count()
    return scene.look.backdrop or _DAY[cleared * len(_DAY) // (position.layout.size + 1)]


def compose(scene: Scene, flags: bool = True) -> Image.Image:
    """Returns the board as a new RGB image.

    An animation leaves out the `flags`, to wave its own.
    """
    image = Image.new("RGB", SIZE)
    _paint(image, scene, flags)
    return image


def _paint(image: Surface, scene: Scene, flags: bool) -> None:
    position, sky = scene.table, sky_of(scene)
    image.paste(_scenery(sky))
    summits.raise_peaks(image, position, sky)
    points = summits.flag_points(position, sky)
    if scene.ending is not None and position.won and (medal := ending.medal_of(scene)):
        ending.draw_rays(image, medal)
    elif scene.last_move in points:
        summits.draw_burst(image, points[scene.last_move])
    if flags:
        for point in points.values():
            summits.draw_flag(image, point)
    if not position.won:
        marks.draw_trail(image, scene)
    _draw_table(image, scene)
    draw_header(image, scene)
    status.draw_bar(image, scene)
    if scene.open_deck:
        status.draw_open_deck(image, scene)
    elif scene.ending is not None and not position.won:
        ending.draw_defeat(image, scene, scene.ending)
    else:
        draw_gauges(image, scene, status.draw_goggles(image, scene))
        if scene.ending is not None:
            ending.draw_victory(image, scene, scene.ending)
    if not scene.covered:
        marks.draw_marks(image, scene)


def _draw_table(image: Surface, scene: Scene) -> None:
    position, look = scene.table, scene.look
    layout = position.layout
    open_cards = {layout.card_place(place) for place in position.open_places()}
    badges = badges_of(position)
    for place, corner in from_the_back(layout):
        if not position.table >> place & 1:
            continue
        if scene.covered:
            lay(image, back_sprite(look.card_back), corner)
            continue
        card, bright = position.cards[place], place in open_cards
        frozen, worn = position.is_frozen(place), badges.get(place, [])
        face = face_sprite(card, bright, look.four_colour, frozen, bright or not worn)
        lay(image, face, corner)
        if frozen or worn:
            draw_obstacles(image, corner, bright, frozen, worn)
            if is_locked(worn) and not _is_overlapped(position, place):
                draw_crossed_chains(image, corner)


def _is_overlapped(position: Position, place: int) -> bool:
    at = corners(position.layout)
    left, top = at[place]
    return any(
        abs(x - left) < CARD_WIDTH and 0 < y - top < CARD_HEIGHT and position.holds(other)
        for other, (x, y) in enumerate(at)
    )


@lru_cache(maxsize=len(LIGHTS))
def _scenery(sky: str) -> Image.Image:
    return backdrop(sky).crop((0, 0, WIDTH, BAR_TOP))
