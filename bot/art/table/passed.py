"""The cards that went under the pile in one fast-forward. They take the meter's place."""

from bot.art.pieces.cards import CHIP_SIZE, chip_face
from bot.art.scenes import Scene
from bot.art.toolkit.collage import Surface, stamp
from bot.art.toolkit.palette import MIST
from bot.art.toolkit.text import label, write

_RIGHT, _TOP = 1084, 632
_PITCH = CHIP_SIZE[0] + 4
_MORE_WIDTH = 64


def draw_passed(image: Surface, scene: Scene, left: int) -> None:
    """Draws as many of the latest cards as fit from `left`, after a count of the rest."""
    shown = scene.passed
    if len(shown) * _PITCH > _RIGHT - left:
        shown = shown[-((_RIGHT - left - _MORE_WIDTH) // _PITCH) :]
    first = _RIGHT - len(shown) * _PITCH + 4
    for index, card in enumerate(shown):
        stamp(image, chip_face(card, scene.look.four_colour), first + index * _PITCH, _TOP)
    if earlier := len(scene.passed) - len(shown):
        write(image, (first - 6, _TOP + CHIP_SIZE[1] / 2), f"+{earlier}", 34, MIST, "right")
    label(image, (_RIGHT, 598), scene.labels.passed, 32, MIST, (196, 56), "right")
