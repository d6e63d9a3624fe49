"""The guide: a player who knows which cards are left in the deck, but not their order."""

from collections.abc import Collection
from functools import reduce
from typing import NamedTuple

from engine import Card, Move, Position
from solver._prospects import Prospects
from solver._trials import try_moves
from solver.problem import problem_of

TRIAL_GAMES = 700
PROSPECT_WEIGHT = 0.25  # The prospects are rough, but have no noise, so they settle close trials.
CHAIN_WEIGHT = 0.0001  # Enough that rounding never puts a draw before an equally good card.
# The guide counts the cards again after each draw, which a trial game does not. Its odds beat the
# trials' by a share that grows as the square of the draws ahead, and is 100% at this many.
DOUBLING_DRAWS = 36


class Advice(NamedTuple):
    """What the guide would play, and its chance of going on to win."""

    move: Move | None  # None only when there is no legal move.
    chance: float


class Option(NamedTuple):
    """A legal move, as the guide would follow it up."""

    move: Move
    chance: float
    chain: int  # The cards that it would play before drawing, this one included.


def guide(position: Position) -> Advice:
    """Returns the move most likely to win, whatever the deck's order. It may decline a card that
    fits.
    """
    if ranked := options(position):
        return Advice(ranked[0].move, ranked[0].chance)
    return Advice(None, float(position.won))


def options(position: Position, known: int = 0, absent: Collection[Card] = ()) -> list[Option]:
    """Returns every legal move, the best first, for a player who has seen the next `known` deck
    cards.

    For all that the player knows, the `absent` cards could be in the deck too.
    """
    prospects = Prospects(problem_of(position), known, bytes(card.rank for card in absent))
    trials = try_moves(prospects, TRIAL_GAMES)
    trials.sort(key=_merit, reverse=True)
    draws = 0 if prospects.exact else len(position.deck) - known
    gain = 1 + draws**2 / DOUBLING_DRAWS**2
    ranked: dict[Move, Option] = {}
    ceiling = 1.0  # A move that ranks lower never shows a higher chance.
    for move, won, _, chain in trials:
        if move not in ranked:
            ceiling = min(ceiling, gain * won / (gain * won + (1 - won)))
            ranked[move] = Option(move, ceiling, chain)
    return list(ranked.values())


def guide_moves(position: Position) -> tuple[Move, ...]:
    """Returns the guide's game from here, until it has won or is stranded."""
    moves = []
    while legal := position.legal_moves():
        move = legal[0] if len(legal) == 1 else options(position)[0].move
        moves.append(move)
        position = position.after(move)
    return tuple(moves)


def play_out(position: Position) -> Position:
    """Says where the guide's game ends."""
    return reduce(Position.after, guide_moves(position), position)


def _merit(trial: tuple[Move, float, float, int]) -> tuple[bool, float, Move]:
    move, won, prospect, chain = trial
    return won > 0, won + PROSPECT_WEIGHT * prospect + CHAIN_WEIGHT * chain, -move
