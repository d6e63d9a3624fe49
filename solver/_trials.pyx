"""Tries each move on shuffles of the deck, playing on by the prospects without looking ahead.

Rough prospects forget that a card once drawn cannot come again. Games on real shuffles do not.
"""

cimport cython
from libc.stdint cimport int16_t, uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport free
from libc.string cimport memcpy

from solver._graph cimport MOST_PLACES, Plays, first_play, place_of, table_after
from solver._memory cimport within, zeroed
from solver._prospects cimport CERTAIN, Prospects, chances_after
from solver._problem cimport DRAW, MOST_DECK, RANKS, WILD, Cards, fits, rank_of

cdef enum:
    STOPS_TRIED = 3  # For each move.
    MOST_STOPS = STOPS_TRIED * MOST_PLACES + 1


def try_moves(Prospects prospects not None, int games):
    """The most promising chains that start with each legal move, tried in `games` games.

    Each is its first move, the share of games won, its prospect and its length. Exact prospects
    need no games, and stand for both.
    """
    if games < 1:
        raise ValueError("a trial needs a game")
    cdef _Trials trials = _Trials(prospects)
    with nogil:
        trials.list_stops()
        if not prospects.exact:
            trials.play(games)
    tried = []
    for stop in trials.stops[: trials.count]:
        prospect = <double>stop.prospect / CERTAIN
        won = prospect if prospects.exact else <double>stop.wins / games
        tried.append((stop.move, won, prospect, stop.length))
    return tried


cdef struct Stop:  # Where a chain ends, and the player draws.
    uint32_t table
    int move, length, prospect, wins


cdef struct Mark:
    uint32_t search  # The last to reach the table,
    uint16_t piles  # and the piles that it came with, as bits.
    uint16_t playable  # The piles that some card fits, as bits.


@cython.final
cdef class _Trials:
    cdef Prospects prospects
    cdef const Cards *cards
    cdef Mark *marks  # By table.
    cdef Stop stops[MOST_STOPS]
    cdef int count
    # The search in hand: its number, the prospects by table, and its best stops, the best first.
    cdef uint32_t search
    cdef const int16_t *chances
    cdef Stop best[STOPS_TRIED]
    cdef int found, wanted

    def __cinit__(self, Prospects prospects not None):
        self.prospects = prospects
        self.cards = &prospects.problem.cards
        self.marks = <Mark *>zeroed(prospects.tables * sizeof(Mark))

    def __dealloc__(self):
        free(self.marks)

    cdef void list_stops(self) noexcept nogil:
        cdef const Cards *cards = self.cards
        cdef const Plays *plays = &cards.plays
        cdef size_t play
        cdef int index
        for play in range(first_play(plays, cards.start), first_play(plays, cards.start + 1)):
            if fits(rank_of(cards, play), cards.pile):
                self.find_stops(table_after(plays, play), rank_of(cards, play), 0, STOPS_TRIED)
                for index in range(self.found):
                    self.add(self.best[index].table, place_of(plays, play))
                    self.stops[self.count - 1].length = self.best[index].length + 1
        if cards.start and cards.deck_size:
            self.add(cards.start, DRAW)

    cdef void add(self, size_t table, int move) noexcept nogil:
        cdef int prospect = chances_after(self.prospects, 0)[table]
        self.stops[within(self.count, MOST_STOPS)] = Stop(table, move, 0, prospect, 0)
        self.count += 1

    cdef void play(self, int games) noexcept nogil:
        """Every stop meets the same decks, so that luck favours none."""
        cdef int known = self.prospects.known, unseen = self.prospects.unseen
        cdef uint8_t deck[MOST_DECK]
        cdef uint8_t *hidden = deck + known
        cdef int twins[MOST_STOPS]  # The first stop at the same table.
        cdef int index, other, _game
        cdef uint64_t random = 0
        for index in range(self.count):
            twins[index] = 0
            while self.stops[twins[index]].table != self.stops[index].table:
                twins[index] += 1
        memcpy(deck, self.prospects.deck, sizeof(deck))
        for _game in range(games):
            for index in range(1, unseen):
                other = below(index + 1, &random)
                hidden[index], hidden[other] = hidden[other], hidden[index]
            for index in range(self.count):
                if twins[index] == index:
                    self.stops[index].wins += self.wins(self.stops[index].table, deck)
        for index in range(self.count):
            self.stops[index].wins = self.stops[twins[index]].wins

    cdef bint wins(self, size_t table, const uint8_t *deck) noexcept nogil:
        cdef int drawn
        for drawn in range(self.cards.deck_size):
            if self.playable(table) >> deck[drawn] & 1:
                self.find_stops(table, deck[drawn], drawn + 1, 1)
                table = self.best[0].table
                if not table or not self.best[0].prospect:
                    break
        return not table

    cdef inline uint16_t playable(self, size_t table) noexcept nogil:
        cdef Mark *mark = &self.marks[within(table, self.prospects.tables)]
        cdef const Plays *plays = &self.cards.plays
        cdef size_t play, rank
        if not mark.playable:
            mark.playable = 1 << WILD
            for play in range(first_play(plays, table), first_play(plays, table + 1)):
                rank = rank_of(self.cards, play)
                mark.playable |= 1 << (rank + 1) % RANKS | 1 << (rank + RANKS - 1) % RANKS
        return mark.playable

    cdef inline void find_stops(self, size_t table, int pile, int drawn, int wanted) noexcept nogil:
        self.search += 1
        self.chances = chances_after(self.prospects, drawn)
        self.found = 0
        self.wanted = wanted
        self.follow(table, pile, 0)

    cdef void follow(self, size_t table, int pile, int length) noexcept nogil:
        cdef Mark *mark = &self.marks[within(table, self.prospects.tables)]
        if mark.search != self.search:
            mark.search = self.search
            mark.piles = 0
            self.consider(Stop(table, 0, length, self.chances[table], 0))
        if not (self.playable(table) & ~mark.piles) >> pile & 1:
            return
        mark.piles |= 1 << pile
        cdef const Plays *plays = &self.cards.plays
        cdef size_t play
        for play in range(first_play(plays, table), first_play(plays, table + 1)):
            if fits(rank_of(self.cards, play), pile):
                self.follow(table_after(plays, play), rank_of(self.cards, play), length + 1)

    cdef inline void consider(self, Stop stop) noexcept nogil:
        cdef int index = self.found
        self.found = min(self.found + 1, self.wanted)
        while index and beats(&stop, &self.best[index - 1]):
            if index < self.wanted:
                self.best[index] = self.best[index - 1]
            index -= 1
        if index < self.wanted:
            self.best[index] = stop


cdef inline bint beats(const Stop *a, const Stop *b) noexcept nogil:
    return a.prospect > b.prospect or (a.prospect == b.prospect and a.length > b.length)


cdef inline int below(uint64_t limit, uint64_t *state) noexcept nogil:
    """A random number from the high bits of Knuth's linear congruential generator."""
    state[0] = state[0] * 6364136223846793005ULL + 1442695040888963407ULL
    return (state[0] >> 32) * limit >> 32
