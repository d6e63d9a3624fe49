from libc.stdint cimport uint8_t

from solver._graph cimport MOST_PLACES, Graph, Plays, place_of
from solver._memory cimport within

cdef enum:
    RANKS = 13  # Numbered from 0.
    WILD = 13  # The rank of a Piton.
    ROW = 16  # Room for a number for each rank that the pile can have.
    MOST_DECK = 51
    DRAW = -1


cdef struct Cards:
    Plays plays
    size_t start  # The table that they lie on now.
    uint8_t ranks[MOST_PLACES]
    uint8_t pile
    uint8_t deck[MOST_DECK]
    int deck_size


cdef class Problem:
    cdef Graph graph  # Owns what the plays point to.
    cdef Cards cards


cdef inline size_t rank_of(const Cards *cards, size_t play) noexcept nogil:
    return within(cards.ranks[place_of(&cards.plays, play)], RANKS)


cdef inline size_t slot(const Cards *cards, size_t table, size_t pile) noexcept nogil:
    """An index into an array that has a row for each table."""
    return ROW * within(table, cards.plays.tables) + within(pile, ROW)


cdef inline bint fits(int rank, int pile) noexcept nogil:
    cdef int gap = (rank - pile) * (rank - pile)
    return (gap == 1) | (gap == (RANKS - 1) * (RANKS - 1)) | (pile == WILD)
