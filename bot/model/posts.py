"""Messages that appear or change with no press. Each waits in the database until it has."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

NO_SERVER = 0  # Stands for a direct message in a post's key.


class PostKind(StrEnum):
    RECAP = "recap"  # Its subject is a date,
    STANDINGS = "standings"  # as is this one's.
    RESULT = "result"  # A game.
    ENDING = "time up"  # A game that ends with no press on its board, which has to show that.
    RETIRED = "retired"  # A message, whose game has moved to another.
    REMINDER = "reminder"  # A player and a date.
    VOIDED = "voided"  # A game, the server that voided or restored it, and when.
    CANCELLED = "cancelled"  # An unfinished game of a tournament that was cancelled.
    CHALLENGE = "challenge"
    PUZZLE = "puzzle"  # Its number.
    VERSUS = "versus"  # A live race.
    SEAT = "seat"  # A race and a player, whose private message becomes their board.
    ANNOUNCEMENT = "announcement"  # A tournament that is to come,
    TOURNAMENT = "tournament"  # its standings,
    PODIUM = "podium"  # and its result.


class Problem(StrEnum):
    """Why a post was given up."""

    REFUSED = "refused"
    NO_PERMISSION = "no permission"
    NO_CHANNEL = "no channel"
    ARCHIVED = "archived"
    UNREACHABLE = "unreachable"  # Its player takes no direct messages from the bot.


class Sent(NamedTuple):
    """A message that answered a command or a press."""

    message: int
    private: bool
    follow_up: bool = False


class PostKey(NamedTuple):
    server: int
    kind: PostKind
    subject: str


@dataclass(frozen=True)
class Post:
    server: int
    kind: PostKind
    subject: str
    channel: int
    message: int | None = None
    player: int | None = None  # Whose it is, if anyone's, and their name there.
    name: str | None = None
    # An interaction's, which reaches private messages and servers that lack the bot.
    token: str | None = field(default=None, repr=False)
    token_until: int | None = None
    version: int = 1
    tried_at: int | None = None  # The first try that has not reported back.
    due_at: int = 0
    follow_up: bool = False  # Its message is not the token's first reply.

    @property
    def is_direct(self) -> bool:
        """Says whether it is a direct message to its player, and so has no channel of its own."""
        return self.kind in (PostKind.REMINDER, PostKind.VOIDED, PostKind.CANCELLED)

    @property
    def key(self) -> PostKey:
        return PostKey(self.server, self.kind, self.subject)


@dataclass(frozen=True)
class LiveBoard:
    """The message that shows a game, and the token that can edit it for a while."""

    player: int
    mode: str
    game: int
    server: int
    channel: int
    message: int
    token: str | None = field(repr=False)
    token_until: int | None
    private: bool
