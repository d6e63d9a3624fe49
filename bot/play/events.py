"""What a press did, for the front end that made it, and which games changed, for all the others."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.model.games import Result
from bot.model.posts import PostKey
from engine import Card, Move
from engine.actions import Act


@dataclass(frozen=True)
class Dealt:
    pass


@dataclass(frozen=True)
class Started:
    """The clock of a timed game has begun."""


@dataclass(frozen=True)
class Played:
    card: Card


@dataclass(frozen=True)
class Drawn:
    card: Card


@dataclass(frozen=True)
class ToolUsed:
    tool: Act
    moves: int = 0  # How many Undo or Rewind took back.


@dataclass(frozen=True)
class OnlyMove:
    """Hint's answer where there was nothing to choose. It cost nothing and is not assistance."""

    move: Move


@dataclass(frozen=True)
class Settled:
    result: Result  # After a deal, this is the game that was given up for it.


@dataclass(frozen=True)
class PostQueued:
    post: PostKey


Event: TypeAlias = Dealt | Started | Played | Drawn | ToolUsed | OnlyMove | Settled | PostQueued


NO_GAME = 0  # In a change to a contest itself, such as a player joining it.


class Change(NamedTuple):
    """Says that a game has been written. Whoever cares reads it again."""

    player: int
    game: int
    revision: int
    contest: int | None


Listener: TypeAlias = Callable[[Change], None]


class Events:
    """Tells front ends of changes, whoever made them. A listener must not wait or raise."""

    def __init__(self) -> None:
        self._listeners: defaultdict[int | None, list[Listener]] = defaultdict(list)
        self.made_here = 0  # How many changes to games this process has made.

    @contextmanager
    def listening(self, player: int | None, listener: Listener) -> Iterator[None]:
        """The listener hears of one player's games, or with None of everyone's."""
        self._listeners[player].append(listener)
        try:
            yield
        finally:
            self._listeners[player].remove(listener)
            if not self._listeners[player]:
                del self._listeners[player]

    def publish_contest(self, contest: int) -> None:
        self.publish(Change(0, NO_GAME, 0, contest))

    def publish(self, change: Change, *, made_here: bool = True) -> None:
        self.made_here += made_here
        for audience in (change.player, None):
            for listener in tuple(self._listeners.get(audience, ())):
                listener(change)
