"""The boards of the server from which the table was opened."""

from bot.model.leaderboards import Page, Standing
from bot.play.daily import daily_deals
from bot.play.shared import players, rankings
from bot.play.shared.rankings import Period, is_crowned, is_grand_master
from bot.web.failures import moments_from
from bot.web.feature import Feature
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words.language import _, ngettext, spoken
from bot.words.standings import PERIODS, record, rule, section, still_open


async def show(request: Request) -> Reply:
    """Outside a server there is no `board`."""
    services, caller = request.services, request.caller
    period = request.choice("period", tuple(Period))
    number = request.whole("page") if request.has("page") else 0
    if caller.server is None:
        return {"board": None}
    today = await players.today(services, caller)
    page = await rankings.page(services, caller, period, today, number)
    day = period.day(today)
    par = await daily_deals.par(services, day) if day else None
    facts = (
        day and spoken(day),
        page.players and ngettext("{count} player", "{count} players", page.players),
        par and _("Best possible: {score}", score=par),
    )
    board = {
        "period": period,
        "periods": [{"key": key, "name": _(name)} for key, name in PERIODS.items()],
        "facts": list(filter(None, facts)),
        "rule": rule(period),
        "stillOpen": still_open(period.last_day(today), caller.at, moments_from(caller.at)),
        **page_json(page),
    }
    return {"board": board}


def page_json(page: Page) -> Reply:
    return {
        "page": page.number,
        "pages": page.pages,
        "rows": [_row(standing, page) for standing in page.standings],
        "own": page.own and _row(page.own, page),
    }


def _row(standing: Standing, page: Page) -> Reply:
    return {
        "name": standing.name,
        "rank": standing.rank,
        "crowned": is_crowned(standing),
        "section": section(standing),
        "facts": record(standing),
        "master": is_grand_master(standing.golds),
        "own": page.own is not None and page.own.player == standing.player,
    }


FEATURE = Feature({"leaderboard": show})
