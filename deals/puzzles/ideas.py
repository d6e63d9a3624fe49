"""Works out from a puzzle's solution which tip it teaches, and the cards that show it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from deals.puzzles.difficulty import hardest
from deals.puzzles.lines import Turn, first_chain
from engine import DRAW, Card, Move, Position

_KING_AND_ACE = {1, 13}


class Theme(StrEnum):
    """The values are stored, and the list of puzzles holds their order, so neither ever changes."""

    TURN = "turn"
    WRAP = "wrap"
    UNCOVER = "uncover"
    SAVE = "save"
    DRAW = "draw"


class Idea(NamedTuple):
    """`cards` depend on the theme.

    For TURN and WRAP they are the chain, from the pile. For UNCOVER they are those that the right
    card uncovers. For SAVE and DRAW they are the cards before and after `rival` in the solution.
    """

    theme: Theme
    rival: Card | None  # This card fits too, and loses.
    cards: tuple[Card, ...]


def idea_of(turns: Sequence[Turn]) -> Idea | None:
    """Explains the hardest choice, if a tip does."""
    return idea_at(turns, turns.index(hardest(turns)))


def idea_at(turns: Sequence[Turn], choice: int) -> Idea | None:
    position, right, _ = turn = turns[choice]
    line = [move for later in turns[choice:] for move in later.moves]
    rivals = [move for move in turn.wrong_moves if move != DRAW]
    if right == DRAW:
        # Playing a card and then drawing can lose only because that card is a link later.
        return Idea(Theme.DRAW, position.cards[rivals[0]], _link(position, line, rivals[0]))
    return next(_ideas(position, line, rivals), None)


def _ideas(position: Position, line: list[Move], rivals: list[Move]) -> Iterator[Idea]:
    """Yields what sets the card that begins `line` above its rivals, the most telling first."""
    chain, cards, right = first_chain(line), position.cards, line[0]
    piles = _piles(position, chain)
    # A twin starts the very same chain, so it can differ only in what lies under it.
    twins = [rival for rival in rivals if cards[rival].rank == cards[right].rank]
    if not twins:
        for rival in rivals:
            if rival in chain and not any(right in each for each in _chains(position, rival)):
                upto = piles[: chain.index(rival) + 2]
                if _turns_round(upto):
                    yield Idea(Theme.TURN, cards[rival], upto)
        longest = all(
            len(each) < len(chain) for rival in rivals for each in _chains(position, rival)
        )
        if longest and any({a.rank, b.rank} == _KING_AND_ACE for a, b in pairwise(piles)):
            yield Idea(Theme.WRAP, None, piles)
        for rival in rivals:
            if rival not in chain and _would_be_wasted(position, line, rival):
                yield Idea(Theme.SAVE, cards[rival], _link(position, line, rival))
    opened = _uncovered(position, right)
    more = rivals and all(len(_uncovered(position, rival)) < len(opened) for rival in rivals)
    if more and (twins or set(opened) & set(chain)):
        yield Idea(Theme.UNCOVER, cards[(twins or rivals)[0]], tuple(cards[at] for at in opened))


def _piles(position: Position, moves: Sequence[Move]) -> tuple[Card, ...]:
    """Lists the top of the pile before the moves and after each."""
    deck = iter(position.deck)
    assert position.pile is not None
    return position.pile, *(next(deck) if at == DRAW else position.cards[at] for at in moves)


def _link(position: Position, line: list[Move], place: int) -> tuple[Card, Card]:
    piles, at = _piles(position, line), line.index(place)
    return piles[at], piles[at + 2]


def _would_be_wasted(position: Position, line: list[Move], place: int) -> bool:
    """Says whether the table's last card of a rank leads later to one that it cannot reach now."""
    ranks = [position.cards[move].rank for move in line if move != DRAW]
    onward = first_chain(line[line.index(place) + 1 :])
    is_last = ranks.count(position.cards[place].rank) == 1
    return is_last and bool(onward) and not position.after(place).is_open(onward[0])


def _chains(position: Position, place: int) -> list[list[Move]]:
    """Lists every chain that starts with this card, played until nothing fits."""
    after = position.after(place)
    onward = [chain for each in after.fitting_places() for chain in _chains(after, each)]
    return [[place, *chain] for chain in onward or [[]]]


def _turns_round(piles: Sequence[Card]) -> bool:
    return any(one.rank == other.rank for one, other in zip(piles, piles[2:], strict=False))


def _uncovered(position: Position, place: int) -> list[int]:
    return sorted({*position.after(place).open_places()} - {*position.open_places()})
