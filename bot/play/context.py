"""What everything in this package is given: the bot's services, and who is asking, and when."""

from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.hosting.clock import Clock
from bot.hosting.metrics import Metrics
from bot.hosting.settings import POST_RATE
from bot.hosting.workers import Workers
from bot.model.shards import EVERY_SERVER, Shards
from bot.play.events import Events
from bot.store.database import Database

if TYPE_CHECKING:
    from bot.play.core.mode import Mode


@dataclass
class Hiding:
    """Spares most presses the read of whether their player is hidden."""

    servers_with_none: set[int] = field(default_factory=set)
    changes: int = 0


@dataclass(frozen=True)
class Services:
    database: Database
    metrics: Metrics
    modes: Mapping[str, "Mode"]  # They are listed by key, and the core knows none of them.
    clock: Clock = field(default_factory=Clock)
    workers: Workers = field(default_factory=Workers)
    events: Events = field(default_factory=Events)
    on_sign_out: list[Callable[[int], None]] = field(default_factory=list)  # Given the player.
    chosen_languages: OrderedDict[int, str | None] = field(default_factory=OrderedDict)
    hiding: Hiding = field(default_factory=Hiding)
    on_language_changed: list[Callable[[int], None]] = field(default_factory=list)  # The player.
    # Other processes' changes and sign-outs may have gone unheard, as the database was away.
    on_changes_missed: list[Callable[[], None]] = field(default_factory=list)
    shards: Shards = EVERY_SERVER
    post_rate: int = POST_RATE  # A second, by all processes together.


@dataclass(frozen=True)
class Caller:
    player: int
    name: str
    server: int | None
    channel: int | None
    at: int  # When the request was made, in milliseconds since 1970, by Discord's clock.
    tapped: bool = False  # At the live table, where a move costs no round trip.
    token: str | None = field(default=None, repr=False)  # Lets a post follow a reply in chat.
    locale: str | None = None  # The player's in Discord, and the server's.
    server_locale: str | None = None
    message: int | None = None  # The one whose button was pressed.

    @property
    def place(self) -> int:
        """Whoever shares it sees the same posts: the server, or else the channel."""
        return self.server or self.channel or 0
