"""Score and medals."""

from __future__ import annotations

from enum import IntEnum
from typing import NamedTuple

from engine.position import Position

CHAIN_STEP = 100
LONGEST_CHAIN_BONUS = 500
SPARE_CARD_BONUS = 250
SECOND_BONUS = 100

GOLD_SPARE_CARDS = 6
GOLD_CHAIN = 10
BRONZE_PEAKS = 2


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @staticmethod
    def of(position: Position) -> Medal | None:
        """Returns the medal of a game that ends at `position`."""
        if not position.won:
            return Medal.BRONZE if position.peaks_cleared >= BRONZE_PEAKS else None
        golden = position.spare_cards >= GOLD_SPARE_CARDS and position.longest_chain >= GOLD_CHAIN
        return Medal.GOLD if golden else Medal.SILVER


class Score(NamedTuple):
    """A final score, by part. While a game goes on, its score is `chains` alone."""

    chains: int
    longest_chain: int
    deck: int
    time: int

    @staticmethod
    def of(position: Position, seconds_left: int = 0) -> Score:
        """The score of a game that ends at `position`."""
        return Score(
            chains=sum(CHAIN_STEP * length * (length + 1) // 2 for length in position.chains),
            longest_chain=LONGEST_CHAIN_BONUS * position.longest_chain,
            deck=SPARE_CARD_BONUS * position.spare_cards if position.won else 0,
            time=SECOND_BONUS * seconds_left if position.won else 0,
        )

    @property
    def total(self) -> int:
        return sum(self)
