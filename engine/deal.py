"""A deal: a layout and the order of the cards."""

from __future__ import annotations

from dataclasses import dataclass

from engine.cards import PACK, Card
from engine.errors import MalformedError
from engine.layout import CLASSIC, Layout
from engine.position import Position

_PACK = frozenset(PACK)


@dataclass(frozen=True)
class Deal:
    """The table's cards in the order of the layout's places, then the pile, then the deck."""

    cards: tuple[Card, ...]
    layout: Layout = CLASSIC

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(self.cards))  # A shuffled list will do.
        needed = len(self.layout.places) + 1
        if len(self.cards) < needed:
            raise MalformedError(f"this layout needs {needed} cards or more, not {len(self.cards)}")
        seen = set()
        for card in self.cards:
            if not isinstance(card, Card) or card not in _PACK:
                raise MalformedError(f"{card!r} is not a card")
            if card in seen:
                raise MalformedError(f"{card} is in the deal twice")
            seen.add(card)

    @staticmethod
    def parse(text: str, layout: Layout = CLASSIC) -> Deal:
        """Read the notation that `str` writes: `7S TD AH …`."""
        return Deal(tuple(map(Card.parse, text.split())), layout)

    def __str__(self) -> str:
        return " ".join(map(str, self.cards))

    def start(self) -> Position:
        """Returns the position before the first move."""
        count = len(self.layout.places)
        return Position(
            layout=self.layout,
            cards=self.cards[:count] + tuple(self.cards[place] for place in self.layout.ice),
            table=(1 << self.layout.size) - 1,
            pile=self.cards[count],
            deck=self.cards[count + 1 :],
            discards=(self.cards[count],),
        )
