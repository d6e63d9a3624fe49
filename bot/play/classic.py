"""The classic game is a numbered deal of a chosen level, with every tool."""

from itertools import pairwise

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.play.context import Services
from bot.play.core.listed import ListedMode
from bot.play.core.mode import DEFAULT_MODE, DealRequest, Extras, Onward, Way
from bot.store.core import games
from bot.store.core.games import GameRow
from deals import Level
from engine.rules import STANDARD

WINS_BEFORE_NEXT_LEVEL = 3
_NEXT_LEVEL = dict(pairwise(Level))


class Classic(ListedMode):
    key = DEFAULT_MODE
    rules = STANDARD

    def kind(self, origin: Origin) -> str:
        assert origin.level is not None
        return origin.level.value

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        """Offers the next level to someone who has won a few times at this one, and not at that."""
        session, harder = services.database.reader, _NEXT_LEVEL.get(Level(result.kind))
        if (
            harder
            and result.won
            and await games.wins(session, player.id, result.kind) >= WINS_BEFORE_NEXT_LEVEL
            and not await games.wins(session, player.id, harder.value)
        ):
            return Extras(onward=(Onward(Way.NEXT_LEVEL, DealRequest(self.key, Origin(harder))),))
        return Extras()
