"""The longest chain that is on the table now."""

from libc.stdint cimport uint8_t
from libc.stdlib cimport free

from solver._graph cimport Plays, first_play, place_of, table_after
from solver._memory cimport zeroed
from solver._problem cimport ROW, Cards, Problem, fits, rank_of, slot


def start_of_longest_chain(Problem problem not None):
    """The place to play for the most cards without a draw, or None if no card fits."""
    cdef const Cards *cards = &problem.cards
    cdef uint8_t *known = <uint8_t *>zeroed(ROW * cards.plays.tables)
    cdef int place = -1
    with nogil:
        longest(cards, cards.start, cards.pile, known, &place)
    free(known)
    return None if place < 0 else place


cdef int longest(
    const Cards *cards, size_t table, int pile, uint8_t *known, int *first
) noexcept nogil:
    """Its length. `known` holds one more than each length found; `first` may be NULL."""
    cdef const Plays *plays = &cards.plays
    cdef uint8_t *found = &known[slot(cards, table, pile)]
    cdef size_t play
    cdef int rank, length
    if not found[0]:
        found[0] = 1
        for play in range(first_play(plays, table), first_play(plays, table + 1)):
            rank = rank_of(cards, play)
            if fits(rank, pile):
                length = 1 + longest(cards, table_after(plays, play), rank, known, NULL)
                if length >= found[0]:
                    found[0] = length + 1
                    if first:
                        first[0] = place_of(plays, play)
    return found[0] - 1
