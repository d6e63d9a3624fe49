"""Playing cards and their notation."""

from __future__ import annotations

from typing import NamedTuple

from engine.errors import MalformedError

RANKS = "A23456789TJQK"
SUIT_SYMBOLS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king) and a suit letter: S, H, D or C."""

    rank: int
    suit: str

    @staticmethod
    def parse(text: str) -> Card:
        """Read the notation that `str` writes, such as `7S` or `TD`."""
        try:
            return _BY_NOTATION[text]
        except KeyError:
            raise MalformedError(f"{text!r} is not a card; write one like 7S or TD") from None

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def rank_label(self) -> str:
        return rank_label(self.rank)

    @property
    def label(self) -> str:
        """Gives the card as players see it, such as `10♥`."""
        return _LABELS[self]

    @property
    def neighbours(self) -> tuple[int, int]:
        """Gives the ranks below and above this one. King and ace are neighbours."""
        return (self.rank - 2) % 13 + 1, self.rank % 13 + 1

    def fits(self, pile: Card | None) -> bool:
        """Says whether it can be played on `pile`, where None is a wild card."""
        return pile is None or (self.rank - pile.rank) % 13 in (1, 12)


def rank_label(rank: int) -> str:
    return "10" if rank == 10 else RANKS[rank - 1]


PACK = tuple(Card(rank, suit) for suit in SUIT_SYMBOLS for rank in range(1, 14))
_LABELS = {card: card.rank_label + SUIT_SYMBOLS[card.suit] for card in PACK}
_BY_NOTATION = {str(card): card for card in PACK}
