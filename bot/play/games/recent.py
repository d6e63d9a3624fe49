"""Games that have just been shown, kept so that the next move need not read and replay them.

One may be out of date. So it is used only for a row that equals its own, or by a write that checks.
"""

from collections import OrderedDict
from typing import NamedTuple

from bot.model.players import Player
from bot.store.playing.games import GameRow
from engine.game import Game

_MOST = 2500


class Recent(NamedTuple):
    row: GameRow
    player: Player
    game: Game


_games: OrderedDict[int, Recent] = OrderedDict()


def find(game: int) -> Recent | None:
    return _games.get(game)


def keep(row: GameRow, player: Player, game: Game) -> None:
    _games.pop(row.id, None)
    if row.open:
        _games[row.id] = Recent(row, player, game)
        if len(_games) > _MOST:
            _games.popitem(last=False)
