"""Says what a feature hands to the live table: the requests that it answers, and what it adds."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

from bot.play.context import Caller, Services
from bot.play.core.view import View
from bot.web.clients import Client
from bot.web.messages import Reply

if TYPE_CHECKING:
    from bot.web.request import Request

# It returns the fields of its reply (any but `id`, `type` and `error`), or raises a refusal.
Handler: TypeAlias = Callable[["Request"], Awaitable[Reply]]


class Additions(NamedTuple):
    """A mode adds these to what the page is told of a game."""

    fields: Mapping[str, object] = MappingProxyType({})
    remarks: Sequence[str | None] = ()  # These and the news go on a finished game's sheet.
    news: Sequence[str] = ()
    note: str | None = None  # It goes under a game in progress, when nothing else has to be said.


class Pushes(Protocol):
    """Tells pages of changes that they did not ask about."""

    def pushing(self, caller: Caller, client: Client) -> AbstractContextManager[None]: ...

    async def catch_up(self, caller: Caller) -> None: ...


@dataclass(frozen=True)
class Feature:
    requests: Mapping[str, Handler] = field(default_factory=dict)  # They are listed by type.
    modes: Mapping[str, Callable[[View], Additions]] = field(default_factory=dict)
    home: Handler | None = None  # It gives its fields of the first screen.
    statistics: Handler | None = None  # It gives its fields of the player's statistics.
    pushes: Callable[[Services], Pushes] | None = None
