"""A position reduced to ranks, and checked once so that the rest can trust it."""

cimport cython

from engine.errors import MalformedError


@cython.final
cdef class Problem:
    def __cinit__(self, Graph graph not None, bytes ranks not None, pile, bytes deck not None):
        """Ranks run from 1 to 13, and a pile of None is a Piton."""
        if len(ranks) != graph.places:
            raise MalformedError(f"the layout has {graph.places} places, not {len(ranks)}")
        if len(deck) > MOST_DECK:
            raise MalformedError(f"a deck has {MOST_DECK} cards at most, not {len(deck)}")
        self.graph = graph
        self.cards.plays = graph.plays
        self.cards.start = graph.plays.tables - 1
        self.cards.pile = WILD if pile is None else checked(pile)
        self.cards.deck_size = len(deck)
        cdef int index
        for index in range(graph.places):
            self.cards.ranks[index] = checked(ranks[index])
        for index in range(self.cards.deck_size):
            self.cards.deck[index] = checked(deck[index])


cdef int checked(int rank) except -1:
    if not 1 <= rank <= RANKS:
        raise MalformedError(f"there is no rank {rank}")
    return rank - 1
