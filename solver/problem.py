"""Checks a position and turns it into what the compiled code works on."""

from collections import Counter

from engine import PACK, Card, Layout, MalformedError, Position
from solver._problem import Problem
from solver.graph import graph_of

_RANKS = {card: card.rank for card in PACK}


def problem_of(position: Position) -> Problem:
    """Raises `MalformedError` for a position that cannot exist or is too large to solve."""
    _check_types(position)
    graph = graph_of(position.layout, position.table)
    pile = None if position.pile is None else _ranks([position.pile])[0]
    problem = Problem(graph, _ranks(position.cards), pile, _ranks(position.deck))
    _check_counts(position)
    return problem


def _check_types(position: Position) -> None:
    if not isinstance(position, Position):
        raise MalformedError(f"the solver takes a Position, not a {type(position).__name__}")
    if not isinstance(position.layout, Layout):
        raise MalformedError(f"{position.layout!r} is not a layout")
    if not isinstance(position.table, int) or position.table < 0:
        raise MalformedError(f"the table is a set of places as bits, not {position.table!r}")
    for field in ("cards", "deck", "finished_chains"):
        if not isinstance(getattr(position, field), tuple):
            raise MalformedError(f"a position's {field} must be a tuple")
    for length in (position.chain, *position.finished_chains):
        if not isinstance(length, int) or length < 0:
            raise MalformedError(f"{length!r} is not the length of a chain")


def _ranks(cards: tuple[Card, ...] | list[Card]) -> bytes:
    ranks = bytearray()
    for card in cards:
        try:
            ranks.append(_RANKS[card])
        except (KeyError, TypeError):
            raise MalformedError(f"{card!r} is not a card") from None
    return bytes(ranks)


def _check_counts(position: Position) -> None:
    table = position.table
    cleared = position.layout.size - table.bit_count()
    if sum(position.chains) > cleared:
        raise MalformedError(f"the chains hold more than the {cleared} cards that are cleared")
    laid = position.cards[: len(position.layout.places)]
    cards = [card for place, card in enumerate(laid) if table >> place & 1] + [*position.deck]
    if len(set(cards)) < len(cards):
        raise MalformedError(f"{Counter(cards).most_common(1)[0][0]} is in the position twice")
