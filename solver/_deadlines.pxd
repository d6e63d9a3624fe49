from libc.stdint cimport uint8_t

from solver._problem cimport Cards, Problem


cdef class Deadlines:
    cdef Problem problem
    # By table and pile: it can be won while fewer than this many cards have been drawn.
    cdef uint8_t *limits
