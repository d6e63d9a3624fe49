"""Buying and choosing card backs and backdrops."""

from bot.catalogue import DEFAULT_BACK, Backdrop, CardBack
from bot.model.players import Player
from bot.play.campaign.climb import ranges_finished
from bot.play.context import Caller, Services
from bot.play.refusals import Code, RefusedError
from bot.play.shared import purchases
from bot.play.shared.players import look_up, prefer
from bot.store import shop
from bot.store.database import Session
from bot.store.shared import players


async def owned_backs(services: Services, player: int) -> set[str]:
    return {DEFAULT_BACK, *await shop.owned_backs(services.database.reader, player)}


def is_unlocked(player: Player, backdrop: Backdrop) -> bool:
    return (backdrop.range_number or 0) <= ranges_finished(player)


async def equip_card_back(
    services: Services, caller: Caller, back: CardBack, *, confirmed: bool
) -> purchases.Quote | None:
    """Use it from now on, paying for it the first time only."""

    async def equip(session: Session) -> int:
        await players.change(session, caller.player, card_back=back.key)
        is_new = back.price and await shop.add_back(session, caller.player, back.key)
        return back.price if is_new else 0

    return await purchases.buy(
        services, caller, equip, f"card back {back.key}", confirmed=confirmed
    )


async def choose_backdrop(services: Services, caller: Caller, backdrop: Backdrop | None) -> None:
    """None lets the sky follow the game."""
    if backdrop and not is_unlocked(await look_up(services, caller.player), backdrop):
        raise RefusedError(Code.BACKDROP_LOCKED, range=backdrop.range_number)
    await prefer(services, caller, backdrop=backdrop.key if backdrop else None)
