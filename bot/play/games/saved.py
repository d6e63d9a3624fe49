"""A stored game brought back to life. It holds the deck, so it never leaves `bot.play`."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from bot.model.games import Result
from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.games import recent
from bot.play.modes.mode import Mode
from bot.play.modes.registry import MODES
from bot.play.refusals import Code, RefusedError
from bot.store.errors import StoreError
from bot.store.notation import read_actions
from bot.store.playing import games
from bot.store.playing.games import GameRow, Stored
from engine import Deal, IllegalError, MalformedError
from engine.game import Game

SECOND_TAP_MILLISECONDS = 2000

_parse = lru_cache(maxsize=2048)(Deal.parse)


class SavedGame(NamedTuple):
    row: GameRow
    player: Player
    result: Result | None
    game: Game
    mode: Mode

    @staticmethod
    def of(stored: Stored) -> SavedGame:
        row = stored.row
        if (mode := MODES.get(row.mode)) is None:
            raise StoreError(f"game {row.id} is of a mode that this version lacks: {row.mode!r}")
        if (kept := recent.find(row.id)) and kept.row == row:
            return SavedGame(*stored, kept.game, mode)
        try:
            deal = _parse(row.cards, mode.layout(row.origin))
            game = Game.new(deal, mode.rules, dealt_before=row.dealt_before)
            return SavedGame(*stored, game.replay(read_actions(row.actions, row.dealt_at)), mode)
        except (IllegalError, MalformedError) as error:
            raise StoreError(f"game {row.id} is damaged: {error}; restore a backup") from error

    def is_overdue(self, at: int) -> bool:
        return self.row.open and self.row.deadline is not None and at > self.row.deadline

    def is_contested(self, at: int) -> bool:
        """Whether others can still be ranked on its deal."""
        return at < (self.row.closes_at or 0)

    def is_ranked(self, at: int) -> bool:
        return self.is_contested(at) and (self.row.attempt or self.row.contest is not None)

    def stays_open(self, at: int) -> bool:
        """Whether it is a ranked attempt with no move, which can't be thrown away."""
        return self.row.attempt and not self.game.moved and self.is_contested(at)

    def has_just_ended(self, caller: Caller) -> bool:
        """Whether the caller's press was meant for the game, whose result has taken its place."""
        if self.result is None or caller.message is None:
            return False
        return 0 <= caller.at - self.result.settled_at < SECOND_TAP_MILLISECONDS

    def is_secret(self, at: int) -> bool:
        """Whether nobody else may see its cards yet."""
        return self.mode.secret and self.is_contested(at)


def recall(game: int) -> SavedGame | None:
    """An unfinished game as this process last showed it, which it may no longer be."""
    if (kept := recent.find(game)) is None:
        return None
    return SavedGame(kept.row, kept.player, None, kept.game, MODES[kept.row.mode])


async def find(services: Services, game: int) -> SavedGame:
    stored = await games.find(services.database.quick, game)
    if stored is None:
        raise RefusedError(Code.GONE)
    return SavedGame.of(stored)
