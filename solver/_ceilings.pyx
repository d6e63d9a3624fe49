"""For each table and pile, a score that the rest of the game cannot beat.

A chain scores the same counted backwards, each card worth the number still to come with it. That
is at most the longest run from the card, whatever went before. Together with a deck that always
turns up the right card, this leaves no history to remember, so one sweep finds every ceiling.
"""

cimport cython
from libc.stdlib cimport free
from libc.string cimport memset

from solver._graph cimport MOST_PLACES, Plays, first_play, place_of, table_after
from solver._memory cimport resized
from solver._problem cimport RANKS, WILD, Cards, fits, slot
from solver._simd cimport (
    Bytes, Words, bytes_load, bytes_max, bytes_store, words_load, words_max, words_plus, words_store
)

from math import gcd

from engine.scoring import CHAIN_STEP, LONGEST_CHAIN_BONUS, SPARE_CARD_BONUS

cdef enum:
    HALF = ROW // 2
    LOWEST = -0x8000
    HIGHEST = 0x7FFF


@cython.final
cdef class Ceilings:
    def __cinit__(self, Deadlines deadlines not None, bint deck_scores):
        self.deadlines = deadlines
        self.unit = gcd(CHAIN_STEP, LONGEST_CHAIN_BONUS, SPARE_CARD_BONUS)
        self.chain_step = CHAIN_STEP // self.unit
        self.longest_bonus = LONGEST_CHAIN_BONUS // self.unit
        self.spare_bonus = SPARE_CARD_BONUS // self.unit if deck_scores else 0
        if MOST_PLACES * (MOST_PLACES * self.chain_step + self.spare_bonus) > HIGHEST:
            raise OverflowError("scores this finely graded do not fit the solver's 16 bits")
        self.tables = <Ceiling *>resized(
            NULL, deadlines.problem.cards.plays.tables * sizeof(Ceiling)
        )
        with nogil:
            self.sweep()

    def __dealloc__(self):
        free(self.tables)

    cdef void sweep(self) noexcept nogil:
        # By a card's rank: what each pile pays to play it, and the runs that it starts.
        cdef int16_t tolls[RANKS][ROW]
        cdef uint8_t runs[RANKS][MOST_PLACES + 1][ROW]
        cdef size_t rank, pile, run
        memset(runs, 0, sizeof(runs))
        for rank in range(<size_t>RANKS):
            for pile in range(<size_t>ROW):
                tolls[rank][pile] = -self.spare_bonus
                if pile <= WILD and fits(rank, pile):
                    tolls[rank][pile] = 0
                    for run in range(<size_t>MOST_PLACES + 1):
                        runs[rank][run][pile] = run

        cdef Cards cards = self.deadlines.problem.cards
        cdef const Plays *plays = &cards.plays
        cdef const uint8_t *limits = self.deadlines.limits
        cdef Ceiling *tables = self.tables
        cdef const Ceiling *after
        cdef size_t table, play, target
        cdef int16_t gain, step = self.chain_step
        cdef uint8_t longest
        cdef Bytes best_runs
        cdef Words low, high
        memset(tables, 0, sizeof(Ceiling))
        cdef Words lowest = words_plus(words_load(tables[0].gain), LOWEST)
        for table in range(1, plays.tables):
            # A table that no pile can win is never looked at.
            if not limits[slot(&cards, table, WILD)]:
                continue
            best_runs = bytes_load(tables[0].run)
            low = high = lowest
            longest = 0
            for play in range(first_play(plays, table), first_play(plays, table + 1)):
                rank = cards.ranks[place_of(plays, play)]
                target = table_after(plays, play)
                if not limits[slot(&cards, target, rank)]:
                    continue
                after = &tables[target]
                run = within(after.run[rank] + 1, MOST_PLACES + 1)
                gain = after.gain[rank] + step * run
                longest = max(longest, after.run[<int>ANY_CHAIN], <uint8_t>run)
                best_runs = bytes_max(best_runs, bytes_load(runs[rank][run]))
                low = words_max(low, words_plus(words_load(&tolls[rank][0]), gain))
                high = words_max(high, words_plus(words_load(&tolls[rank][<int>HALF]), gain))
            bytes_store(tables[table].run, best_runs)
            tables[table].run[<int>ANY_CHAIN] = longest
            words_store(&tables[table].gain[0], low)
            words_store(&tables[table].gain[<int>HALF], high)
