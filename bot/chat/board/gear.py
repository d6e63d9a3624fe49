"""The menu under a board: the gear, and End. Whatever has a price asks before it is bought."""

from collections.abc import Iterator

from bot.chat.board.controls import VERBS
from bot.chat.parts.components import Menu, Option
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Row
from bot.chat.parts.text import COIN, dotted
from bot.play.core.view import Offer, Verb, View
from bot.words.games import EFFECTS, TOOLS
from bot.words.language import _, number, per_language
from engine.actions import Act

# Icons are part of the labels, since an emoji that Discord does not know fails a whole message.
_TOOLS = {Verb.UNDO: "🪢", Verb.GOGGLES: "🥽", Verb.PITON: "⛏️", Verb.EXTRA_CARDS: "🃏"}


def menu(view: View, *, live_table: bool) -> Row:
    placeholder = _("Finish, or find a way on…") if view.table.stranded else _("Gear and more…")
    custom_id = str(Press("gear", view.game, view.revision))
    tools = tuple((verb, offer) for verb in _TOOLS if (offer := view.offers.get(verb)))
    options = _options(tools, view.player.compass, view.rules.scored, live_table)
    return [Menu(placeholder, custom_id, options)]


@per_language
def _options(
    tools: tuple[tuple[Verb, Offer], ...], compass: bool, scored: bool, live_table: bool
) -> tuple[Option, ...]:
    allowed = [_tool(verb, offer) for verb, offer in tools if offer.allowed]
    return *allowed, *_others(compass, scored, live_table)


def _tool(verb: Verb, offer: Offer) -> Option:
    icon, effect = _TOOLS[verb], EFFECTS[Act[verb.name]]
    price = f"{number(offer.price)} {COIN}" if offer.price else _("free")
    return Option(
        VERBS[verb],
        dotted(f"{icon} {_(TOOLS[Act[verb.name]])}", price),
        dotted(_(effect), _("halves the prize") if offer.stakes.half_prize else None),
    )


def _others(compass: bool, scored: bool, live_table: bool) -> Iterator[Option]:
    yield Option(
        f"compass-{int(not compass)}",
        dotted(f"🧭 {_('Altimeter Compass')}", _("free")),
        _("Stop marking the cards that fit") if compass else _("Mark every card that fits"),
    )
    if not scored:
        yield Option("ambience", _("🎧 Ambience"), _("Three minutes of mountain sound"))
    if live_table:
        yield Option("table", _("🏔️ Live table"), _("Carry on by tapping the cards themselves"))
    yield Option("end", _("🏳️ End…"), _("Give up, restart or deal again. It asks first"))
