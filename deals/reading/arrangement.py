"""Finds the table, pile and deck among a pack's cards, by their labels and the lines they are on.

Where neither says otherwise, the cards are in the usual order: the table from the top, the pile,
the deck. Lines that only half suggest another order are refused.
"""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from deals.reading.errors import UnreadableError
from deals.reading.prose import Part
from deals.reading.spelling import Reading, TypedCard
from deals.reading.tokens import fewest_cards, is_cards, split

ROWS = (3, 6, 9, 10)
TABLE = sum(ROWS)
DECK = 23

_SHAPES = (ROWS, ROWS[::-1], (TABLE,))
# After how many cards a line ends: in the usual order, and in each of the others.
_USUAL_ENDS = set(accumulate(ROWS))
_OTHER_ENDS = [
    set(accumulate(lengths))
    for lengths in (ROWS[::-1], (DECK + 1, *ROWS[:-1]), (DECK + 1, *ROWS[:0:-1]))
]


class Arranged(NamedTuple):
    cards: Reading  # In dealing order.
    pile_holds_deck: bool


def rows_of(line: str) -> list[str]:
    """Returns the line, cut at any slashes, bars or brackets that set a table's rows apart."""
    pieces = re.split(r"[/|;]|[\])](?!\s*:)", line)
    lengths = (sum(map(fewest_cards, filter(is_cards, split(piece)))) for piece in pieces)
    # The outer rows may share their pieces with a label or the deck.
    return pieces if len(pieces) >= len(ROWS) and set(lengths) >= set(ROWS[1:-1]) else [line]


def arrange(typed: Reading, *, deck_reversed: bool) -> Arranged:
    start = _table_start(typed)
    table, before, after = typed[start : start + TABLE], typed[:start], typed[start + TABLE :]
    if _lengths(table) == ROWS[::-1]:
        table = tuple(card for row in reversed(_lines(table)) for card in row)
    else:
        _require_usual_order(table)

    rest = before + after
    if before and after and 1 not in (len(before), len(after)):
        raise _unclear(typed)
    pile = _pile_place(rest, typed)
    pile_holds_deck = pile is None and all(_part(card) is Part.PILE for card in rest)
    if pile is None:
        pile = DECK if deck_reversed else 0
    deck = rest[:pile] + rest[pile + 1 :]
    return Arranged((*table, rest[pile], *deck[:: -1 if deck_reversed else 1]), pile_holds_deck)


def _table_start(typed: Reading) -> int:
    labelled = [i for i, card in enumerate(typed) if _part(card) is Part.TABLE]
    lengths = _lengths(typed)
    shaped = [
        sum(lengths[:i])
        for shape in _SHAPES
        for i in range(len(lengths))
        if lengths[i : i + len(shape)] == shape
    ]
    # A label on the very first card may well stand for the whole deal.
    one_label = typed[0].token.label == typed[-1].token.label
    if labelled and not one_label:
        start = labelled[0]
    elif shaped:
        start = shaped[0]
    else:
        start = 0
        if one_label:
            _require_usual_order(typed)

    table = typed[start : start + TABLE]
    if len(table) < TABLE or not (one_label or _may_be_table(table, typed[:start])):
        raise _mislabelled(typed)
    return start


def _may_be_table(cards: Reading, before: Reading) -> bool:
    """Says whether none is under a label for another part, unless that has run on from earlier
    cards.
    """
    ran_on = before[-1].token.label if before else None
    return all(_part(card) in (None, Part.TABLE) or card.token.label == ran_on for card in cards)


def _pile_place(rest: Reading, typed: Reading) -> int | None:
    """Says which of the cards that are off the table is face up. None if nothing sets one apart."""
    sizes = Counter(card.token.label for card in rest)
    parts = [
        Part.DECK if _part(card) is Part.PILE and sizes[card.token.label] >= DECK else _part(card)
        for card in rest
    ]
    piles, decks = parts.count(Part.PILE), parts.count(Part.DECK)
    if piles == 1 and decks in (0, DECK):
        return parts.index(Part.PILE)
    if not piles and decks == DECK:
        return next(i for i, part in enumerate(parts) if part is not Part.DECK)
    if piles or decks not in (0, DECK + 1):
        raise _mislabelled(typed)
    lengths = _lengths(rest)
    if len(lengths) == 2 and DECK in lengths and DECK in _lengths(typed):
        return 0 if lengths[0] == 1 else DECK
    return None


def _require_usual_order(cards: Reading) -> None:
    """The lines of a table or a whole deal may end anywhere, unless they hint at another order."""
    lengths = _lengths(cards)
    *full, last = lengths
    if not full or (len(full) > 1 and max(*full, last) - min(full) <= 1):
        return  # One line, or text that was wrapped.
    ends = set(accumulate(lengths))
    usual = len(ends & _USUAL_ENDS)
    nearly_another = any(len(ends & other) > max(usual, 2) for other in _OTHER_ENDS)
    bottom_row_first = lengths[0] == ROWS[-1] and TABLE in ends
    deck_first = len(full) > 1 and DECK + 1 in ends and DECK <= max(lengths[:2]) <= DECK + 1
    rows_shuffled = tuple(sorted(lengths[:4])) == ROWS != lengths[:4]
    if nearly_another or bottom_row_first or (deck_first and not usual) or rows_shuffled:
        raise _unclear(cards)


def _lines(cards: Reading) -> list[Reading]:
    """A label starts a new one, as does each row of a table that is written on one line."""
    places = groupby(cards, key=lambda card: (card.token.line, card.token.row, card.token.label))
    return [tuple(line) for _, line in places]


def _lengths(cards: Reading) -> tuple[int, ...]:
    return tuple(map(len, _lines(cards)))


def _part(card: TypedCard) -> Part | None:
    return card.token.label.part if card.token.label else None


def _unclear(cards: Reading) -> UnreadableError:
    return UnreadableError(
        cards[0].token.line,
        f"lines of {_listed(_lengths(cards))} cards leave the order in doubt; write the table as "
        f"rows of {_listed(ROWS)}, either way up, with the deck before or after it",
    )


def _mislabelled(typed: Reading) -> UnreadableError:
    counts = Counter(_part(card) or Part.TABLE for card in typed)
    return UnreadableError(
        typed[0].token.line,
        "by its labels, this deal has {} cards on the table, {} on the pile and {} in the deck; "
        "it needs 28, 1 and 23".format(*(counts[part] for part in Part)),
    )


def _listed(numbers: Sequence[int]) -> str:
    return f"{', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
