"""What a mode decides. Each overrides only what it does differently."""

from abc import ABC, abstractmethod
from enum import StrEnum, auto
from typing import NamedTuple

from bot.model.games import Origin, Result
from bot.model.leaderboards import Page
from bot.model.players import Player
from bot.model.posts import Post
from bot.play.context import Caller, Services
from bot.store.core.games import GameRow
from bot.store.database import Session
from engine import CLASSIC, Deal, Layout
from engine.actions import Action
from engine.game import Game
from engine.rules import Rules

DEFAULT_MODE = "classic"  # This is what a player is offered when nothing says which mode.


class Branch(NamedTuple):
    """A new game starts with this many of the steps of a finished one."""

    game: int
    steps: int


class DealRequest(NamedTuple):
    mode: str
    origin: Origin = Origin()  # With nothing in it, the unfinished game or whatever comes.
    private: bool | None = None  # For a new game. None: as the player prefers.
    changes_privacy: bool = False  # Also of a game that is brought back.
    contest: int | None = None
    branch: Branch | None = None


class Chosen(NamedTuple):
    name: str  # The same for every game of these cards, and for no other.
    deal: Deal
    origin: Origin = Origin()
    closes_at: int | None = None  # Until then, players are ranked on it.
    contest: int | None = None
    opening: tuple[Action, ...] = ()  # The game begins with these already made.


class Way(StrEnum):
    NEW_DEAL = auto()
    SAME_DEAL = auto()
    NEXT_LEVEL = auto()
    NEXT_STAGE = auto()
    PRACTICE = auto()


class Onward(NamedTuple):
    way: Way
    request: DealRequest


class Extras(NamedTuple):
    """A mode adds these to a finished game."""

    details: object = None  # Its type is the mode's own, and only that feature's screens read it.
    standings: Page | None = None  # They are of its contest or server, with the player's place.
    onward: tuple[Onward, ...] = ()  # These are offered after the mode's usual ones.
    voided: bool = False  # A moderator has voided it in the server where it is shown.


class Mode(ABC):
    key: str  # Stored with every game and written in buttons, so it never changes.
    rules: Rules
    one_attempt = False  # At each deal, in private. Otherwise one unfinished game at a time.
    secret = False  # Until its deal closes, only its player sees its cards.
    always_private = False
    ranks_assisted = False  # If so, help costs points and not the rank.
    counted = True  # In the player's statistics.
    remembered = True  # Its games are listed among the player's latest.

    @abstractmethod
    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        """Returns the deal. Raises `RefusedError` if the caller cannot have what they asked for."""

    def redirect(self, request: DealRequest, at: int) -> DealRequest:
        """Gives the request that is really meant, which may be for another mode."""
        return request

    def layout(self, origin: Origin) -> Layout:
        return CLASSIC

    def kind(self, origin: Origin) -> str:
        """Returns what statistics count a game under."""
        return self.key

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        """Returns what can be dealt from a game, finished or not."""
        return (Onward(Way.NEW_DEAL, DealRequest(self.key)),)

    async def opened(
        self,
        session: Session,
        caller: Caller,
        request: DealRequest,
        row: GameRow,
        result: Result | None,
    ) -> None:
        """Runs in the transaction that deals a game or brings it back."""
        return

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        """Runs in the transaction that settles a game."""
        return result

    async def announcement(self, session: Session, caller: Caller, row: GameRow) -> Post | None:
        """Returns what to post when the caller has finished a game."""
        return None

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        return Extras()

    async def standings_in(self, services: Services, row: GameRow, server: int) -> Page | None:
        """Names the standings in which a finished game has a place, in that server."""
        return None

    async def par_game_price(self, session: Session, row: GameRow) -> int:
        """Returns what it would cost the game's player to be shown the best line."""
        return 0
