"""Sorts a layout's cards into lanes, so that each button keeps its slot for a whole game.

Two cards can be open together unless one has to go before the other. Taken from left to right, each
card gets the first lane beyond all those that can be open with it. So open cards never share a
lane, their lanes are in the table's order, and no fewer lanes could keep that order.
"""

from collections.abc import Sequence


def assign_lanes(places: Sequence[tuple[float, int]], blockers: Sequence[int]) -> list[int]:
    """Returns each card's lane, given the bits of all that must go before it."""

    def open_together(card: int, other: int) -> bool:
        return not (blockers[card] >> other & 1 or blockers[other] >> card & 1)

    lanes: dict[int, int] = {}
    for card in sorted(range(len(places)), key=places.__getitem__):
        taken = (lane for other, lane in lanes.items() if open_together(card, other))
        lanes[card] = max(taken, default=-1) + 1
    return [lanes[card] for card in range(len(places))]
