"""Says how the guide's move differs from a player's, in facts that the player can check.

The deck is only counted, so its order has no say. It is given with any cards that the deal leaves
out, which makes it the "unseen" cards: all that are neither on the table nor in the pile.
"""

from dataclasses import dataclass
from enum import Enum

from engine import DRAW, Card, Move, Position
from solver._chains import start_of_longest_chain
from solver.guiding import Option
from solver.problem import problem_of

SCARCE = 2


class Why(Enum):
    # The move played is the guide's, or as good.
    AGREED = "agreed"
    # The player drew, where the guide would first play a chain of `count` cards (perhaps one).
    WASTED_DRAW = "wasted_draw"
    # The guide's card starts a run of `count` cards, more than any that the card played starts.
    LONGER_CHAIN = "longer_chain"
    # The guide's card uncovers a summit, of `rank`, and the card played does not.
    FREES_SUMMIT = "frees_summit"
    # The guide's card uncovers `count` cards (perhaps one), and the card played fewer.
    UNCOVERS_MORE = "uncovers_more"
    # The guide's card, of `rank`, is hard to clear later: only `count` unseen cards (0 to 2)
    # fit it, and more fit the card played.
    SCARCE_NEIGHBOURS = "scarce_neighbours"
    # After the guide's card, `count` unseen cards would give a play, and after the card played
    # fewer. Neither has a card to follow it. If the guide draws, `count` is for the table as it is.
    MORE_DRAWS_FIT = "more_draws_fit"
    # The card played was the table's last of `rank`, and the guide keeps it: `count` cards of the
    # table (perhaps one) could follow it in a later chain.
    SAVES_LINK = "saves_link"
    # `count` cards (perhaps one) are buried behind the guide's card, and fewer behind that played.
    DIGS_DEEPER = "digs_deeper"
    # None of these holds: the guide's move just wins more often.
    BETTER_ODDS = "better_odds"


@dataclass(frozen=True)
class Reason:
    kind: Why
    count: int = 0
    rank: int = 0  # From 1, the ace, to 13.


def reason_for(position: Position, better: Option, played: Move) -> Reason:
    """Returns the plainest fact in favour of `better`, which is not the move played."""
    if played == DRAW:
        return Reason(Why.WASTED_DRAW, better.chain)
    if better.move == DRAW:
        found = _link(position, played) or _more_draws(position, position.after(played))
    else:
        found = _card_against_card(position, better, played)
    return found or Reason(Why.BETTER_ODDS)


def _card_against_card(position: Position, better: Option, played: Move) -> Reason | None:
    ours, theirs = position.after(better.move), position.after(played)
    their_chain = 1 + _longest_chain(theirs)
    if better.chain > their_chain:
        return Reason(Why.LONGER_CHAIN, better.chain)

    opened, their_opened = _uncovered(position, ours), _uncovered(position, theirs)
    summits = set(position.layout.summits)
    if opened & summits and not their_opened & summits:
        return Reason(Why.FREES_SUMMIT, rank=position.cards[min(opened & summits)].rank)
    if len(opened) > len(their_opened):
        return Reason(Why.UNCOVERS_MORE, len(opened))

    card, their_card = position.cards[better.move], position.cards[played]
    clearers = _draws_that_fit(position, [card])
    if clearers <= SCARCE and clearers < _draws_that_fit(position, [their_card]):
        return Reason(Why.SCARCE_NEIGHBOURS, clearers, card.rank)
    if their_chain == 1 and not ours.fitting_places() and (found := _more_draws(ours, theirs)):
        return found
    buried = _buried_behind(position, better.move)
    if buried > _buried_behind(position, played):
        return Reason(Why.DIGS_DEEPER, buried)
    # A longer chain of the guide's might go on to use the very card that it is said to keep.
    return _link(position, played) if better.chain == 1 else None


def _longest_chain(position: Position) -> int:
    place = start_of_longest_chain(problem_of(position))
    return 0 if place is None else 1 + _longest_chain(position.after(place))


def _uncovered(before: Position, after: Position) -> set[int]:
    """Returns the places of the cards that a play opens.

    Breaking a card's ice does not uncover it.
    """
    was, now = ({*map(one.layout.card_place, one.open_places())} for one in (before, after))
    return now - was


def _draws_that_fit(position: Position, cards: list[Card]) -> int:
    return sum(any(map(drawn.fits, cards)) for drawn in position.deck)


def _more_draws(ours: Position, theirs: Position) -> Reason | None:
    count, their_count = (
        _draws_that_fit(one, [one.cards[place] for place in one.open_places()])
        for one in (ours, theirs)
    )
    return Reason(Why.MORE_DRAWS_FIT, count) if count > their_count else None


def _link(position: Position, played: Move) -> Reason | None:
    card, after = position.cards[played], position.after(played)
    left = [after.cards[place] for place in range(len(after.layout.places)) if after.holds(place)]
    followers = sum(other.fits(card) for other in left)
    if followers and all(other.rank != card.rank for other in left):
        return Reason(Why.SAVES_LINK, followers, card.rank)
    return None


def _buried_behind(position: Position, place: int) -> int:
    """Says how many other cards cannot open until the card at `place` has gone."""
    layout = position.layout
    behind, grown = 0, 1 << place
    while grown != behind:
        behind = grown
        for lower, covers in enumerate(layout.covers):
            grown |= bool(covers & behind) << lower
    return (behind % (1 << len(layout.places)) & ~(1 << layout.card_place(place))).bit_count()
