from libc.stdint cimport int16_t, uint8_t

from solver._memory cimport within
from solver._problem cimport MOST_DECK, Problem

cdef enum:
    CERTAIN = 0x7FFF


cdef class Prospects:
    cdef Problem problem
    cdef size_t tables
    cdef int known, unseen
    cdef readonly bint exact  # If so, only the chances before the first draw are of use.
    # The ranks of the known cards as they will come, then those of the unseen from low to high.
    cdef uint8_t deck[MOST_DECK]
    # By cards drawn and table: the chance of winning if a draw comes next, out of CERTAIN.
    cdef int16_t *chances

    cdef void draw_afresh(self, int drawn, const int16_t *by_pile) noexcept nogil
    cdef int16_t *count_exactly(self, int16_t *by_deck, size_t decks) noexcept nogil


cdef inline int16_t *chances_after(Prospects prospects, size_t drawn) noexcept nogil:
    """By table."""
    drawn = within(drawn, prospects.problem.cards.deck_size + 1)
    return prospects.chances + drawn * prospects.tables
