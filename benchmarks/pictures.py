"""The board and its animations: time, size and memory, beside a bot that keeps no sprites."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import cycle, product
from random import Random
from statistics import median

from PIL import ImageDraw

import solver
from benchmarks.solver_timing import Timings, against, peak_megabytes
from bot.art.pieces.backdrop import backdrop
from bot.art.pieces.cards import CARD_HEIGHT, CARD_RADIUS, CARD_WIDTH, card_face
from bot.art.scenes import Look, Picture, Scene
from bot.art.table.animation import draw_celebration, draw_replay
from bot.art.table.board import draw_board, sky_of, warm_up
from bot.art.table.geometry import DECK, PILE, corner_of, corners
from bot.art.toolkit.collage import stamp
from bot.art.toolkit.palette import HINT_GREEN, SLATE, WHITE
from bot.art.toolkit.text import write
from bot.catalogue import BACKDROPS, CARD_BACKS, RANGE_BACKDROPS
from bot.words.pictures import board_labels
from deals import Level, numbered_deal
from deals.campaign import STAGE_COUNT, stage
from engine import DRAW, PACK, Deal, Move, Position, Score
from engine.table import Table, table_of

GAMES = 20
STAGE_STEP = 4
CROWD, CROWD_PRESSES = 1000, 4
PLAIN = Look()

_background = cache(backdrop)


def scene_of(
    position: Position, look: Look = PLAIN, title: str = "", last_move: Move | None = None
) -> Scene:
    score = Score.of(position).chains
    return Scene(table_of(position), board_labels(), look, title, score, last_move)


def draw_afresh(scene: Scene) -> Picture:
    """The baseline: keep only the backgrounds, draw each card anew, and save a default PNG.

    Its board is plainer than ours, with no shadows, gauges or flags, which is in its favour.
    """
    position = scene.table
    if scene.covered:  # It has no card backs, and a face costs about the same.
        position = Table(position._replace(cards=PACK, pile=PACK[0]))
    image = _background(sky_of(scene)).copy()
    draw = ImageDraw.Draw(image)
    open_cards = {position.layout.card_place(place) for place in position.open_places()}
    for place, corner in enumerate(corners(position.layout)):
        if position.holds(place):
            stamp(image, card_face(position.cards[place], place in open_cards), *corner)
    if position.pile:
        stamp(image, card_face(position.pile), *PILE)
    draw.rounded_rectangle(_card_area(*DECK), CARD_RADIUS, SLATE)
    write(image, (DECK[0] + CARD_WIDTH / 2, 620), str(len(position.deck)), 48, WHITE)
    write(image, (20, 36), scene.title, 34, WHITE, "left")
    write(image, (300, 620), f"Score {scene.score}   Chain {position.chain}", 48, WHITE, "left")
    if scene.outline is not None:
        area = _card_area(*corner_of(position.layout, scene.outline))
        draw.rounded_rectangle(area, CARD_RADIUS, outline=HINT_GREEN, width=8)
    file = BytesIO()
    image.save(file, "PNG")
    return Picture(file.getvalue(), "png")


def _card_area(left: int, top: int) -> tuple[int, int, int, int]:
    return left, top, left + CARD_WIDTH, top + CARD_HEIGHT


def scenes_of(deal: Deal, title: str, look: Look, dawdle: bool = False) -> list[Scene]:
    """A won game. One that dawdles also uses up the deck, to be as long as a game can be."""
    position = deal.start()
    scenes = [scene_of(position, look, title)]
    while not position.won:
        move = solver.winning_move(position)
        if dawdle and position.deck and solver.winnable(position.after(DRAW)):
            move = DRAW
        assert move is not None
        position = position.after(move)
        scenes.append(scene_of(position, look, title, move))
    return [*scenes[:-1], replace(scenes[-1], ending="Summit reached!")]


def stage_scenes(number: int, dawdle: bool = False) -> list[Scene]:
    climb = stage(number)
    look = Look(backdrop=RANGE_BACKDROPS[climb.range.number - 1].key)
    return scenes_of(climb.deal, f"Stage {number} · {climb.name}", look, dawdle)


def in_every_look(scenes: Sequence[Scene]) -> Iterator[Scene]:
    looks = product((False, True), CARD_BACKS, (None, *BACKDROPS))
    for scene, (four_colour, back, sky) in zip(scenes, cycle(looks)):
        yield replace(scene, look=Look(back, sky, four_colour))


def measure_boards(name: str, scenes: Sequence[Scene], kilobytes: float | None = 50) -> None:
    timings = Timings(name)
    sizes = [len(timings.call(draw_board, scene).data) / 1000 for scene in scenes]
    timings.report(worst=150)
    print(
        f"  median {against(median(sizes), kilobytes, 'KB')}, most {against(max(sizes), 100, 'KB')}"
    )


def crowd() -> list[Scene]:
    """A press of each of 1,000 games in turn. A fifth are stages, and each is at its own move."""
    dice, games = Random(1), []
    for number in range(1, CROWD + 1):
        if number % 5:
            deal, look = numbered_deal(dice.choice(list(Level)), number), PLAIN
        else:
            climb = stage(dice.randrange(STAGE_COUNT) + 1)
            deal, look = climb.deal, Look(backdrop=RANGE_BACKDROPS[climb.range.number - 1].key)
        position, scenes = deal.start(), []
        while moves := position.legal_moves():
            position = position.after(moves[0])
            scenes.append(scene_of(position, look, f"Medium · Deal M-{number}", moves[0]))
        first = dice.randrange(len(scenes) - CROWD_PRESSES + 1)
        games.append([replace(each, compass=True) for each in scenes[first:][:CROWD_PRESSES]])
    return [scene for presses in zip(*games, strict=True) for scene in presses]


def measure_replay(scenes: Sequence[Scene]) -> None:
    timings = Timings(f"replay of {len(scenes) - 1} moves")
    size = len(timings.call(draw_replay, scenes).data)
    timings.report(worst=3000)
    print(f"  {against(size / 1e6, 4, 'MB')}")


def report_growth(name: str, before: float | None) -> float | None:
    now = peak_megabytes()
    if before and now:
        print(f"{name}: {now - before:.0f} MB")
    return now


def main() -> None:
    deals = [numbered_deal(Level.EASY, number) for number in range(1, GAMES + 1)]
    games = [
        scenes_of(deal, f"Easy · Deal E-{index}", Look()) for index, deal in enumerate(deals, 1)
    ]
    classic = [scene for game in games for scene in game]
    longest = scenes_of(deals[0], "Easy · Deal E-417", Look(), dawdle=True)
    starts = [scene_of(stage(number + 1).deal.start()) for number in range(STAGE_COUNT)]

    memory = peak_megabytes()
    warming = Timings("warming up")
    warming.call(lambda _: warm_up(), None)
    warming.report(worst=1000)
    measure_boards(f"{CROWD:,} games in turn", crowd())
    measure_boards("classic boards", classic)
    fresh = [numbered_deal(Level.HARD, number + 1).start() for number in range(200)]
    measure_boards("newly dealt tables", [scene_of(start, title="Hard") for start in fresh], None)
    measure_boards("every look, mixed", list(in_every_look([*classic, *starts])))
    memory = report_growth("memory with every look in use", memory)

    celebrations = Timings("celebrations")
    wins = in_every_look([game[-1] for game in games])
    largest = max(len(celebrations.call(draw_celebration, scene).data) for scene in wins)
    celebrations.report(150)
    print(f"  most {against(largest / 1000, 600, 'KB')}")
    measure_replay(longest)
    report_growth("more memory while animating", memory)

    # Last, because solving the stages would disturb the measures of memory.
    numbers = range(STAGE_STEP, STAGE_COUNT + 1, STAGE_STEP)
    campaign = [scene for number in numbers for scene in stage_scenes(number)]
    measure_boards("campaign boards", campaign)
    measure_replay(max((stage_scenes(number, dawdle=True) for number in numbers[-16:]), key=len))

    baseline = Timings("baseline: afresh, as PNG")
    sizes = [len(baseline.call(draw_afresh, scene).data) / 1000 for scene in classic[::10]]
    baseline.report()
    print(f"  median {median(sizes):.0f} KB")


if __name__ == "__main__":
    main()
