"""A daily's deal again: unranked, unpaid, and private until its date closes."""

from datetime import date
from typing import NamedTuple

from bot.model.games import Origin, Result
from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.core.mode import Chosen, DealRequest, Extras, Mode, Onward, Way
from bot.play.daily import daily_deals
from bot.play.refusals import Code, RefusedError
from bot.play.shared import spent_attempts
from bot.play.shared.calendar import dates
from bot.play.shared.players import enrol
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.daily import dailies
from bot.store.shared import players
from engine.rules import FREE_HELP, Rules

FIRST_DATE = date(2000, 1, 1)
_BETWEEN_BACKDATINGS = 5000  # Making a deal takes a worker up to half a second.


class DailyEnding(NamedTuple):
    guide_score: int | None
    streak: int = 0
    points: int = 0
    offers_reminder: bool = False


class Practice(Mode):
    key = "practice"
    rules = Rules(FREE_HELP, pays_wins=False, pays_losses=False)
    secret = True
    counted = False

    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        if (day := request.origin.day) is None:
            raise RefusedError(Code.NOT_DEALT_HERE)
        database, name, origin = services.database, daily_deals.name(day), Origin(day=day)
        if not dates.is_closed(day, caller.at):
            attempt = await games.find_attempt(database.reader, caller.player, name)
            spent = await spent_attempts.is_spent(database.reader, caller.player, origin, name)
            if not (attempt.result if attempt else spent):
                raise RefusedError(Code.ATTEMPT_FIRST)
        elif not await dailies.find(database.reader, day):
            await _backdate(services, caller, day)
        return Chosen(name, await daily_deals.deal_of(services, day), origin, dates.closes_at(day))

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        return (Onward(Way.SAME_DEAL, DealRequest(self.key, row.origin)),)

    async def extras(
        self, services: Services, row: GameRow, player: Player, result: Result, at: int
    ) -> Extras:
        daily = await dailies.find(services.database.reader, row.day) if row.day else None
        return Extras(DailyEnding(daily.guide_score if daily else None))


async def _backdate(services: Services, caller: Caller, day: date) -> None:
    """Make the deal that a past date would have had."""
    if day < FIRST_DATE:
        raise RefusedError(Code.NO_DAILY, first=FIRST_DATE)
    pool = services.workers.backdating
    with pool.reserved(caller.player):
        async with services.database.transaction(caller.player) as session:
            await enrol(session, caller)
            if not await players.backdate(session, caller.player, caller.at, _BETWEEN_BACKDATINGS):
                raise RefusedError(Code.BACKDATING_TOO_FAST)
        await daily_deals.deal_of(services, day, pool)


PRACTICE = Practice()
