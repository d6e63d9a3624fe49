"""All that a player may see of a game, and what they can do in it. The deck is not here."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.play.core.lessons import Lesson
from bot.play.core.mode import DealRequest, Extras, Onward
from bot.play.events import Event
from bot.play.refusals import RefusedError
from engine import Card, Medal, Move, Score
from engine.actions import Assist
from engine.rules import Rules
from engine.table import Table

Details = TypeVar("Details")


class Verb(StrEnum):
    LOOK = auto()  # Changes nothing, at any revision.
    START = auto()
    PLAY = auto()
    DRAW = auto()
    FORWARD = auto()  # Every move up to the next choice.
    UNDO = auto()
    REWIND = auto()
    HINT = auto()
    GOGGLES = auto()
    PITON = auto()
    EXTRA_CARDS = auto()
    FINISH = auto()


class Command(NamedTuple):
    verb: Verb
    place: int = 0  # Of the card to play.
    confirmed: bool = False  # The player has answered its question.
    seen: tuple[int, int] | None = None  # The places that held cards, as bits, and the deck's size.


class Stakes(NamedTuple):
    """Says what a game loses once help is used."""

    rank: bool = False
    only_points: bool = False  # The rank is kept, but the game earns only the points for playing.


class Offer(NamedTuple):
    allowed: bool
    price: int = 0
    stakes: Stakes = Stakes()
    moves: int = 0  # How many Rewind takes back, or Forward plays. For a run of draws it is 0.


class Advice(NamedTuple):
    move: Move
    keeps: Medal | None  # Gold, Silver for any other win, or None with no win left.


class Outcome(NamedTuple):
    result: Result
    score: Score
    worth: int  # What its medal pays on a deal that has paid nothing yet.
    extras: Extras
    reviewable: bool
    contested: bool  # Its rank can still change.


@dataclass(frozen=True)
class View:
    game: int
    revision: int
    mode: str
    rules: Rules
    origin: Origin
    player: Player
    public: bool  # Whether anyone but its player may be shown it.
    table: Table
    started: bool
    moved: bool
    lesson: Lesson | None
    last_move: Move | None
    revealed: tuple[Card, ...]  # By the Goggles.
    advice: Advice | None
    free_undos: int
    deadline: int | None  # When the clock of a timed game runs out.
    seconds_left: int | None
    assists: tuple[Assist, ...]
    stakes: Stakes  # What assistance costs in this game, or has cost.
    counts: bool  # Whether ending it now goes on the player's record.
    one_attempt: bool
    called_off: bool  # Its contest was cancelled, and it goes on unranked.
    contest: int | None
    offers: Mapping[Verb, Offer]  # Those that the mode has. None once it is finished.
    onward: tuple[Onward, ...]  # Games to deal from it, the likeliest first.
    outcome: Outcome | None

    def details(self, kind: type[Details]) -> Details | None:
        """Gives what the mode says of the finished game, if it is of that type."""
        found = self.outcome and self.outcome.extras.details
        return found if isinstance(found, kind) else None


class Question(NamedTuple):
    """Nothing was done. Send `about` again, confirmed, once the player agrees."""

    about: Command | DealRequest


class Reply(NamedTuple):
    view: View
    events: tuple[Event, ...] = ()
    refusal: RefusedError | None = None
    question: Question | None = None
