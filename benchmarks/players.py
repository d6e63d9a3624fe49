"""Simulated players, who see no deck card before they have drawn it once."""

from functools import cache
from random import Random
from typing import NamedTuple

from engine import DRAW, Card, Move, Position

OVERLOOKED = 0.03  # A puzzler misses this share of the moves that they could try in their head.


def at_random(position: Position, random: Random) -> Position:
    """The end of a game of playing any card that fits, and otherwise drawing."""
    while position.legal_moves():
        position = position.after(random.choice(position.fitting_places() or [DRAW]))
    return position


def by_chains(position: Position, random: Random, seen: int = 0, foresight: int = 0) -> Position:
    """The end of a game of playing the longest chain on the table, and then drawing.

    A player who has seen the first `seen` deck cards in earlier tries plans through the next
    `foresight` of them, for the most cards cleared. Equal plans are picked among at random.
    """
    while position.legal_moves():
        ahead = max(0, min(foresight, seen - position.drawn))
        for move in _next_chain(position, position.deck[:ahead], random):
            position = position.after(move)
        if position.deck and not position.won:
            position = position.after(DRAW)
    return position


def _next_chain(position: Position, coming: tuple[Card, ...], random: Random) -> list[Move]:
    covers, cards = position.layout.covers, position.cards
    fitting = cache(lambda pile: [place for place, card in enumerate(cards) if card.fits(pile)])

    def plays(table: int, pile: Card | None) -> list[Move]:
        return [p for p in fitting(pile) if table >> p & 1 and not table & covers[p]]

    @cache
    def most(table: int, pile: Card | None, drawn: int) -> int:
        by_drawing = most(table, coming[drawn], drawn + 1) if drawn < len(coming) else 0
        by_playing = (1 + most(table ^ 1 << p, cards[p], drawn) for p in plays(table, pile))
        return max([by_drawing, *by_playing])

    chain: list[Move] = []
    table, pile = position.table, position.pile
    while best := [
        place
        for place in plays(table, pile)
        if 1 + most(table ^ 1 << place, cards[place], 0) == most(table, pile, 0)
    ]:
        chain.append(random.choice(best))
        table, pile = table ^ 1 << chain[-1], cards[chain[-1]]
    return chain


class Puzzler(NamedTuple):
    sight: int  # They look about this many moves ahead.
    slips: float  # This share of their moves is made at random.

    def choose(self, position, chance):
        moves = position.legal_moves()
        if chance.random() < self.slips:
            return chance.choice(moves)
        sight = max(1, round(self.sight * chance.lognormvariate(0, 0.35)))

        def promise(move):
            return _outlook(position.after(move), sight - 1, chance), move != DRAW, chance.random()

        return max(moves, key=promise)


def _outlook(position, sight, chance):
    """Prefers a line that is not stuck, and then the one that leaves the fewest cards."""
    moves = position.legal_moves() if sight else []
    seen = [move for move in moves if chance.random() >= OVERLOOKED] or moves
    if not seen:
        return not position.stranded, -position.cards_left
    return max(_outlook(position.after(move), sight - 1, chance) for move in seen)
