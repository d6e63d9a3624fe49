"""The chance of winning with no plan, by pouring probability down the graph."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.stdlib cimport free

from solver._graph cimport MOST_PLACES, Plays, first_play, table_after
from solver._memory cimport resized, within, zeroed
from solver._problem cimport Cards, Problem, fits, rank_of


def odds(Problem problem not None):
    cdef _Flow flow = _Flow(problem)
    cdef double chance
    with nogil:
        chance = flow.pour()
    return chance


cdef struct Arrival:
    double chance
    uint32_t next  # Another arrival at the same table, or 0.
    uint8_t pile
    uint8_t drawn


@cython.final
cdef class _Flow:
    cdef Problem problem
    cdef uint32_t *first_arrival  # By table.
    cdef Arrival *arrivals
    cdef size_t count, room

    def __cinit__(self, Problem problem not None):
        self.problem = problem
        self.first_arrival = <uint32_t *>zeroed(problem.cards.plays.tables * sizeof(uint32_t))
        self.count = 1

    def __dealloc__(self):
        free(self.first_arrival)
        free(self.arrivals)

    cdef double pour(self) except -1 nogil:
        cdef const Cards *cards = &self.problem.cards
        cdef size_t table, index
        cdef Arrival arrival
        cdef double won = 0
        self.arrive(cards.start, cards.pile, 0, 1)
        for table in reversed(range(cards.plays.tables)):
            index = self.first_arrival[table]
            while index:
                arrival = self.arrivals[within(index, self.count)]
                index = arrival.next
                if table:
                    self.leave(table, arrival)
                else:
                    won += arrival.chance
        return min(won, 1.0)

    cdef int leave(self, size_t table, Arrival arrival) except -1 nogil:
        cdef const Cards *cards = &self.problem.cards
        cdef const Plays *plays = &cards.plays
        cdef size_t fitting[MOST_PLACES]
        cdef size_t index, play, count = 0
        while True:
            for play in range(first_play(plays, table), first_play(plays, table + 1)):
                fitting[within(count, MOST_PLACES)] = play
                count += fits(rank_of(cards, play), arrival.pile)
            if count or arrival.drawn == cards.deck_size:
                break
            arrival.pile = cards.deck[within(arrival.drawn, cards.deck_size)]
            arrival.drawn += 1
        for index in range(count):
            play = fitting[index]
            self.arrive(
                table_after(plays, play),
                rank_of(cards, play),
                arrival.drawn,
                arrival.chance / count,
            )
        return 0

    cdef int arrive(self, size_t table, int pile, int drawn, double chance) except -1 nogil:
        cdef uint32_t *first = &self.first_arrival[within(table, self.problem.cards.plays.tables)]
        cdef size_t index = first[0]
        cdef Arrival *earlier
        while index:
            earlier = &self.arrivals[within(index, self.count)]
            if earlier.pile == pile and earlier.drawn == drawn:
                earlier.chance += chance
                return 0
            index = earlier.next
        if self.count >= self.room:
            self.arrivals = <Arrival *>resized(self.arrivals, 2 * self.count * sizeof(Arrival))
            self.room = 2 * self.count
        self.arrivals[within(self.count, self.room)] = Arrival(chance, first[0], pile, drawn)
        first[0] = self.count
        self.count += 1
        return 0
