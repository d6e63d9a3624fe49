"""Where things lie on the board."""

from functools import lru_cache
from typing import TypeAlias

from bot.art.pieces.cards import CARD_HEIGHT, CARD_WIDTH
from bot.art.toolkit.encoding import WIDTH
from engine import DRAW, Layout, Move

Corner: TypeAlias = tuple[int, int]

BAR_TOP = 544  # A multiple of 16, so that no JPEG block straddles the edge of the status bar.
GROUND = 532
DECK = (18, 555)
PILE = (148, 555)

_PITCH = 106
_HIGHEST = 76
_LONGEST_STEP = 74


@lru_cache(maxsize=512)
def corners(layout: Layout) -> tuple[Corner, ...]:
    """Returns the top left of each card, with the table centred and standing on the ground."""
    xs, rows = zip(*layout.places, strict=True)
    middle, last_row = (min(xs) + max(xs)) / 2, max(rows)
    lowest = GROUND - CARD_HEIGHT
    step = min(_LONGEST_STEP, (lowest - _HIGHEST) // max(last_row - min(rows), 1))
    return tuple(
        (round((WIDTH - CARD_WIDTH) / 2 + (x - middle) * _PITCH), lowest - (last_row - row) * step)
        for x, row in layout.places
    )


@lru_cache(maxsize=512)
def from_the_back(layout: Layout) -> list[tuple[int, Corner]]:
    """Yields each place with its corner, in the order in which the cards are laid."""
    return sorted(enumerate(corners(layout)), key=lambda item: item[1][1])


def corner_of(layout: Layout, move: Move) -> Corner:
    """Returns the top left of the card that `move` takes, from the table or the deck."""
    return DECK if move == DRAW else corners(layout)[layout.card_place(move)]


def summits_from_left(layout: Layout) -> list[int]:
    return sorted(layout.summits, key=lambda summit: layout.places[summit])
