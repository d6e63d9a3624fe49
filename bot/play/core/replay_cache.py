"""Remembers the games that were shown last, so that the next press need not replay every move."""

from collections import OrderedDict

from bot.store.core.games import GameRow
from engine.game import Game

_MOST = 2500

_games: OrderedDict[int, tuple[GameRow, Game]] = OrderedDict()


def find(row: GameRow) -> Game | None:
    """Gives the game only if it was made from this very row."""
    kept = _games.get(row.id)
    return kept[1] if kept and kept[0] == row else None


def keep(row: GameRow, game: Game) -> None:
    _games.pop(row.id, None)
    if row.open:
        _games[row.id] = row, game
        if len(_games) > _MOST:
            _games.popitem(last=False)
