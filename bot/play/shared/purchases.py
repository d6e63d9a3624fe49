"""The one rule for spending coins: the player is told the price, agrees, and pays once."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.model.players import Player
from bot.play.context import Caller, Services
from bot.play.refusals import Code, RefusedError
from bot.play.shared.players import enrol
from bot.store.database import Session
from bot.store.shared import players


class Quote(NamedTuple):
    """Nothing was bought. The same request, confirmed, buys it."""

    price: int
    coins: int


class _UnconfirmedError(Exception):
    """Rolls back a purchase that the player has yet to agree to."""

    def __init__(self, quote: Quote) -> None:
        self.quote = quote


def quote_for(player: Player, price: int, *, confirmed: bool) -> Quote | None:
    """Returns what the player has to be asked first, if anything. Refuses a price that they can't
    pay.
    """
    if player.coins < price:
        raise RefusedError(Code.TOO_FEW_COINS, price=price, coins=player.coins)
    return Quote(price, player.coins) if price and not confirmed else None


async def buy(
    services: Services,
    caller: Caller,
    hand_over: Callable[[Session], Awaitable[int]],
    reason: str,
    *,
    confirmed: bool,
) -> Quote | None:
    """`hand_over` gives the player the thing and returns its price, or 0 if they had it already."""
    try:
        async with services.database.transaction(caller.player) as session:
            await enrol(session, caller)
            if price := await hand_over(session):
                player = await players.find(session, caller.player)
                assert player is not None
                if quote := quote_for(player, price, confirmed=confirmed):
                    raise _UnconfirmedError(quote)
                await charge(session, caller.player, price, reason, caller.at)
    except _UnconfirmedError as unconfirmed:
        return unconfirmed.quote
    return None


async def charge(
    session: Session, player: int, price: int, reason: str, at: int, game: int | None = None
) -> Player:
    """Raises `RefusedError` if they are short, which rolls back what was being bought."""
    paid = await players.transfer(session, player, -price, reason, at, game)
    after = await players.find(session, player)
    if not (paid and after):
        raise RefusedError(Code.TOO_FEW_COINS, price=price, coins=after.coins if after else 0)
    return after
