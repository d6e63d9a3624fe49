"""Lists under a board what its mode allows and no button offers. What has a price asks first."""

from bot.chat.board.controls import VERBS
from bot.chat.parts.components import Menu, Option
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import Row
from bot.play.core.view import Verb, View
from bot.words import games
from bot.words.language import _
from engine.actions import Act

# Icons are part of the labels, since an emoji that Discord does not know fails a whole message.
_TOOLS = {Verb.GOGGLES: "🥽", Verb.PITON: "⛏️", Verb.EXTRA_CARDS: "🃏"}


def menu(view: View, *, live_table: bool) -> Row:
    options = [_tool(view, verb) for verb in _TOOLS if _allows(view, verb)]
    if not view.rules.scored:
        options.append(Option("ambience", _("🎧 Ambience"), _("Three minutes of mountain sound")))
    if live_table:
        about = _("Carry on by tapping the cards themselves")
        options.append(Option("table", _("🏔️ Live table"), about))
    if not view.table.stranded:
        options.append(Option("end", _("🏳️ Give up…")))
    press = Press("gear", view.game, view.revision)
    return [Menu(_("More…"), str(press), options)] if options else []


def _allows(view: View, verb: Verb) -> bool:
    return verb in view.offers and view.offers[verb].allowed


def _tool(view: View, verb: Verb) -> Option:
    act = Act[verb.name]
    name = f"{_TOOLS[verb]} {_(games.TOOLS[act])}"
    label = games.priced(name, view.offers[verb].price, view.player.coins)
    return Option(VERBS[verb], label, _(games.EFFECTS[act]))
