"""What one table server is given."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property

from bot.hosting.workers import BusyError
from bot.play.account.sessions import Identity, IsMember
from bot.play.context import Services
from bot.web import limits
from bot.web.activity import Activity
from bot.web.clients import Clients
from bot.web.feature import Feature, Handler


@dataclass
class Site:
    services: Services
    features: Sequence[Feature]
    # The pages that may open a socket, as browsers name them: scheme, host and port.
    origins: set[str] = field(default_factory=set)
    # With `threepeaks play`, whoever comes is this player, and needs no token.
    sole_player: Identity | None = None
    activity: Activity | None = None
    is_member: IsMember | None = None  # None where there is no Discord to ask.
    clients: Clients = field(default_factory=Clients)
    _under_way: int = 0

    @cached_property
    def handlers(self) -> dict[str, Handler]:
        return {kind: each for one in self.features for kind, each in one.requests.items()}

    @contextmanager
    def admitting(self) -> Iterator[None]:
        """Past capacity a request is refused at once, so that the rest stay quick."""
        if self._under_way >= limits.UNDER_WAY:
            raise BusyError
        self._under_way += 1
        try:
            yield
        finally:
            self._under_way -= 1
