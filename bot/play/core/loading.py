"""A stored game brought back to life. It holds the deck, so it never leaves `bot.play`."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from bot.model.games import Result
from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.core import replay_cache
from bot.play.core.mode import Mode
from bot.play.refusals import Code, RefusedError
from bot.store.core import games
from bot.store.core.games import GameRow, Stored
from bot.store.core.notation import read_actions
from bot.store.errors import StoreError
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
    def of(services: Services, stored: Stored) -> SavedGame:
        row = stored.row
        if (mode := services.modes.get(row.mode)) is None:
            raise StoreError(f"game {row.id} is of a mode that this version lacks: {row.mode!r}")
        if game := replay_cache.find(row):
            return SavedGame(*stored, game, mode)
        try:
            deal = _parse(row.cards, mode.layout(row.origin))
            game = Game.new(deal, mode.rules, dealt_before=row.dealt_before)
            return SavedGame(*stored, game.replay(read_actions(row.actions, row.dealt_at)), mode)
        except (IllegalError, MalformedError) as error:
            raise StoreError(f"game {row.id} is damaged: {error}; restore a backup") from error

    def is_overdue(self, at: int) -> bool:
        return self.row.open and self.row.deadline is not None and at > self.row.deadline

    def is_contested(self, at: int) -> bool:
        """Says whether others can still be ranked on its deal."""
        return at < (self.row.closes_at or 0)

    def is_ranked(self, at: int) -> bool:
        return self.is_contested(at) and (self.row.attempt or self.row.contest is not None)

    def stays_open(self, at: int) -> bool:
        """Says whether it is a ranked attempt with no move, which can't be thrown away."""
        return self.row.attempt and not self.game.moved and self.is_contested(at)

    def has_just_ended(self, caller: Caller) -> bool:
        """Says whether the caller's press was meant for the game, whose result has
        taken its place.
        """
        if self.result is None or caller.message is None:
            return False
        return 0 <= caller.at - self.result.settled_at < SECOND_TAP_MILLISECONDS

    def is_secret(self, at: int) -> bool:
        """Says whether nobody else may see its cards yet."""
        return self.mode.secret and self.is_contested(at)


async def find(services: Services, game: int) -> SavedGame:
    stored = await games.find(services.database.reader, game)
    if stored is None:
        raise RefusedError(Code.GONE)
    return SavedGame.of(services, stored)


async def refuse_second_tap(services: Services, caller: Caller, game: int) -> None:
    """Refuses a press that was meant for the game, and landed on its result."""
    stored = await games.find(services.database.reader, game)
    if stored and SavedGame.of(services, stored).has_just_ended(caller):
        raise RefusedError(Code.JUST_ENDED)


async def mode_of(services: Services, caller: Caller, game: int) -> str | None:
    """Gives the mode of that game, if there is such a game and it is the caller's."""
    stored = await games.find(services.database.reader, game)
    return stored.row.mode if stored and stored.row.player == caller.player else None
