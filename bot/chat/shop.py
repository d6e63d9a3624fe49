"""/shop"""

from functools import partial

from bot.art.pages.backdrops import draw_backdrops
from bot.art.pages.shop import draw_shop
from bot.catalogue import BACKDROPS, CARD_BACKS, DEFAULT_BACK, Backdrop, CardBack
from bot.chat.core.feature import Feature
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press, as_choice, as_number
from bot.chat.parts.screen import BLUE, Block, Figure, Row, Screen, button, menu
from bot.chat.parts.text import dotted, lines
from bot.model.players import Player
from bot.model.shop import Bivouacs
from bot.play.shared import players
from bot.play.shop import bivouacs, looks
from bot.words import games, shop
from bot.words.language import N_, _
from bot.words.pictures import backdrop_labels, shop_labels
from bot.words.shop import back_name, backdrop_name

_CHANGING_SKY = "changing"
_BACKDROPS: dict[str, Backdrop | None] = {_CHANGING_SKY: None, **BACKDROPS}


async def command(request: Request) -> None:
    await request.send(await _screen(request), private=True)


async def look(request: Request, press: Press) -> None:
    await request.update(await _screen(request))


async def pick_back(request: Request, press: Press) -> None:
    """One that is owned is put to use. Any other is offered, and the offer's button buys it."""
    back = as_choice(press.about, CARD_BACKS)
    async with request.redrawing_if_refused(partial(_screen, request)):
        confirmed = press.confirmed
        quote = await looks.equip_card_back(
            request.services, request.caller, back, confirmed=confirmed
        )
    if quote:
        await request.update(await _screen(request, offered=back))
        return
    note = _("**{name}** is now on all your boards.", name=back_name(back.key))
    await request.update(await _screen(request, note))


async def pick_backdrop(request: Request, press: Press) -> None:
    backdrop = as_choice(press.picked, _BACKDROPS)
    async with request.redrawing_if_refused(partial(_screen, request)):
        await looks.choose_backdrop(request.services, request.caller, backdrop)
    name = backdrop_name(backdrop.key if backdrop else None)
    await request.update(
        await _screen(request, _("**{name}** is now behind your boards.", name=name))
    )


async def buy_bivouac(request: Request, press: Press) -> None:
    held, confirmed = press.about, press.confirmed
    quote = await bivouacs.buy(
        request.services, request.caller, as_number(held), confirmed=confirmed
    )
    await request.update(await _screen(request, asking=quote is not None))


async def _screen(
    request: Request,
    note: str | None = None,
    offered: CardBack | None = None,
    *,
    asking: bool = False,
) -> Screen:
    player = await players.look_up(request.services, request.caller.player)
    owned = await looks.owned_backs(request.services, player.id)
    chosen = player.card_back or DEFAULT_BACK
    unlocked = [key for key, each in BACKDROPS.items() if looks.is_unlocked(player, each)]
    # A menu shows its choice in place of its name, so each choice has to say what it is.
    backs = [
        (key, _back_label(back, key in owned, player.coins)) for key, back in CARD_BACKS.items()
    ]
    backdrops = [(key, _backdrop_label(player, each)) for key, each in _BACKDROPS.items()]
    return Screen(
        lines(
            f"### {_('Shop')}",
            _(
                "You have **{coins}**. Medals and dailies earn more.",
                coins=games.coins(player.coins),
            ),
        ),
        Figure(
            partial(draw_shop, owned, chosen, player.coins, shop_labels(player.coins)),
            "; ".join(label for _key, label in backs),
        ),
        menu(_("Card back"), Press("back"), backs, offered.key if offered else chosen),
        _offer(offered) if offered else None,
        Figure(
            partial(draw_backdrops, unlocked, player.backdrop, backdrop_labels()),
            "; ".join(label for _key, label in backdrops),
        ),
        menu(_("Backdrop"), Press("backdrop"), backdrops, player.backdrop or _CHANGING_SKY),
        note,
        *(
            []
            if offered
            else _bivouacs(
                await bivouacs.of_player(request.services, player.id), player.coins, asking
            )
        ),
        text_only=player.text_board,
    )


def _bivouacs(own: Bivouacs, coins: int, asking: bool) -> list[Block]:
    """The button that asks stays where it was, switched off, so that a second tap does nothing."""
    offer = Press("bivouac", argument=str(own.held))
    answers: Row = [
        button(_("Not now"), Press("shop")),
        button(_("Buy it"), offer.agreeing(), BLUE),
    ]
    question = _("Spend **{price}** on a streak saver?", price=games.coins(bivouacs.PRICE))
    for_sale = own.held < bivouacs.MOST_HELD and not asking
    return [
        dotted(f"⛺ **{_('Streak saver')}**", " ".join(shop.about_bivouacs(own))),
        question if asking else None,
        answers if asking else None,
        [button(shop.bivouac_offer(coins), offer, enabled=for_sale)],
    ]


def _offer(back: CardBack) -> Row:
    label = _("Buy {name} for {price}", name=back_name(back.key), price=games.coins(back.price))
    return [
        button(label, Press("back", argument=back.key).agreeing(), BLUE),
        button(_("Not now"), Press("shop")),
    ]


def _back_label(back: CardBack, owned: bool, coins: int) -> str:
    name = _("Card back: {name}", name=back_name(back.key))
    return dotted(name, _("yours")) if owned else games.priced(name, back.price, coins)


def _backdrop_label(player: Player, backdrop: Backdrop | None) -> str:
    label = _("Backdrop: {name}", name=backdrop_name(backdrop.key if backdrop else None))
    if backdrop is None or looks.is_unlocked(player, backdrop):
        return label
    return dotted(f"🔒 {label}", _("finish range {number}", number=backdrop.range_number))


FEATURE = Feature(
    lambda tree: tree.add_plain("shop", N_("Card backs, backdrops and streak savers"), command),
    presses={"shop": look, "back": pick_back, "backdrop": pick_backdrop, "bivouac": buy_bivouac},
)
