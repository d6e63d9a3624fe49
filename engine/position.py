"""A position, and the moves that lead from it to another."""

from __future__ import annotations

from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from engine.cards import Card
from engine.errors import IllegalError, Refusal
from engine.layout import Layout

Move: TypeAlias = int
"""The place of the card to play, or `DRAW`."""
DRAW: Final[Move] = -1

EXTRA_CARDS = 3


class Position(NamedTuple):
    """Everything that the rest of a game depends on. Get the first from `Deal.start`."""

    layout: Layout
    cards: tuple[Card, ...]  # By place, cleared or not. Ice holds the card beneath it.
    table: int  # The places not yet cleared, as bits.
    pile: Card | None  # None while a Piton lies on top.
    deck: tuple[Card, ...]  # In drawing order.
    discards: tuple[Card, ...] = ()  # The pile's real cards, longest buried first.
    chain: int = 0
    finished_chains: tuple[int, ...] = ()
    drawn: int = 0
    extended: bool = False  # The deck is made of extra cards.

    def holds(self, place: int) -> bool:
        return place >= 0 and bool(self.table >> place & 1)

    def is_open(self, place: int) -> bool:
        return self.holds(place) and not self.table & self.layout.covers[place]

    def is_frozen(self, place: int) -> bool:
        """Says whether the card seen at `place` is still under ice."""
        if not self.layout.ice:
            return False
        ice = self.layout.ice_on(self.layout.card_place(place))
        return ice is not None and self.holds(ice)

    def open_places(self) -> list[int]:
        return list(_open_places(self.layout.covers, self.table))

    def fitting_places(self) -> list[int]:
        places, cards, pile = _open_places(self.layout.covers, self.table), self.cards, self.pile
        return [place for place in places if cards[place].fits(pile)]

    def legal_moves(self) -> list[Move]:
        return self.fitting_places() + ([DRAW] if self.deck and self.table else [])

    @property
    def won(self) -> bool:
        return not self.table

    @property
    def stranded(self) -> bool:
        return not self.deck and not self.won and not self.fitting_places()

    @property
    def cards_left(self) -> int:
        """Gives the cards on the table, not counting their ice."""
        return (self.table & ((1 << len(self.layout.places)) - 1)).bit_count()

    @property
    def peaks_cleared(self) -> int:
        return sum(not self.holds(summit) for summit in self.layout.summits)

    @property
    def chains(self) -> tuple[int, ...]:
        """Gives the length of every chain so far, the current one included."""
        return (*self.finished_chains, self.chain) if self.chain else self.finished_chains

    @property
    def longest_chain(self) -> int:
        return max(self.chains, default=0)

    @property
    def spare_cards(self) -> int:
        """Gives the deck cards that count towards the bonus and Gold, as extra cards do not."""
        return 0 if self.extended else len(self.deck)

    def after(self, move: Move) -> Position:
        """Returns the position that `move` leads to. Raises `IllegalError` if it is not allowed."""
        if self.won:
            raise IllegalError(Refusal.GAME_OVER)
        return self._draw() if move == DRAW else self._play(move)

    def with_piton(self) -> Position:
        if self.won:
            raise IllegalError(Refusal.GAME_OVER)
        if self.pile is None:
            raise IllegalError(Refusal.ALREADY_WILD)
        return self._replace(pile=None)

    def with_extra_cards(self) -> Position:
        """Make a deck from the pile's oldest cards. Refused unless one of them gives a move."""
        if self.extended or not self.stranded:
            raise IllegalError(Refusal.NO_EXTRA_CARDS)
        buried = [card for card in self.discards if card != self.pile]
        open_cards = [self.cards[place] for place in self.open_places()]
        useful = next((card for card in buried if any(map(card.fits, open_cards))), None)
        if useful is None:
            raise IllegalError(Refusal.NO_EXTRA_CARDS)
        deck = buried[:EXTRA_CARDS]
        if useful not in deck:
            deck[-1] = useful
        discards = tuple(card for card in self.discards if card not in deck)
        return self._replace(deck=tuple(deck), discards=discards, extended=True)

    def _play(self, place: int) -> Position:
        if not self.is_open(place):
            raise IllegalError(Refusal.NOT_OPEN)
        card = self.cards[place]
        if not card.fits(self.pile):
            raise IllegalError(Refusal.DOES_NOT_FIT)
        is_ice = place >= len(self.layout.places)
        return self._replace(
            table=self.table ^ 1 << place,
            pile=card,
            discards=self.discards if is_ice else (*self.discards, card),
            chain=self.chain + 1,
        )

    def _draw(self) -> Position:
        if not self.deck:
            raise IllegalError(Refusal.DECK_EMPTY)
        return self._replace(
            pile=self.deck[0],
            deck=self.deck[1:],
            discards=(*self.discards, self.deck[0]),
            chain=0,
            finished_chains=self.chains,
            drawn=self.drawn + 1,
        )


@lru_cache(maxsize=1024)  # One press asks this of the same table many times.
def _open_places(covers: tuple[int, ...], table: int) -> tuple[int, ...]:
    return tuple(
        place for place, above in enumerate(covers) if table >> place & 1 and not table & above
    )
