"""The shop. Every request is answered with all of it, as it then stands."""

from bot.catalogue import BACKDROPS, CARD_BACKS
from bot.play.shared import players
from bot.play.shop import bivouacs, looks
from bot.web.api.core.game_view import look_json
from bot.web.feature import Feature
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words.shop import about_bivouacs, back_name, backdrop_name


async def show(request: Request) -> Reply:
    player = await players.look_up(request.services, request.caller.player)
    owned = await looks.owned_backs(request.services, player.id)
    own = await bivouacs.of_player(request.services, player.id)
    return {
        "look": look_json(player),
        "coins": player.coins,
        "bivouacs": {
            "held": own.held,
            "most": bivouacs.MOST_HELD,
            "price": bivouacs.PRICE,
            "about": about_bivouacs(own),
        },
        "backs": [
            {"key": key, "name": back_name(key), "price": back.price, "owned": key in owned}
            for key, back in CARD_BACKS.items()
        ],
        "backdrops": [
            {
                "key": key,
                "name": backdrop_name(key),
                "needs": each.range_number
                if each and not looks.is_unlocked(player, each)
                else None,
            }
            for key, each in ((None, None), *BACKDROPS.items())
        ],
    }


async def choose_back(request: Request) -> Reply:
    back, confirmed = CARD_BACKS[request.choice("key", CARD_BACKS)], request.flag("confirmed")
    await looks.equip_card_back(request.services, request.caller, back, confirmed=confirmed)
    return await show(request)


async def choose_backdrop(request: Request) -> Reply:
    """With no `key`, the sky follows the game."""
    backdrop = BACKDROPS[request.choice("key", BACKDROPS)] if request.has("key") else None
    await looks.choose_backdrop(request.services, request.caller, backdrop)
    return await show(request)


async def buy_bivouac(request: Request) -> Reply:
    """`held` is how many the page showed, so that a repeat buys no more."""
    held, confirmed = request.whole("held"), request.flag("confirmed")
    await bivouacs.buy(request.services, request.caller, held, confirmed=confirmed)
    return await show(request)


FEATURE = Feature(
    {"shop": show, "card_back": choose_back, "backdrop": choose_backdrop, "bivouac": buy_bivouac}
)
