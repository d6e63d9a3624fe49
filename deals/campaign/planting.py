"""Builds a deal backwards: first a Gold game is made up, then cards are laid to allow it."""

from collections.abc import Iterator
from itertools import count

from deals.shuffling import shuffled
from engine import PACK, Card, Deal, Layout
from engine.scoring import GOLD_CHAIN, GOLD_SPARE_CARDS

_CARDS_PER_CHAIN = 3  # Outside the long chain, where the deck has room for so many draws.


def plant(layout: Layout, seed: bytes) -> Deal | None:
    """Returns a deal of the whole pack that allows Gold, or None if this seed leads to
    a dead end.
    """
    seeds = (b"%b/%d" % (seed, use) for use in count())
    game = _Game(layout, seeds)
    for length in _chain_lengths(layout, seeds):
        if not game.play_chain(length):
            return None
    return game.deal()


def _chain_lengths(layout: Layout, seeds: Iterator[bytes]) -> list[int]:
    rest = layout.size - GOLD_CHAIN
    most_draws = len(PACK) - len(layout.places) - 1 - GOLD_SPARE_CARDS
    draws = min(rest // _CARDS_PER_CHAIN, most_draws)
    cuts = sorted(shuffled(range(rest), next(seeds))[:draws])
    ends = zip([*cuts, rest], [0, *cuts], strict=True)
    first, *others = (end - start for end, start in ends)
    return shuffled([first + GOLD_CHAIN, *others], next(seeds))


class _Game:
    """A game on a table of blank cards, each of which gets its face when it is first played."""

    def __init__(self, layout: Layout, seeds: Iterator[bytes]) -> None:
        self._layout = layout
        self._seeds = seeds
        self._unused = list(PACK)
        self._faces: dict[int, Card] = {}
        self._turned: list[Card] = []  # The first pile card, then each one drawn.
        self._left = (1 << layout.size) - 1

    def play_chain(self, length: int) -> bool:
        # A card whose ice is broken cannot change its face, so turn up a card that fits it.
        waiting = [face for place in self._open() if (face := self._faces.get(place))]
        choices = shuffled(self._unused, next(self._seeds))
        pile = max(choices, key=lambda card: any(map(card.fits, waiting)))
        self._unused.remove(pile)
        self._turned.append(pile)
        for _ in range(length):
            played = self._play_on(pile)
            if played is None:
                return False
            pile = played
        return True

    def deal(self) -> Deal:
        table = [self._faces[place] for place in range(len(self._layout.places))]
        deck = shuffled(self._unused, next(self._seeds))
        return Deal((*table, *self._turned, *deck), self._layout)

    def _open(self) -> list[int]:
        return [
            place
            for place, covers in enumerate(self._layout.covers)
            if self._left >> place & 1 and not self._left & covers
        ]

    def _play_on(self, pile: Card) -> Card | None:
        places = shuffled(self._open(), next(self._seeds))
        for place in places:
            if place in self._faces and self._faces[place].fits(pile):
                self._left ^= 1 << place
                return self._faces[place]
        blanks = [place for place in places if place not in self._faces]
        fitting = shuffled((card for card in self._unused if card.fits(pile)), next(self._seeds))
        if not blanks or not fitting:
            return None
        self._unused.remove(fitting[0])
        self._faces[self._layout.card_place(blanks[0])] = fitting[0]
        self._left ^= 1 << blanks[0]
        return fitting[0]
