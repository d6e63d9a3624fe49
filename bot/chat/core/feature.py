"""Says what a feature hands to the chat: its commands, presses, posts and screens."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from bot.chat.parts import links
from bot.chat.parts.components import Button, Control
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Block, Screen
from bot.model.posts import Post, PostKind, Problem
from bot.play.context import Caller, Services
from bot.play.core.view import View
from bot.play.refusals import Code

if TYPE_CHECKING:
    from bot.chat.core.request import Chat, Request
    from bot.chat.core.tree import Tree

Handler: TypeAlias = Callable[["Request", Press], Awaitable[None]]


class PostType(NamedTuple):
    screen: Callable[["Chat", Post, int], Awaitable[Screen]]  # It is given the time.
    given_up: Callable[[Services, Post, Problem | None], Awaitable[None]] | None = None


class Additions(NamedTuple):
    """A mode puts these on the board of a finished game."""

    remarks: Sequence[str | None] = ()  # These lines go above the rank,
    honours: Sequence[str] = ()  # and these below it.
    text: str | None = None
    first: Sequence[Control] = ()  # These buttons go before those that deal again,
    last: Sequence[Control] = ()  # these after them,
    after_review: Sequence[Control] = ()  # and these after Review and Replay.


class ModeScreens(NamedTuple):
    command: str | None = None  # This command brings an unfinished game back.
    invitation: Callable[[], Button] | None = None  # This button gives someone their own game.
    additions: Callable[[View], Additions] = lambda view: Additions()
    # These go above the picture of a game in progress.
    above_board: Callable[[Services, Caller, View], Awaitable[Sequence[Block]]] | None = None


class Suggestion(NamedTuple):
    """A feature suggests this at the end of a game of any mode."""

    buttons: Sequence[Control] = ()
    blocks: Sequence[Block] = ()


@dataclass(frozen=True)
class Feature:
    commands: Callable[["Tree"], None] = lambda tree: None
    presses: Mapping[str, Handler] = field(default_factory=dict)  # They are listed by verb.
    posts: Mapping[PostKind, PostType] = field(default_factory=dict)
    modes: Mapping[str, ModeScreens] = field(default_factory=dict)
    # Given a refusal's values, each makes the button that offers something else.
    ways_out: Mapping[Code, Callable[[Any], Button | None]] = field(default_factory=dict)
    # It is told whether the player manages the server.
    suggest: Callable[[Services, Caller, View, bool], Awaitable[Suggestion]] | None = None
    # It gives its part of /stats, for the player with that id.
    statistics: Callable[[Services, Caller, int], Awaitable[Sequence[Block]]] | None = None
    needs_table: bool = False  # Its commands exist only where the live table is on.


class Features:
    """Looks things up among all of the features."""

    def __init__(self, features: Iterable[Feature]) -> None:
        self.all = list(features)
        self.presses = {verb: each for one in self.all for verb, each in one.presses.items()}
        self.posts = {kind: each for one in self.all for kind, each in one.posts.items()}
        self.ways_out = {code: each for one in self.all for code, each in one.ways_out.items()}
        self._modes = {key: each for one in self.all for key, each in one.modes.items()}

    def mode(self, key: str) -> ModeScreens:
        return self._modes.get(key, ModeScreens())

    def has_mode(self, key: str) -> bool:
        return key in self._modes

    def invitation(self, mode: str) -> Button:
        invite = self.mode(mode).invitation
        return invite() if invite else links.own_game(mode)

    def add_commands(self, tree: "Tree", *, live_table: bool) -> None:
        tree.has_live_table = live_table
        for feature in self.all:
            if live_table or not feature.needs_table:
                feature.commands(tree)
