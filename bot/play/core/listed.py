"""What modes share that deal by level and number, from the checked lists."""

import secrets

import solver
from bot.model.games import Origin, Result
from bot.play.context import Caller, Services
from bot.play.core.mode import Chosen, DealRequest, Mode, Onward, Way
from bot.play.refusals import Code, RefusedError
from bot.play.shared.players import look_up
from bot.store.core import games
from bot.store.core.games import GameRow
from bot.store.database import Session
from bot.store.shared import players
from deals import Level, deal_count, numbered_deal
from deals.lists import format_number, split_number

# A player's first Easy deals are won this often by playing any card that fits.
FIRST_ODDS = (0.99, 0.9, 0.8)


def read_origin(level: Level | None, typed_deal: str | None) -> Origin:
    """Reads a level, a deal's number as anyone might type it, both or neither."""
    if typed_deal is None:
        return Origin(level)
    if (read := split_number(typed_deal)) is None:
        raise RefusedError(Code.UNREADABLE_DEAL)
    if level not in (None, read[0]):
        raise RefusedError(Code.LEVEL_DIFFERS, deal=format_number(*read), level=read[0])
    return Origin(*read)


class ListedMode(Mode):
    async def choose(self, services: Services, caller: Caller, request: DealRequest) -> Chosen:
        level = request.origin.level or (await look_up(services, caller.player)).level
        number, count = request.origin.number, deal_count(level)
        if number is None:
            number = await _least_dealt(services, caller.player, level)
        if not 1 <= number <= count:
            deal, first, last = (format_number(level, each) for each in (number, 1, count))
            raise RefusedError(Code.NO_SUCH_DEAL, deal=deal, first=first, last=last)
        name = format_number(level, number)
        return Chosen(name, numbered_deal(level, number), Origin(level, number))

    def onward(self, row: GameRow, result: Result | None) -> tuple[Onward, ...]:
        return (
            Onward(Way.NEW_DEAL, DealRequest(self.key, Origin(row.level))),
            Onward(Way.SAME_DEAL, DealRequest(self.key, row.origin)),
        )

    async def opened(
        self,
        session: Session,
        caller: Caller,
        request: DealRequest,
        row: GameRow,
        result: Result | None,
    ) -> None:
        if request.origin.level and request.origin.number is None:
            await players.change(session, caller.player, level=request.origin.level)


async def _least_dealt(services: Services, player: int, level: Level) -> int:
    times = await games.times_dealt(services.database.reader, player, level)
    if level is Level.EASY and len(times) < len(FIRST_ODDS):
        return await services.workers.solving.run(_gentle, FIRST_ODDS[len(times)], set(times))
    count = deal_count(level)
    fewest = min(times.values()) if len(times) >= count else 0
    while True:
        number = 1 + secrets.randbelow(count)
        if times.get(number, 0) == fewest:
            return number


def _gentle(least_odds: float, dealt: set[int]) -> int:
    """Picks an Easy deal that opens with a card to play, and is hard to lose."""
    while True:
        number = 1 + secrets.randbelow(deal_count(Level.EASY))
        start = numbered_deal(Level.EASY, number).start()
        if number in dealt or not start.fitting_places():
            continue
        if solver.no_plan_odds(start) >= least_odds:
            return number
