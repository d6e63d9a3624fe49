"""A Bivouac carries a streak over one missed date. That date adds nothing to its length."""

from bot.model.shop import Bivouacs
from bot.play.context import Caller, Services
from bot.play.core.feature import Feature, Timer
from bot.play.daily import daily_deals
from bot.play.refusals import Code, RefusedError
from bot.play.shared import purchases
from bot.play.shared.calendar import dates
from bot.store import shop
from bot.store.core import games
from bot.store.database import Session
from bot.store.shared import streaks
from bot.store.shop import Lapse

PRICE = 200
MOST_HELD = 2
_AT_ONCE = 500


async def of_player(services: Services, player: int) -> Bivouacs:
    return await shop.bivouacs(services.database.reader, player)


async def buy(
    services: Services, caller: Caller, held: int, *, confirmed: bool
) -> purchases.Quote | None:
    """`held` is how many the player saw that they had, so that a double tap buys one."""

    async def add(session: Session) -> int:
        if held < (await shop.bivouacs(session, caller.player)).held:
            return 0
        reaching = dates.streak_horizon(caller.at)
        for slot in range(MOST_HELD):
            if await shop.add_bivouac(session, caller.player, slot, reaching):
                return PRICE
        raise RefusedError(Code.BIVOUACS_FULL, most=MOST_HELD)

    return await purchases.buy(services, caller, add, "bivouac", confirmed=confirmed)


async def save_streaks(services: Services, at: int) -> None:
    """One is used when a date closes unplayed. After downtime, each call catches up a date."""
    for lapse in await shop.lapses(
        services.database.report_reader, dates.streak_horizon(at), _AT_ONCE
    ):
        await _save(services, lapse)


async def _save(services: Services, lapse: Lapse) -> None:
    missed = lapse.last + dates.DAY
    async with services.database.transaction(lapse.player) as session:
        attempt = await games.find_attempt(session, lapse.player, daily_deals.name(missed))
        if attempt and attempt.row.open:
            return  # It is about to be settled, and counts if it has a move.
        if await shop.use_bivouac(session, lapse, missed):
            await streaks.add(session, "player", lapse.player, missed)


FEATURE = Feature(timers=[Timer(save_streaks)])
