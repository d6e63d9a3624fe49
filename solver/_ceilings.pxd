from libc.stdint cimport int16_t, uint8_t

from solver._deadlines cimport Deadlines
from solver._memory cimport within
from solver._problem cimport ROW

cdef enum:
    ANY_CHAIN = ROW - 1  # In `run`, the longest chain at this table or any later one.


cdef struct Ceiling:
    # Both are by pile.
    uint8_t run[ROW]  # The most cards that can be played without a draw.
    int16_t gain[ROW]  # The most that new chains can score, less the bonus that draws give up.


cdef class Ceilings:
    cdef Deadlines deadlines
    # What a card of a chain, a card of the longest chain and a spare card score, in `unit`s.
    cdef int chain_step, longest_bonus, spare_bonus, unit
    cdef Ceiling *tables

    cdef void sweep(self) noexcept nogil


cdef inline const Ceiling *ceiling_of(Ceilings ceilings, size_t table) noexcept nogil:
    return &ceilings.tables[within(table, ceilings.deadlines.problem.cards.plays.tables)]
