"""A layout is data: where the cards lie, and which of them cover which."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from engine.errors import MalformedError
from engine.lanes import assign_lanes

SUMMITS = 3
MOST_CARDS = 51  # One card of the pack starts the pile.


@dataclass(frozen=True)
class Layout:
    """The shape of a table.

    `places` holds each card's (x, y), in card widths from the left and rows from the top. A card is
    covered by those of the next row that overlap it. `ice` lists the frozen places, and `locks`
    pairs each (key, locked) place.

    Both obstacles reduce to covering. A key covers its lock, and each sheet of ice is one more
    place, numbered after the cards, that lies on the frozen card and holds the same card.
    """

    places: tuple[tuple[float, int], ...]
    summits: tuple[int, ...]
    ice: tuple[int, ...] = ()
    locks: tuple[tuple[int, int], ...] = ()

    def __post_init__(self) -> None:
        # Lists will do, but the solver's caches need to hash a layout.
        for name in ("places", "locks"):
            object.__setattr__(self, name, tuple(map(tuple, getattr(self, name))))
        for name in ("summits", "ice"):
            object.__setattr__(self, name, tuple(getattr(self, name)))
        if not 0 < len(self.places) <= MOST_CARDS:
            raise MalformedError(f"a layout has 1 to {MOST_CARDS} cards, not {len(self.places)}")
        for place in (*self.summits, *self.ice, *(end for lock in self.locks for end in lock)):
            if not 0 <= place < len(self.places):
                raise MalformedError(f"the layout has no place {place}")
        if len(self.summits) != SUMMITS or len(set(self.summits)) != SUMMITS:
            raise MalformedError(f"a layout has {SUMMITS} different summits")
        if len(set(self.ice)) != len(self.ice):
            raise MalformedError("a card can be frozen only once")
        for (x, y), (other_x, other_y) in combinations(self.places, 2):
            if y == other_y and abs(x - other_x) < 1:
                raise MalformedError(f"two cards of row {y} overlap at x = {x:g}")
        if any(blockers >> place & 1 for place, blockers in enumerate(self._blockers)):
            raise MalformedError("a key lies behind its own lock, so the lock can never open")

    @property
    def size(self) -> int:
        """Says how many matches clear the table: the cards and the ice."""
        return len(self.places) + len(self.ice)

    def card_place(self, place: int) -> int:
        """Returns the place of the card that is seen at `place`: itself, unless it is ice."""
        return place if place < len(self.places) else self.ice[place - len(self.places)]

    def ice_on(self, place: int) -> int | None:
        """Returns the place of the ice that starts on the card at `place`, if any."""
        return len(self.places) + self.ice.index(place) if place in self.ice else None

    @cached_property
    def overlapping(self) -> tuple[tuple[int, ...], ...]:
        """Lists, for each card, the cards that lie on it."""
        return tuple(
            tuple(
                other
                for other, (other_x, other_y) in enumerate(self.places)
                if other_y == y + 1 and abs(other_x - x) < 1
            )
            for x, y in self.places
        )

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """Lists, for each place, the places that cover it, as bits."""
        covers = [sum(1 << other for other in others) for others in self.overlapping]
        for key, locked in self.locks:
            covers[locked] |= 1 << key
        for frozen in self.ice:
            covers.append(covers[frozen])
            covers[frozen] |= 1 << (len(covers) - 1)
        return tuple(covers)

    @cached_property
    def lanes(self) -> tuple[int, ...]:
        """Gives each place its lane from the left. Two places of a lane are never open together."""
        lanes = assign_lanes(self.places, self._blockers)
        return tuple(lanes[self.card_place(place)] for place in range(self.size))

    @cached_property
    def _blockers(self) -> tuple[int, ...]:
        """Lists, for each place, all that must go before it opens, as bits."""
        blockers = list(self.covers)
        for via in range(self.size):
            for place in range(self.size):
                if blockers[place] >> via & 1:
                    blockers[place] |= blockers[via]
        return tuple(blockers)


_CLASSIC_ROWS = (
    (1.5, 4.5, 7.5),
    (1, 2, 4, 5, 7, 8),
    tuple(x + 0.5 for x in range(9)),
    tuple(range(10)),
)
CLASSIC = Layout(
    places=tuple((float(x), y) for y, row in enumerate(_CLASSIC_ROWS) for x in row),
    summits=(0, 1, 2),
)
