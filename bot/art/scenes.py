"""What a picture of the table is asked to show, and what comes back."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.art.labels import BoardLabels
from bot.catalogue import DEFAULT_BACK
from engine import Card, Move
from engine.table import Table


class Picture(NamedTuple):
    data: bytes
    extension: str  # Without the dot.


@dataclass(frozen=True)
class Look:
    """A player's choice of art."""

    card_back: str = DEFAULT_BACK
    backdrop: str | None = None  # None: the sky moves from dawn to night as the table empties.
    four_colour: bool = False


@dataclass(frozen=True)
class Scene:
    table: Table
    labels: BoardLabels
    look: Look = Look()
    title: str = ""  # Our own short caption, such as "Easy · E-417". Never a user's text.
    score: int | None = 0  # None in Zen, which shows no score, chain count or medal.
    last_move: Move | None = None  # Leaves a trail, and a burst if it cleared a summit.
    outline: Move | None = None  # The hint, or a review's better move.
    played: Move | None = None  # In a review, the move that the player made instead.
    compass: bool = False  # Mark every open card that fits.
    revealed: tuple[Card, ...] = ()  # The deck cards that the Goggles show.
    open_deck: bool = False  # A puzzle: `revealed` is the whole deck, and there are no gauges.
    seconds_left: int | None = None  # A race's clock.
    covered: bool = False  # A race before Start: every card face down.
    ending: str | None = None  # A finished game's headline; its medal follows the table.
