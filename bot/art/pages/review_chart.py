"""A review's chart: a chance of winning or a best score at each move, as a ridge.

The ridge falls where a move gave something away, and drops into the fog where the game is lost.
"""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from bot.art.labels import ReviewChartLabels
from bot.art.pages.page import MARGIN, SMALLEST_TYPE, aside, finished, panel, title_bar
from bot.art.pages.ridge import GROUND, draw_ridge
from bot.art.pieces.grades import Grade, grade_icon
from bot.art.pieces.icons import flag_icon
from bot.art.scenes import Picture
from bot.art.toolkit.canvas import Canvas
from bot.art.toolkit.encoding import WIDTH
from bot.art.toolkit.palette import GOLD, INK, MIST, NIGHT, PAPER, SNOW, WHITE
from bot.art.toolkit.shapes import Point, box, path
from bot.art.toolkit.text import fit

__all__ = ["MOST_TAGS", "Grade", "Mark", "draw_review_chart"]

MOST_TAGS = 5
TAG_SIZE = (196, 96)

_LEFT, _RIGHT = 150, 1030
_HIGHEST, _LOWEST, _FOG = 280, 510, 620
_TAG_Y = 146
_PILL_ROOM = (300, 0)


class Mark(NamedTuple):
    step: int
    grade: Grade
    caption: str = ""  # A word or two. A mark with none gets no tag, unless it is the current one.


def draw_review_chart(
    reach: Sequence[int | None],
    marks: Sequence[Mark],
    current: int | None,
    labels: ReviewChartLabels,
) -> Picture:
    """Step i leads from `reach[i]` to `reach[i + 1]`, which are None where no win is left.

    Every mark gets its grade's sign. The mark at the `current` step gets a tag, and so do the first
    of the others that have a caption.
    """
    moves = len(labels.moves)
    if len(reach) != moves + 1:
        raise ValueError(f"a game of {moves} moves has no {len(reach)} positions")
    for mark in marks:
        if not 0 <= mark.step < moves:
            raise ValueError(f"a game of {moves} moves has no step {mark.step}")
    points = _points(reach, moves, labels.full_scale)
    canvas = draw_ridge(points)
    title_bar(canvas, labels.title)
    aside(canvas, labels.subtitle, labels.title)
    _axis(canvas, moves, labels.axis)
    _captions(canvas, reach, points, labels)
    tagged = [mark for mark in marks if mark.caption or mark.step == current]
    tagged = sorted(tagged, key=lambda mark: mark.step != current)[:MOST_TAGS]
    _marks(canvas, marks, sorted(tagged, key=lambda mark: mark.step), current, points, labels)
    return finished(canvas)


def _x(moves_made: float, moves: int) -> float:
    return _LEFT + (_RIGHT - _LEFT) * moves_made / max(moves, 1)


def _points(reach: Sequence[int | None], moves: int, full_scale: int | None) -> list[Point]:
    scores = [0, full_scale] if full_scale else [score for score in reach if score is not None]
    best = max(scores, default=0)
    # At least a quarter of the best score, so that a trifling slip does not look like a cliff.
    span = max(best - min(scores, default=0), best / 4, 1)
    return [
        (
            _x(index, moves),
            _FOG if score is None else _HIGHEST + (_LOWEST - _HIGHEST) * (best - score) / span,
        )
        for index, score in enumerate(reach)
    ]


