"""What can differ between games: which tools exist, at what price, and how a game ends and pays."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.actions import Act
from engine.scoring import Medal

MEDAL_PRIZES = {Medal.BRONZE: 10, Medal.SILVER: 24, Medal.GOLD: 50}
FREE_HELP = {Act.UNDO: 0, Act.HINT: 0}
GEAR = {Act.GOGGLES: 15, Act.PITON: 40, Act.EXTRA_CARDS: 30}


@dataclass(frozen=True, eq=False)
class Rules:
    prices: Mapping[Act, int]  # A tool that is not listed is not there.
    free_undos: int = 0
    undoes_draws: bool = True
    seconds: int | None = None
    settles_when_stranded: bool = False
    scored: bool = True
    pays_wins: bool = True
    pays_losses: bool = True
    turnout_prize: int = 0

    def has(self, kind: Act) -> bool:
        if kind in (Act.START, Act.PLAY, Act.DRAW):
            return True
        # Rewind is a run of Undos that the solver chooses, so it comes with Hint.
        return (Act.HINT if kind is Act.REWIND else kind) in self.prices

    def prize(self, medal: Medal | None) -> int:
        """Returns what a medal is worth, before taking off what the deal has already paid."""
        if medal is None or not (self.pays_losses if medal is Medal.BRONZE else self.pays_wins):
            return 0
        return MEDAL_PRIZES[medal]


STANDARD = Rules(FREE_HELP | GEAR)
