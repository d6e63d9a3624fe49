"""A tournament, without its cards, and how far a player has got in one."""

from enum import StrEnum, auto
from typing import NamedTuple

from deals import Level


class Phase(StrEnum):
    COMING = auto()
    RUNNING = auto()
    ENDED = auto()
    CANCELLED = auto()


class Tournament(NamedTuple):
    id: int
    server: int
    channel: int
    name: str
    level: Level
    deals: int
    starts_at: int
    ends_at: int
    weekly: bool
    role: int | None
    phase: Phase = Phase.COMING  # As far as the timer has taken it. Players go by `phase_at`.

    @property
    def closed(self) -> bool:
        """Says whether it has been wound up, so that nothing more will happen by itself."""
        return self.phase in (Phase.ENDED, Phase.CANCELLED)

    def phase_at(self, at: int) -> Phase:
        if self.closed:
            return self.phase
        if at >= self.ends_at:
            return Phase.ENDED
        # A press is dated by Discord's clock, which can be a moment behind ours.
        started = self.phase is Phase.RUNNING or at >= self.starts_at
        return Phase.RUNNING if started else Phase.COMING

    def deal_name(self, number: int) -> str:
        return f"tournament-{self.id}-{number}"

    def deal_numbers(self) -> dict[str, int]:
        """Names the deals, in the order in which they are played."""
        return {self.deal_name(number): number for number in range(1, self.deals + 1)}


class Progress(NamedTuple):
    """What a finished deal did for its player."""

    tournament: Tournament
    number: int
    points: int
    has_next: bool
