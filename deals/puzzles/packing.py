"""Writes a puzzle's start in 24 bytes: the table as bits, then its cards, the pile and the deck."""

from deals.puzzles.lines import MOST_CARDS, MOST_DECK
from engine import CLASSIC, PACK, Position

_TABLE_BYTES = 4
START_BYTES = _TABLE_BYTES + MOST_CARDS + 1 + MOST_DECK


def pack(start: Position) -> bytes:
    """Cards are numbered from 1, and zeros fill the rest. Puzzles are stored so, for good."""
    held = [card for place, card in enumerate(start.cards) if start.holds(place)]
    cards = bytes(PACK.index(card) + 1 for card in (*held, start.pile, *start.deck))
    return (start.table.to_bytes(_TABLE_BYTES, "big") + cards).ljust(START_BYTES, b"\0")


def unpack(record: bytes) -> Position:
    table = int.from_bytes(record[:_TABLE_BYTES], "big")
    cards = [PACK[number - 1] for number in record[_TABLE_BYTES:] if number]
    pile, *deck = cards[table.bit_count() :]
    # A position has a card for each cleared place too. Nobody sees those, so any will do.
    held, spare = iter(cards), (card for card in PACK if card not in cards)
    laid = tuple(next(held if table >> place & 1 else spare) for place in range(CLASSIC.size))
    return Position(CLASSIC, laid, table, pile, tuple(deck), discards=(pile,))
