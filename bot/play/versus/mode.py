"""Versus: one private attempt at a live race's deal, on the clock that its players share."""

from bot.model.games import Result
from bot.model.players import Player
from bot.model.versus import Phase
from bot.play.context import Caller, Services
from bot.play.core.mode import Chosen, DealRequest, Extras, Mode, Onward
from bot.play.refusals import Code, RefusedError
from bot.play.versus import progress
from bot.store import versus
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.database import Session
from engine import Deal, Refusal
from engine.actions import Act, Action
from engine.game import Game


class VersusMode(Mode):
    key = "versus"
    rules = progress.RULES
    one_attempt = True
    secret = True

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        session = services.database.reader
        if request.contest is None:
            raise RefusedError(Code.NOT_DEALT_HERE)
        race = await progress.find(session, request.contest)
        if caller.player not in await versus.seated(session, race.id):
            raise RefusedError(Code.JOIN_FIRST if race.waiting else Code.RACE_STARTED)
        if race.cards is None or race.starts_at is None or caller.at < race.starts_at:
            raise RefusedError(Refusal.NOT_STARTED)
        closes_at = race.starts_at + progress.MILLISECONDS + 1
        late = caller.at >= closes_at
        if late and not await games.find_attempt(session, caller.player, race.deal):
            raise RefusedError(Code.RACE_OVER)
        deal = Deal.parse(race.cards)
        started = (Action(Act.START, race.starts_at),)
        return Chosen(race.deal, deal, closes_at=closes_at, contest=race.id, opening=started)

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        return ()

    async def record(self, session: Session, row: GameRow, game: Game, result: Result) -> Result:
        if race := await versus.find(session, row.contest or 0):
            seats = await versus.seats(session, race)
            if all(seat.ending for seat in seats if seat.player != row.player):
                await versus.outdate(session, race.id)
        return result

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        session = services.database.reader
        if (race := await versus.find(session, row.contest or 0)) is None:
            return Extras()
        seen = await progress.view_of(session, race, max(at, services.clock.now()))
        return Extras(None if seen.phase is Phase.CALLED_OFF else seen)


VERSUS = VersusMode()
