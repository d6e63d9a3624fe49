"""The celebration of a win and the replay of a game, as GIFs, which every Discord client plays."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from PIL import Image, ImageDraw

from bot.art.scenes import Picture, Scene
from bot.art.table.board import compose, sky_of
from bot.art.table.ending import HEADLINE_AREA, MEDAL_CORNER, MEDAL_SIZE, medal_of
from bot.art.table.geometry import BAR_TOP, PILE, Corner, corner_of
from bot.art.table.marks import flight
from bot.art.table.sprites import MARGIN, pile_sprite
from bot.art.table.status import PILE_AREA
from bot.art.table.summits import FLAG_SIZE, draw_flag, flag_corner, flag_points
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.collage import stamp
from bot.art.toolkit.encoding import WIDTH
from bot.art.toolkit.gif import GOLD_INDEX, WHITE_INDEX, Reel, choose_palette, indexed
from bot.art.toolkit.palette import WHITE
from bot.art.toolkit.shapes import box, circle, path, star
from engine import DRAW

_LOOP_FRAMES, _LOOP_FRAME_MS = 12, 90
_FLAKES = 84

_OPENING_MS, _GLIDE_MS, _REST_MS, _CLOSING_MS = 1200, 50, 260, 4000
_MOST_GLIDE_FRAMES = 5
_GLIDE_FRAMES_IN_ALL = 170  # Shared among the plays, which bounds a long game's time and size.
_SOLID = [0] * 224 + [255] * 32  # The card without its shadow.


def draw_celebration(scene: Scene) -> Picture:
    """Draws a short loop of the winning board: flags wave, snow and gold fall, and the medal
    glints.
    """
    still = compose(scene, flags=False)
    shining = compose(scene)
    stamp(shining, _glint(_LOOP_FRAMES // 3), *MEDAL_CORNER)
    palette = choose_palette(shining)
    background = indexed(still, palette)
    areas = _moving_areas(scene)
    reel = Reel()
    for number in range(_LOOP_FRAMES):
        phase = number / _LOOP_FRAMES
        moved = still.copy()
        for point in flag_points(scene.table, sky_of(scene)).values():
            draw_flag(moved, point, phase)
        if medal_of(scene):
            stamp(moved, _glint(number), *MEDAL_CORNER)
        frame = background.copy()
        for area in areas:
            frame.paste(indexed(moved.crop(area), palette), area)
        _snow(frame, phase)
        frame.paste(background.crop(HEADLINE_AREA), HEADLINE_AREA)
        reel.add(frame, _LOOP_FRAME_MS)
    return reel.finish()


def draw_replay(scenes: Sequence[Scene]) -> Picture:
    """Draws a whole game, from a scene for each position, with every card gliding to the pile."""
    if not scenes:
        raise ValueError("a replay needs at least one scene")
    plays = sum(scene.last_move not in (None, DRAW) for scene in scenes)
    glide_frames = min(_MOST_GLIDE_FRAMES, _GLIDE_FRAMES_IN_ALL // max(plays, 1))
    reel = Reel()
    pile: Image.Image | None = None
    for _, group in groupby(enumerate(scenes), key=lambda numbered: sky_of(numbered[1])):
        run = list(group)
        palette = choose_palette(compose(run[0][1]), compose(run[-1][1]))
        for number, scene in run:
            still = compose(scene)
            frame = indexed(still, palette)
            if pile is not None and scene.last_move is not None:
                # The ending waits for the last card to land.
                playing = replace(scene, ending=None)
                waiting = indexed(compose(playing), palette) if scene.ending else frame.copy()
                waiting.paste(indexed(pile, palette), PILE)
                _glide(reel, waiting, scene, scene.last_move, palette, glide_frames)
            pile = still.crop(PILE_AREA)
            last = number == len(scenes) - 1
            reel.add(frame, _CLOSING_MS if last else _REST_MS if number else _OPENING_MS)
    return reel.finish()


def _glide(
    reel: Reel, board: Image.Image, scene: Scene, move: int, palette: Image.Image, frames: int
) -> None:
    """Carry the scene's pile card over `board`, from where `move` took it."""
    sprite = pile_sprite(scene).convert("RGBA")
    card, mask = indexed(sprite.convert("RGB"), palette), sprite.getchannel("A").point(_SOLID, "1")
    start = corner_of(scene.table.layout, move)
    if move == DRAW:
        frames = min(frames, 2)
    for step in range(frames):
        x, y = flight(start, (step + 0.6) / (frames + 0.4))
        frame = board.copy()
        frame.paste(card, (round(x) - MARGIN, round(y) - MARGIN), mask)
        reel.add(frame, _GLIDE_MS)


def _moving_areas(scene: Scene) -> list[tuple[int, int, int, int]]:
    points = flag_points(scene.table, sky_of(scene)).values()
    squares: list[tuple[Corner, int]] = [(flag_corner(point), FLAG_SIZE) for point in points]
    if medal_of(scene):
        squares.append((MEDAL_CORNER, MEDAL_SIZE))
    return [(left, top, left + side, top + side) for (left, top), side in squares]


def _snow(frame: Image.Image, phase: float) -> None:
    """Each flake swells, falls and melts within the loop, so the loop has no seam."""
    dice, draw = Random(1), ImageDraw.Draw(frame)
    for flake in range(_FLAKES):
        age, size = (phase + dice.random()) % 1, dice.uniform(3.5, 6.5)
        x = dice.uniform(0, WIDTH) + 9 * math.sin(5 * age + size)
        y = dice.uniform(72, BAR_TOP - 140) + age * size * 20
        radius = size * math.sqrt(math.sin(math.pi * age))
        if flake % 3:
            draw.circle((x, y), radius, WHITE_INDEX)
        else:
            confetti = box(-1.5, -0.8, 1.5, 0.8).turned(200 * age + 40 * flake).at(x, y, radius)
            draw.polygon(confetti.runs[0], GOLD_INDEX)


def _glint(number: int) -> Image.Image:
    """Draws a band of light crossing the medal, and sparks around it."""
    canvas = Canvas((MEDAL_SIZE, MEDAL_SIZE))
    phase = number / _LOOP_FRAMES
    face = circle(MEDAL_SIZE / 2, MEDAL_SIZE * 0.42, MEDAL_SIZE * 0.3)
    band = path("M 0 0 L 34 0 -46 170 -80 170 Z M 44 0 L 54 0 -26 170 -36 170 Z")
    canvas.fill(band.at(phase * 420, 0), WHITE, 0.45, clip=face)
    for index, (x, y) in enumerate(((40, 34), (200, 70), (28, 136), (176, 26))):
        swell = math.sin(2 * math.pi * (phase - index / 4))
        if swell > 0.1:
            canvas.fill(star(x, y, 22 * swell, 4, 0.22), WHITE)
    return canvas.sprite()
