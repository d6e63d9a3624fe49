"""The best-scoring win, by always extending the route with the highest ceiling (A*).

It never pays to draw before a card that already fits, or past the first deck card that it fits.
A game is therefore just an order of the table's cards, and its draws follow from that.
"""

cimport cython
from libc.stdint cimport int16_t, uint8_t, uint32_t
from libc.stdlib cimport free
from libc.string cimport memset

from solver._ceilings cimport ANY_CHAIN, Ceiling, Ceilings, ceiling_of
from solver._graph cimport MOST_PLACES, Plays, first_play, place_of, table_after
from solver._memory cimport resized, within
from solver._problem cimport DRAW, MOST_DECK, RANKS, Cards, fits, rank_of, slot

cdef enum:
    NEVER = 255


cdef struct Route:
    uint32_t table
    # Other routes, or 0 for none.
    uint32_t parent  # This one without its last card.
    uint32_t rival  # The next that reaches the same table.
    uint32_t queued  # The next with the same ceiling.
    int16_t score  # For the cards played since the problem's position.
    uint8_t place, pile, drawn, chain, longest
    uint8_t beaten


@cython.final
cdef class Search:
    """Not to be shared between threads."""

    cdef Ceilings ceilings
    cdef const Cards *cards
    cdef Route origin
    cdef int chain_needed
    # By cards drawn and rank: the cards drawn once the deck next turns up one that it fits.
    cdef uint8_t next_fit[MOST_DECK + 1][RANKS]
    cdef Route *routes
    cdef size_t count, room
    cdef uint32_t *first_rival  # By table.
    cdef uint32_t *queue  # By ceiling.
    cdef int highest

    def __cinit__(self, Ceilings ceilings not None, int chain, int longest, int chain_needed):
        """Only wins whose longest chain reaches `chain_needed` count."""
        if not 0 <= chain <= longest <= MOST_PLACES:
            raise ValueError(f"a chain of {chain} and a longest of {longest} cannot be")
        cdef const Cards *cards = &ceilings.deadlines.problem.cards
        self.ceilings = ceilings
        self.cards = cards
        self.chain_needed = chain_needed
        self.origin.table = cards.start
        self.origin.pile = cards.pile
        self.origin.chain = chain
        self.origin.longest = longest
        self.first_rival = <uint32_t *>resized(NULL, cards.plays.tables * sizeof(uint32_t))
        cdef int drawn, rank
        memset(self.next_fit, NEVER, sizeof(self.next_fit))
        for drawn in reversed(range(cards.deck_size)):
            for rank in range(RANKS):
                self.next_fit[drawn][rank] = (
                    drawn + 1 if fits(rank, cards.deck[drawn]) else self.next_fit[drawn + 1][rank]
                )

    def __dealloc__(self):
        free(self.routes)
        free(self.first_rival)
        free(self.queue)

    def best(self, opening, bint card_first):
        """The best win after the moves of `opening`, as its points and further moves, or None.

        The points are the bonuses and what cards have scored since the problem's position.
        """
        cdef Route route = self.origin
        cdef size_t found
        for move in opening:
            route = self.after_move(route, move)
        with nogil:
            found = self.run(route, card_first)
        if not found:
            return None
        route = self.routes[found]
        points = self.ceiling(&route) * self.ceilings.unit
        moves = []
        while route.parent:
            moves += [route.place] + [DRAW] * (route.drawn - self.routes[route.parent].drawn)
            route = self.routes[route.parent]
        return points, tuple(reversed(moves))

    cdef Route after_move(self, Route route, int move) except *:
        cdef const Plays *plays = &self.cards.plays
        cdef size_t play
        if move == DRAW and route.drawn < self.cards.deck_size:
            route.pile = self.cards.deck[route.drawn]
            route.drawn += 1
            route.chain = 0
            return route
        for play in range(first_play(plays, route.table), first_play(plays, route.table + 1)):
            if <int>place_of(plays, play) == move and fits(rank_of(self.cards, play), route.pile):
                return self.after_play(route, play)
        raise ValueError(f"{move} is not a legal move")

    cdef inline Route after_play(self, Route route, size_t play) noexcept nogil:
        cdef size_t rank = rank_of(self.cards, play)
        if not fits(rank, route.pile):
            route.chain = 0
            route.drawn = self.next_fit[within(route.drawn, MOST_DECK + 1)][rank]
        route.table = table_after(&self.cards.plays, play)
        route.place = place_of(&self.cards.plays, play)
        route.pile = rank
        route.chain += 1
        route.longest = max(route.longest, route.chain)
        route.score += self.ceilings.chain_step * route.chain
        return route

    cdef size_t run(self, Route route, bint card_first) except? 0 nogil:
        """The index of the best route to the empty table, or 0."""
        if not self.viable(&route):
            return 0
        cdef const Plays *plays = &self.cards.plays
        cdef size_t index, play
        cdef Route longer
        self.count = 1
        self.highest = max(0, self.ceiling(&route))
        self.queue = <uint32_t *>resized(self.queue, (self.highest + 1) * sizeof(uint32_t))
        memset(self.queue, 0, (self.highest + 1) * sizeof(uint32_t))
        memset(self.first_rival, 0, (route.table + 1) * sizeof(uint32_t))
        self.enqueue(&route)
        while self.highest >= 0:
            index = self.queue[self.highest]
            if not index:
                self.highest -= 1
                continue
            route = self.routes[within(index, self.count)]
            self.queue[self.highest] = route.queued
            if route.beaten:
                continue
            if not route.table:
                return index
            for play in range(first_play(plays, route.table), first_play(plays, route.table + 1)):
                longer = self.after_play(route, play)
                longer.parent = index
                if card_first and not route.parent and longer.drawn != route.drawn:
                    continue
                if self.viable(&longer) and self.holds_its_own(&longer):
                    self.enqueue(&longer)
        return 0

    cdef inline bint viable(self, const Route *route) noexcept nogil:
        return (
            route.drawn < self.ceilings.deadlines.limits[slot(self.cards, route.table, route.pile)]
            and self.longest_possible(route) >= self.chain_needed
        )

    cdef inline int longest_possible(self, const Route *route) noexcept nogil:
        cdef const Ceiling *ahead = ceiling_of(self.ceilings, route.table)
        cdef int current = route.chain + ahead.run[route.pile], later = ahead.run[<int>ANY_CHAIN]
        return max(current, later, <int>route.longest)

    cdef inline int ceiling(self, const Route *route) noexcept nogil:
        """No win by this route scores more. At the empty table, it is the score."""
        cdef const Ceiling *ahead = ceiling_of(self.ceilings, route.table)
        return (
            route.score
            + ahead.gain[route.pile]
            + self.ceilings.chain_step * route.chain * ahead.run[route.pile]
            + self.ceilings.longest_bonus * self.longest_possible(route)
            + self.ceilings.spare_bonus * (self.cards.deck_size - route.drawn)
        )

    cdef inline bint holds_its_own(self, const Route *route) noexcept nogil:
        """Whether no route to the same table beats it. Those that it beats are struck off."""
        cdef int run = ceiling_of(self.ceilings, route.table).run[route.pile]
        cdef uint32_t *link = &self.first_rival[route.table]
        cdef Route *rival
        while link[0]:
            rival = &self.routes[within(link[0], self.count)]
            if rival.pile == route.pile:
                if self.beats(rival, route, run):
                    return False
                if self.beats(route, rival, run):
                    rival.beaten = True
                    link[0] = rival.rival
                    continue
            link = &rival.rival
        return True

    cdef inline bint beats(self, const Route *a, const Route *b, int run) noexcept nogil:
        """Whether `a` does as well as `b` by copying it, if the chain can grow by `run` at most."""
        if a.drawn > b.drawn:
            return False
        cdef int behind = max(0, b.chain - a.chain)
        cdef int b_longest = max(<int>b.longest, b.chain + run if behind else 0)
        if a.longest < self.chain_needed <= b_longest:
            return False
        cdef int shorter = max(0, b.longest - a.longest, min(behind, b_longest - a.longest))
        return a.score - b.score >= (
            self.ceilings.chain_step * behind * run + self.ceilings.longest_bonus * shorter
        )

    cdef inline int enqueue(self, Route *route) except -1 nogil:
        if self.count >= self.room:
            self.routes = <Route *>resized(self.routes, 2 * self.count * sizeof(Route))
            self.room = 2 * self.count
        # The ceiling of the route that it extends holds for this one too.
        cdef int ceiling = max(0, min(self.ceiling(route), self.highest))
        route.rival = self.first_rival[route.table]
        route.queued = self.queue[ceiling]
        self.routes[within(self.count, self.room)] = route[0]
        self.first_rival[route.table] = self.queue[ceiling] = self.count
        self.count += 1
        return 0
