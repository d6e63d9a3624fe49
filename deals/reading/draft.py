"""Gathers tokens, a line at a time, until they make a deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from deals.reading import faults
from deals.reading.arrangement import DECK, TABLE, arrange
from deals.reading.prose import Part
from deals.reading.spelling import Label, Token, best_readings, distance_from_pack, in_doubt
from deals.reading.tokens import fewest_cards
from engine import PACK, Card, Deal
from engine.cards import SUIT_SYMBOLS

# Some solvers want the number of cards before each part. Anywhere else, 24 is a two and a four.
_COUNTS = {str(count) for count in (DECK, DECK + 1, TABLE, len(PACK))}
_BETWEEN_PARTS = {0, 1, DECK, DECK + 1, TABLE, TABLE + 1}


class TypedDeal(NamedTuple):
    deal: Deal
    has_suits: bool  # If not, the suits in `deal` are stand-ins and must not be shown.
    line: int
    title: str | None
    pile_holds_deck: bool = False  # If so, its writer may draw from either end.


class Title(NamedTuple):
    text: str
    line: int


@dataclass
class Draft:
    deck_reversed: bool
    title: Title | None = None
    label: Label | None = None
    tokens: list[Token] = field(default_factory=list)
    size: int = 0  # The fewest cards that the tokens can be.

    def add(self, line: int, rows: Sequence[Iterable[str | Part]]) -> TypedDeal | None:
        """Take one line's tokens and labels, and give the deal if they complete it."""
        tokens: list[Token] = []
        for row, items in enumerate(rows):
            for item in items:
                if isinstance(item, Part):
                    self.label = Label(item, len(self.tokens) + len(tokens))
                else:
                    tokens.append(Token(item, line, row, self.label))
                    faults.require_card(tokens[-1])
        if not tokens or self._is_count(tokens):
            return None

        added = sum(fewest_cards(token.text) for token in tokens)
        short, over = len(PACK) - self.size, self.size + added - len(PACK)
        if self.tokens and (over >= short or added >= len(PACK)):
            # This line looks like the next deal, so these cards are all that this one will get.
            return self.finish()
        self.tokens += tokens
        self.size += added
        if over >= 0 or (
            in_doubt(self.tokens) and not distance_from_pack(best_readings(self.tokens)[0])
        ):
            return self.finish()
        return None

    def finish(self) -> TypedDeal:
        """Returns the deal. Unless the tokens are a whole pack, and in one way only, it raises
        instead.
        """
        faults.require_suits_on_all_or_none(self.tokens)
        typed, *others = best_readings(self.tokens)
        faults.require_whole_pack(typed, self.title.line if self.title else None)
        if others:
            raise faults.two_readings(typed, others[0])
        ordered, pile_holds_deck = arrange(typed, deck_reversed=self.deck_reversed)
        spare_suits = {rank: list(SUIT_SYMBOLS) for rank in range(1, 14)}
        cards = tuple(Card(rank, suit or spare_suits[rank].pop()) for rank, suit, _ in ordered)
        title = self.title.text if self.title else None
        first = typed[0]
        return TypedDeal(Deal(cards), bool(first.suit), first.token.line, title, pile_holds_deck)

    def _is_count(self, tokens: Sequence[Token]) -> bool:
        if len(tokens) > 1 or tokens[0].text not in _COUNTS or self.size not in _BETWEEN_PARTS:
            return False
        last_line = [token.text for token in self.tokens if token.line == self.tokens[-1].line]
        return sum(map(fewest_cards, last_line)) != 2  # Not if the cards are two to a line.
