"""How late in the deck each table can still be won.

Drawing is always allowed, so what wins with n cards drawn wins with fewer. One byte for each table
and pile rank therefore settles the whole deal, and one sweep up from the empty table fills them.
"""

cimport cython
from libc.stdlib cimport free
from libc.string cimport memset

from solver._graph cimport MOST_PLACES, Plays, first_play, place_of, table_after
from solver._memory cimport resized, within
from solver._problem cimport DRAW, MOST_DECK, RANKS, ROW, WILD, fits, rank_of, slot
from solver._simd cimport Bytes, bytes_load, bytes_max, bytes_store


@cython.final
cdef class Deadlines:
    def __cinit__(self, Problem problem not None, int spare_cards=0):
        """Only wins that leave `spare_cards` in the deck count."""
        if not 0 <= spare_cards <= problem.cards.deck_size:
            raise ValueError(f"the deck has no {spare_cards} cards to spare")
        self.problem = problem
        self.limits = <uint8_t *>resized(NULL, ROW * problem.cards.plays.tables)
        with nogil:
            sweep(&problem.cards, problem.cards.deck_size - spare_cards, self.limits)

    def __dealloc__(self):
        free(self.limits)

    @property
    def winnable(self):
        cdef const Cards *cards = &self.problem.cards
        return self.limits[slot(cards, cards.start, cards.pile)] > 0

    def winning_moves(self):
        """The moves that keep a win: cards first, then the draw."""
        cdef const Cards *cards = &self.problem.cards
        cdef const Plays *plays = &cards.plays
        cdef size_t play, rank, start = cards.start
        moves = []
        for play in range(first_play(plays, start), first_play(plays, start + 1)):
            rank = rank_of(cards, play)
            if fits(rank, cards.pile) and self.limits[slot(cards, table_after(plays, play), rank)]:
                moves.append(place_of(plays, play))
        moves.sort()
        if start and cards.deck_size and self.limits[slot(cards, start, cards.deck[0])] > 1:
            moves.append(DRAW)
        return moves


cdef void sweep(const Cards *cards, int most_draws, uint8_t *limits) noexcept nogil:
    # By a card's rank and the limit after playing it: the limit before, for every pile.
    cdef uint8_t before[RANKS][MOST_DECK + 2][ROW]
    cdef int rank, limit, by_drawing
    for rank in range(RANKS):
        by_drawing = 0
        for limit in range(most_draws + 2):
            if limit > 1 and fits(rank, cards.deck[limit - 2]):
                by_drawing = limit - 1
            memset(before[rank][limit], by_drawing, ROW)
            before[rank][limit][(rank + 1) % RANKS] = limit
            before[rank][limit][(rank + RANKS - 1) % RANKS] = limit
            before[rank][limit][WILD] = limit

    # Both arrays as seen from each place, which keeps ranks out of the innermost loop.
    cdef const uint8_t *limits_after[MOST_PLACES]
    cdef const uint8_t *limits_before[MOST_PLACES]
    cdef size_t place
    for place in range(<size_t>MOST_PLACES):
        limits_after[place] = limits + cards.ranks[place]
        limits_before[place] = before[cards.ranks[place]][0]

    cdef Plays plays = cards.plays
    cdef size_t table, end, after, play = 0
    cdef Bytes best, lost = bytes_load(before[0][0])
    memset(limits, most_draws + 1, ROW)
    for table in range(1, plays.tables):
        best = lost
        end = first_play(&plays, table + 1)
        while play != end:
            place = place_of(&plays, play)
            after = limits_after[place][ROW * within(table_after(&plays, play), table)]
            after = ROW * within(after, most_draws + 2)
            best = bytes_max(best, bytes_load(limits_before[place] + after))
            play += 1
        bytes_store(limits + ROW * table, best)
