"""Draws the cards left, the chain and the score in the status bar, each with its name."""

from bot.art.scenes import Scene
from bot.art.toolkit.collage import Surface
from bot.art.toolkit.palette import GOLD, MIST, WHITE
from bot.art.toolkit.text import label

_RIGHT = 1088
_NAME_Y, _FIGURE_Y = 580, 648
_GAP = 14


def draw_gauges(image: Surface, scene: Scene, left: int) -> None:
    """Shares the bar out from `left`."""
    table, labels = scene.table, scene.labels
    gauges = [(labels.table, str(table.cards_left), WHITE, 1.1)]
    if scene.score is not None:
        gauges.append((labels.total, labels.score(scene.score), WHITE, 1.2))
        if scene.ending is None:
            gauges.insert(1, (labels.chain, str(table.chain), GOLD if table.chain else WHITE, 0.9))
    unit, edge = (_RIGHT - left) / sum(share for *_, share in gauges), float(left)
    for name, figure, colour, share in gauges:
        middle, room = round(edge + unit * share / 2), (round(unit * share) - _GAP, 0)
        label(image, (middle, _NAME_Y), name, 38, MIST, room)
        label(image, (middle, _FIGURE_Y), figure, 72, colour, room)
        edge += unit * share
