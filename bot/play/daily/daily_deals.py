"""Each date's deal, made ahead of time from the database's secret."""

from datetime import date

import solver
from bot.hosting.workers import Pool
from bot.play.context import Services
from bot.play.shared.calendar import dates
from bot.store.daily import dailies
from bot.store.daily.dailies import Daily
from bot.store.shared import hashes
from deals.fresh import daily_deal
from engine import Deal, Score
from solver.guiding import play_out

_DATES_AHEAD = 3  # From the first open date: all that any time zone has reached, and one more.


def name(day: date) -> str:
    return f"daily-{day}"


async def deal_of(services: Services, day: date, pool: Pool | None = None) -> Deal:
    database = services.database
    if daily := await dailies.find(database.reader, day):
        return Deal.parse(daily.cards)
    async with database.transaction() as session:
        secret = await hashes.secret(session)
    daily = await (pool or services.workers.preparing).run(_make, day, secret)
    await dailies.add(database.writer, day, daily)
    return await deal_of(services, day)


async def prepare_dailies(services: Services, at: int) -> None:
    """Makes the deals of the coming dates, so that nobody waits for one."""
    for ahead in range(_DATES_AHEAD + 1):
        await deal_of(services, dates.first_open_date(at) + ahead * dates.DAY)


def _make(day: date, secret: bytes) -> Daily:
    deal = daily_deal(day, secret)
    par = solver.par(deal.start())
    assert par is not None
    return Daily(str(deal), par.score, Score.of(play_out(deal.start())).total)


async def par(services: Services, day: date) -> int | None:
    daily = await dailies.find(services.database.reader, day)
    return daily.par if daily else None
