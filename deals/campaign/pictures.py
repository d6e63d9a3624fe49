r"""Turns a text picture into a layout, and refuses one that would not make a good stage.

A card is two characters wide, so a column is half a card. `[]` is a card and `/\` a summit. In
place of the second character, `*` is ice, `a` to `c` a key, and `A` to `C` that key's lock.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from engine import Layout, MalformedError
from engine.layout import SUMMITS

MOST_ROWS = 6
MOST_WIDTH = 10
MOST_LANES = 10
SIZES = range(15, 38)  # Ice counted. A larger table leaves too short a deck for Gold.

_KEYS = "abc"
_CARD = re.compile(r"\[[]*a-cA-C]|/[\\*a-cA-C]")
_WORD = re.compile(r"[^ ].?")


class PictureError(ValueError):
    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.row = row


class _Card(NamedTuple):
    row: int
    column: int
    text: str

    @property
    def is_summit(self) -> bool:
        return self.text[0] == "/"

    def rests_on(self, other: "_Card") -> bool:
        return other.row == self.row + 1 and abs(other.column - self.column) < 2

    def fault(self, cause: str) -> PictureError:
        return PictureError(f"'{self.text}' at column {self.column + 1} {cause}", self.row)


def parse_picture(rows: Sequence[str]) -> Layout:
    cards = [card for row, text in enumerate(rows) for card in _read_row(row, text)]
    _check_frame(cards)
    _check_footing(cards)
    _check_summits(cards)
    left = min(card.column for card in cards)
    try:
        layout = Layout(
            places=tuple(((card.column - left) / 2, card.row) for card in cards),
            summits=tuple(place for place, card in enumerate(cards) if card.is_summit),
            ice=tuple(place for place, card in enumerate(cards) if card.text[1] == "*"),
            locks=_pair_locks(cards),
        )
    except MalformedError as error:
        raise PictureError(str(error)) from None
    if (lanes := max(layout.lanes) + 1) > MOST_LANES:
        raise PictureError(f"it needs {lanes} lanes, and there are buttons for {MOST_LANES}")
    return layout


def _read_row(row: int, text: str) -> list[_Card]:
    if "\t" in text:
        raise PictureError("a tab has no fixed width; line the cards up with spaces", row)
    cards = [_Card(row, word.start(), word[0]) for word in _WORD.finditer(text)]
    for card in cards:
        if not _CARD.fullmatch(card.text):
            raise card.fault(r"is not a card; write [] or /\, or end either with *, a-c or A-C")
    return cards


def _check_frame(cards: Sequence[_Card]) -> None:
    size = len(cards) + sum(card.text[1] == "*" for card in cards)
    if size not in SIZES:
        raise PictureError(f"a stage has {SIZES[0]} to {SIZES[-1]} cards, ice counted, not {size}")
    if cards[-1].row >= MOST_ROWS:
        raise PictureError(f"a picture has {MOST_ROWS} rows at most", MOST_ROWS)
    left = min(card.column for card in cards)
    for card in cards:
        if card.column + 2 - left > 2 * MOST_WIDTH:
            raise card.fault(f"makes the picture more than {MOST_WIDTH} cards wide")


def _check_footing(cards: Sequence[_Card]) -> None:
    ground = cards[-1].row
    for card in cards:
        if card.row != ground and not any(map(card.rests_on, cards)):
            raise card.fault("floats: no card of the next row overlaps it")


def _check_summits(cards: Sequence[_Card]) -> None:
    """The summits must be the three peaks that a player would point at."""
    summits = [card for card in cards if card.is_summit]
    if len(summits) != SUMMITS:
        raise PictureError(f"a stage has {SUMMITS} summits, not {len(summits)}")
    lowest = max(summit.row for summit in summits)
    for ledge in _ledges(cards):
        marked = [card for card in ledge if card.is_summit]
        is_top = not any(upper.rests_on(card) for card in ledge for upper in cards)
        if marked and (len(ledge) > 1 or not is_top):
            raise marked[0].fault("is not the top of its peak: a card is beside or above it")
        if is_top and not marked and ledge[0].row <= lowest:
            raise ledge[0].fault("tops a fourth peak; it must be lower than every summit")


def _ledges(cards: Sequence[_Card]) -> list[list[_Card]]:
    """Returns the runs of cards that touch side by side."""
    ledges: list[list[_Card]] = []
    for card in cards:
        if ledges and (ledges[-1][-1].row, ledges[-1][-1].column + 2) == (card.row, card.column):
            ledges[-1].append(card)
        else:
            ledges.append([card])
    return ledges


def _pair_locks(cards: Sequence[_Card]) -> tuple[tuple[int, int], ...]:
    places: dict[str, int] = {}
    for place, card in enumerate(cards):
        mark = card.text[1]
        if mark.isalpha() and places.setdefault(mark, place) != place:
            raise card.fault(f"uses '{mark}' a second time")
    for mark, place in places.items():
        if mark.swapcase() not in places:
            partner = "lock" if mark in _KEYS else "key"
            raise cards[place].fault(f"has no {partner} '{mark.swapcase()}'")
    return tuple((places[key], places[key.upper()]) for key in _KEYS if key in places)