def _axis(canvas: Canvas, moves: int, name: str) -> None:
    canvas.label((MARGIN, 670), name, SMALLEST_TYPE, MIST, (_LEFT - MARGIN + 20, 0), "left")
    every = 5 if moves <= 35 else 10 * (1 + moves // 120)
    for move in range(every, moves + 1, every) if moves >= every else range(1, moves + 1):
        x = _x(move - 0.5, moves)
        canvas.fill(box(x - 2, GROUND, x + 2, GROUND + 10), MIST)
        canvas.text((x, 670), str(move), SMALLEST_TYPE, MIST)


def _marks(
    canvas: Canvas,
    marks: Sequence[Mark],
    tagged: Sequence[Mark],
    current: int | None,
    points: list[Point],
    labels: ReviewChartLabels,
) -> None:
    def place(mark: Mark) -> Point:
        (x, y), (next_x, next_y) = points[mark.step : mark.step + 2]
        return (x + next_x) / 2, (y + next_y) / 2

    for mark, x in zip(tagged, spread_tags([place(mark)[0] for mark in tagged]), strict=True):
        _rope(canvas, place(mark), x, mark.step == current)
        _tag(canvas, x, labels.moves[mark.step], mark.caption, mark.step == current)
    # Signs of neighbouring moves overlap, so those that matter most go on top.
    for mark in sorted(marks, key=lambda mark: (mark.step == current, mark.grade.value)):
        size = 60 if mark.step == current else 46 if mark.grade is Grade.MISTAKE else 36
        canvas.centre(grade_icon(mark.grade, size), *place(mark))


def _rope(canvas: Canvas, to: Point, tag: float, is_current: bool) -> None:
    (x, y), below = to, _TAG_Y + TAG_SIZE[1] / 2 - 3
    start = min(max(x, tag - TAG_SIZE[0] / 2 + 24), tag + TAG_SIZE[0] / 2 - 24)
    # From the right there is open sky all the way down; from the left the summit is in the way.
    bend = (below + y) / 2 if start > x else min(y, _HIGHEST) - 50
    rope = path(f"M{start} {below} C{start} {bend} {x} {bend} {x} {y}")
    canvas.stroke(rope, GOLD if is_current else SNOW, 5 if is_current else 3)


def _tag(canvas: Canvas, x: float, move: str, caption: str, is_current: bool) -> None:
    plate = panel(TAG_SIZE, GOLD, PAPER) if is_current else panel(TAG_SIZE, NIGHT, MIST)
    canvas.centre(plate, x, _TAG_Y)
    width, y = TAG_SIZE[0] - 18, _TAG_Y - 23 if caption else _TAG_Y
    canvas.label((x, y), move, SMALLEST_TYPE, INK if is_current else MIST, (width, 0))
    if caption:
        canvas.label((x, _TAG_Y + 18), caption, 40, INK if is_current else WHITE, (width, 50))


def spread_tags(wanted: list[float]) -> list[float]:
    """Middles for the tags, in order, near those wanted and clear of each other and the edges."""
    pitch = TAG_SIZE[0] + 16
    edge = (WIDTH - pitch * (MOST_TAGS - 1)) / 2
    rightwards, leftwards = list(wanted), list(wanted)
    for index in range(1, len(wanted)):
        rightwards[index] = max(rightwards[index], rightwards[index - 1] + pitch)
        leftwards[-1 - index] = min(leftwards[-1 - index], leftwards[-index] - pitch)
    return [
        min(
            max((a + b) / 2, edge + pitch * index), WIDTH - edge - pitch * (len(wanted) - 1 - index)
        )
        for index, (a, b) in enumerate(zip(rightwards, leftwards, strict=True))
    ]


def _captions(
    canvas: Canvas, reach: Sequence[int | None], points: list[Point], labels: ReviewChartLabels
) -> None:
    if reach and reach[0] is not None:
        _pill(canvas, labels.first_value, 0, points[0][1] - 32)
    if len(reach) > 1 and reach[-1] is not None:
        x, y = points[-1]
        # At the top there is sky above it, and a label below would read as a lower value.
        _pill(
            canvas, labels.last_value, *((x - 110, y - 48) if y == _HIGHEST else (x - 20, y + 60))
        )
        canvas.paste(flag_icon(72), x - 20, y - 68)
    fogs = [list(run) for y, run in groupby(points, lambda point: point[1]) if y == _FOG]
    if fogs:
        fog = max(fogs, key=len)
        _pill(canvas, labels.lost, (fog[0][0] + fog[-1][0]) / 2, _FOG - 36)


def _pill(canvas: Canvas, text: str, x: float, y: float) -> None:
    """Draws it as near to `x` as the picture's edges allow."""
    half = fit(text, 36, _PILL_ROOM).width / 2 + 14
    x = min(max(x, half + 6), WIDTH - half - 6)
    canvas.fill(box(x - half, y - 26, x + half, y + 26, 26), NIGHT)
    canvas.label((x, y), text, 36, WHITE, _PILL_ROOM)
