"""An example of every kind of picture, for looking at and for the README."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from itertools import accumulate
from random import Random
from statistics import fmean
from typing import TypeAlias

from bot.art.pages.backdrops import draw_backdrops
from bot.art.pages.calendar import DayMark, draw_calendar
from bot.art.pages.lesson import draw_lesson
from bot.art.pages.review_chart import Grade, Mark, draw_review_chart
from bot.art.pages.shop import draw_shop
from bot.art.pages.trail import Stop, draw_trail
from bot.art.pages.trend import MOST_POINTS, draw_trend
from bot.art.scenes import Look, Picture, Scene
from bot.art.studio.avatar import draw_avatar
from bot.art.studio.sheet import draw_sheet
from bot.art.table.animation import draw_celebration, draw_replay
from bot.art.table.board import draw_board
from bot.catalogue import BACKDROPS, CARD_BACKS, DEFAULT_BACK, RANGE_BACKDROPS
from bot.words.pictures import (
    accuracy_labels,
    backdrop_labels,
    board_labels,
    calendar_labels,
    chance_chart_labels,
    hindsight_chart_labels,
    lesson_labels,
    shop_labels,
)
from bot.words.shop import backdrop_name
from deals import Level, numbered_deal
from deals.campaign import STAGES_PER_RANGE, ranges, stage
from deals.puzzles.lists import numbered_puzzle
from engine import CLASSIC, DRAW, Deal, Medal, Position, Score
from engine.actions import Act
from engine.game import Game
from engine.table import table_of
from solver import gold_line, hint

Example: TypeAlias = tuple[str, Callable[[], Picture]]
"""A name, whose first word is its group, and how to draw it."""

_TITLE = "Easy · Deal E-1"


def examples() -> Iterator[Example]:
    deal = numbered_deal(Level.EASY, 1)
    game = _golden_game(deal)
    for name, scene in (*_states(deal, game), *_tools(deal, game), *_looks(game), *_stages()):
        yield name, partial(draw_board, scene)
    yield "animation-celebration", partial(draw_celebration, game[-1])
    yield "animation-replay", partial(draw_replay, game)
    yield from _charts()
    yield from _trails()
    yield from _pages()
    stages = [stage(number) for number in range(1, STAGES_PER_RANGE + 1)]
    captioned = [(each.name, each.deal.layout) for each in stages]
    yield "sheet", partial(draw_sheet, ranges()[0].name, captioned)
    yield "avatar", draw_avatar


def _scene(position: Position, last_move: int | None = None) -> Scene:
    score = Score.of(position).chains
    return Scene(table_of(position), board_labels(), Look(), _TITLE, score, last_move)


def _ended(position: Position, headline: str) -> Scene:
    return replace(_scene(position), score=Score.of(position).total, ending=headline)


def _covered(scene: Scene) -> Scene:
    return replace(scene, table=table_of(scene.table, covered=True), covered=True)


def _golden_game(deal: Deal) -> list[Scene]:
    line = gold_line(deal.start())
    if line is None:
        raise ValueError("the gallery's deal must allow Gold")
    positions = list(accumulate(line.moves, Position.after, initial=deal.start()))
    scenes = list(map(_scene, positions, (None, *line.moves)))
    return [*scenes[:-1], _ended(positions[-1], "You won!")]


def _careless_game(deal: Deal) -> Game:
    """Plays the first card that fits."""
    game = Game.new(deal)
    while moves := game.position.legal_moves():
        game = game.act(Act.DRAW) if moves[0] == DRAW else game.act(Act.PLAY, moves[0])
    return game


def _careless_games() -> Iterator[Game]:
    return (_careless_game(numbered_deal(Level.MEDIUM, number)) for number in range(1, 200))


def _states(deal: Deal, game: list[Scene]) -> Iterator[tuple[str, Scene]]:
    middle = game[len(game) // 3]
    lost = next(g.position for g in _careless_games() if Medal.of(g.position) is Medal.BRONZE)
    yield "board-start", game[0]
    yield "board-middle", middle
    yield "board-long-chain", max(game[:-1], key=lambda scene: scene.table.chain)
    yield "board-summit", next(scene for scene in game if scene.table.peaks_cleared)
    yield "board-stranded", _scene(lost)
    yield "board-lost", _ended(lost, "No moves left")
    yield "board-won", game[-1]
    yield "mode-daily", replace(middle, title="Daily · 21 September 2026")
    puzzle = numbered_puzzle(1).start
    yield (
        "mode-puzzle",
        replace(_scene(puzzle), title="Puzzle 1", revealed=puzzle.deck, open_deck=True),
    )
    yield "mode-zen", replace(middle, title="Zen · Easy · E-1", score=None)
    race = replace(_covered(game[0]), title="Summit Race", seconds_left=90)
    yield "mode-race-covered", race
    yield "mode-race", replace(middle, title=race.title, seconds_left=47)
    yield "mode-race-closing", replace(game[-4], title=race.title, seconds_left=8)
    obstacles = replace(CLASSIC, ice=(4, 13, 20, 25), locks=((18, 22), (27, 16)))
    yield "mode-ice-and-locks", _scene(Deal(deal.cards, obstacles).start())


def _tools(deal: Deal, game: list[Scene]) -> Iterator[tuple[str, Scene]]:
    scene = next(scene for scene in game[4:] if len(scene.table.fitting_places()) > 1)
    position = scene.table._replace(deck=deal.start().deck[scene.table.drawn :])
    played, better, *_ = position.fitting_places()
    yield "tool-hint", replace(scene, outline=hint(position).move)
    yield "tool-hint-draw", replace(scene, outline=DRAW)
    yield "tool-compass", replace(scene, compass=True)
    yield "tool-goggles", replace(scene, revealed=position.deck[:3])
    yield "tool-piton", _scene(position.with_piton())
    yield "tool-review", replace(_scene(position), outline=better, played=played)


def _looks(game: list[Scene]) -> Iterator[tuple[str, Scene]]:
    for key in BACKDROPS:
        yield f"backdrop-{key}", replace(game[len(game) // 2], look=Look(backdrop=key))
    for key in CARD_BACKS:
        yield f"pack-{key}", replace(_covered(game[0]), look=Look(card_back=key))
    yield "pack-four-colour", replace(game[0], look=Look(four_colour=True))


def _stages() -> Iterator[tuple[str, Scene]]:
    for mountains, scenery in zip(ranges(), RANGE_BACKDROPS, strict=True):
        last = stage(mountains.last)
        look, title = Look(backdrop=scenery.key), f"Stage {last.number} · {last.name}"
        yield (
            f"stage-{last.number:03}",
            replace(_scene(last.deal.start()), look=look, title=title),
        )


def _charts() -> Iterator[Example]:
    good = [Mark(step, Grade.BEST) for step in (1, 3, 9, 17, 18, 29)]
    good += [Mark(step, Grade.FINE) for step in (4, 21, 38)]
    marks = [Mark(6, Grade.MISTAKE, "–18%"), Mark(12, Grade.MISTAKE, "–41%"), *good]
    chances = [*[82] * 7, *[64] * 6, *[23] * 30, None]
    labels = chance_chart_labels(chances, "No moves left")
    yield "page-review-chances", partial(draw_review_chart, chances, marks, 12, labels)
    falling = [21_400] * 7 + [18_900] * 6
    reaches: dict[str, Sequence[int | None]] = {
        "won": [*falling, *[15_200] * 22, *[14_650] * 9],
        "lost": [*falling, *[None] * 31],
        "piton": [*falling, *[None] * 14, *[15_200] * 17],
    }
    for name, reach in reaches.items():
        labels = hindsight_chart_labels(reach)
        yield f"page-review-{name}", partial(draw_review_chart, reach, [], None, labels)


def _trails() -> Iterator[Example]:
    random = Random(1)
    for mountains, scenery in zip(ranges(), RANGE_BACKDROPS, strict=True):
        current = mountains.first + (13, 0, 7, 19, 24, 4, 28, 31)[(mountains.number - 1) % 8]
        stops = [
            Stop(number, 3, random.choice((Medal.SILVER, Medal.GOLD)), True)
            if number < current
            else Stop(number, 0, None, number == current)
            for number in range(mountains.first, mountains.last + 1)
        ]
        yield (
            f"trail-{scenery.key}",
            partial(draw_trail, mountains.number, stops, current, backdrop_name(scenery.key)),
        )


def _pages() -> Iterator[Example]:
    random, today = Random(2), date(2026, 6, 20)
    results = (Medal.GOLD, Medal.SILVER, Medal.SILVER, Medal.BRONZE, None)
    days = {}
    for ago in range(1, 35):
        medal = random.choice(results)
        if random.random() < 0.8:
            won = medal in (Medal.GOLD, Medal.SILVER)
            days[today - timedelta(ago)] = DayMark(won, medal, assisted=random.random() < 0.25)
    yield "page-calendar", partial(draw_calendar, today, days, calendar_labels(today))
    first = {today: DayMark(True, Medal.SILVER, False)}
    yield "page-calendar-first-day", partial(draw_calendar, today, first, calendar_labels(today))
    yield (
        "page-shop",
        partial(draw_shop, {DEFAULT_BACK, "pines", "knit"}, "knit", 340, shop_labels(340)),
    )
    unlocked = {"dawn", "evening", "night", "valley", "glacier"}
    yield "page-backdrops", partial(draw_backdrops, unlocked, "valley", backdrop_labels())
    yield "page-lesson", partial(draw_lesson, lesson_labels())
    accuracy = [min(100, 58 + game + random.randrange(18)) for game in range(MOST_POINTS)]
    for name, values in (("accuracy", accuracy), ("accuracy-first-game", [43])):
        yield f"page-{name}", partial(draw_trend, values, accuracy_labels(values), fmean(values))
