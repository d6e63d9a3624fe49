"""The chance of winning from every table, for a player who cannot see the deck.

Late in a game it is exact, from one sweep of the tables for each set of cards that could be left.
Before that it is rough: it supposes that each unseen card is picked afresh from all of them, which
needs only a sweep for each draw. The sums are in integers, which every platform rounds alike.
"""

cimport cython
from libc.stdint cimport uint64_t
from libc.stdlib cimport free
from libc.string cimport memset

from solver._graph cimport Plays, first_play, place_of, table_after
from solver._memory cimport zeroed
from solver._problem cimport MOST_DECK, RANKS, ROW, Cards, fits
from solver._simd cimport Words, words_load, words_max, words_plus, words_store

from math import prod

cdef enum:
    HALF = ROW // 2
    LOWEST = -0x8000
    MOST_EXACT_ROWS = 100_000  # Decks times tables. A row takes 32 bytes.
    SWEEP_ROWS = 20  # What starting a sweep costs, in rows.


@cython.final
cdef class Prospects:
    def __cinit__(self, Problem problem not None, int known, bytes absent not None):
        """The player has seen the next `known` cards of the deck, and cannot tell the rest from
        cards of the `absent` ranks, which run from 1 to 13.
        """
        cdef int drawn, size = problem.cards.deck_size
        if not 0 <= known <= size:
            raise ValueError(f"the deck has no {known} cards to know")
        if size + len(absent) > MOST_DECK or not all([1 <= rank <= RANKS for rank in absent]):
            raise ValueError("those cards cannot be absent from this deck")
        ranks = [problem.cards.deck[drawn] for drawn in range(size)] + [rank - 1 for rank in absent]
        unseen = sorted(ranks[known:])
        for drawn, rank in enumerate(ranks[:known] + unseen):
            self.deck[drawn] = rank
        self.problem = problem
        self.tables = problem.cards.plays.tables
        self.known = known
        self.unseen = len(unseen)
        possible = prod([unseen.count(rank) + 1 for rank in set(unseen)])
        self.exact = possible * (self.tables + SWEEP_ROWS) <= MOST_EXACT_ROWS

        cdef size_t decks = possible if self.exact else 1
        self.chances = <int16_t *>zeroed((size + 1) * self.tables * sizeof(int16_t))
        cdef int16_t *rows = <int16_t *>zeroed(decks * ROW * self.tables * sizeof(int16_t))
        cdef int16_t *by_pile = rows
        with nogil:
            if self.exact:
                by_pile = self.count_exactly(rows, decks)
            for drawn in reversed(range(known if self.exact else size + 1)):
                self.draw_afresh(drawn, by_pile)
                sweep(&problem.cards, chances_after(self, drawn), by_pile)
        free(rows)

    def __dealloc__(self):
        free(self.chances)

    cdef void draw_afresh(self, int drawn, const int16_t *by_pile) noexcept nogil:
        """Fills the chances after `drawn` cards, from each table's row for one draw later."""
        cdef int16_t copies[ROW]  # Of each rank, among the cards that the next draw could be.
        cdef int index, total, first = min(drawn, self.known)
        cdef int last = drawn + 1 if drawn < self.known else self.known + self.unseen
        memset(copies, 0, sizeof(copies))
        for index in range(first, last):
            copies[self.deck[index]] += 1
        cdef int16_t *chances = chances_after(self, drawn)
        cdef uint64_t share = one_in(last - first)
        cdef size_t table, pile
        for table in range(self.tables):
            total = 0
            for pile in range(<size_t>ROW):
                total += copies[pile] * by_pile[ROW * table + pile]
            chances[table] = part(total, share)

    cdef int16_t *count_exactly(self, int16_t *by_deck, size_t decks) noexcept nogil:
        """Fills the chances after the known cards, and returns the rows that go with them.

        A deck's number has a digit for each rank, which counts its copies, so that a draw always
        leads to a lower number.
        """
        cdef int16_t *chances = chances_after(self, self.known)
        cdef int absent = self.known + self.unseen - self.problem.cards.deck_size
        cdef int most[RANKS]
        cdef int copies[RANKS]  # This and the next are by the ranks that a deck holds.
        cdef const int16_t *after[RANKS]
        cdef int index, rank, held, cards, total
        cdef size_t deck, digit, table, rows = ROW * self.tables
        cdef uint64_t share
        memset(most, 0, sizeof(most))
        for index in range(self.known, self.known + self.unseen):
            most[self.deck[index]] += 1
        for deck in range(decks):
            digit, held, cards = 1, 0, 0
            for rank in range(RANKS):
                copies[held] = deck // digit % (most[rank] + 1)
                if copies[held]:
                    after[held] = by_deck + rows * within(deck - digit, deck) + rank
                    cards += copies[held]
                    held += 1
                digit *= most[rank] + 1
            # With fewer, more would have been drawn than there are. Such rows stay at nothing.
            if cards < absent:
                continue
            share = one_in(cards)
            for table in range(self.tables):
                total = 0
                for index in range(held):
                    total += copies[index] * after[index][ROW * table]
                chances[table] = part(total, share)
            sweep(&self.problem.cards, chances, by_deck + rows * deck)
        return by_deck + rows * (decks - 1)


cdef inline uint64_t one_in(int cards) noexcept nogil:
    return (<uint64_t>1 << 32) // max(1, cards)


cdef inline int16_t part(int total, uint64_t share) noexcept nogil:
    """Rounded up, so that only a lost table comes to nothing."""
    return (total * share + <uint64_t>0xFFFFFFFFU) >> 32


cdef void sweep(const Cards *cards, int16_t *chances, int16_t *by_pile) noexcept nogil:
    """From each table's chance if a draw comes next, its best chance on each pile."""
    cdef int16_t tolls[RANKS][ROW]  # By a card's rank and the pile.
    cdef int16_t nothing[HALF]
    cdef size_t table, play, rank, pile
    memset(nothing, 0, sizeof(nothing))
    for rank in range(<size_t>RANKS):
        for pile in range(<size_t>ROW):
            tolls[rank][pile] = 0 if fits(rank, pile) else LOWEST

    cdef Plays plays = cards.plays
    cdef int16_t chance
    cdef Words low, high
    chances[0] = CERTAIN
    for table in range(plays.tables):
        low = high = words_plus(words_load(nothing), chances[table])
        for play in range(first_play(&plays, table), first_play(&plays, table + 1)):
            rank = cards.ranks[place_of(&plays, play)]
            chance = by_pile[ROW * within(table_after(&plays, play), table) + rank]
            low = words_max(low, words_plus(words_load(&tolls[rank][0]), chance))
            high = words_max(high, words_plus(words_load(&tolls[rank][<int>HALF]), chance))
        words_store(by_pile + ROW * table, low)
        words_store(by_pile + ROW * table + <int>HALF, high)
