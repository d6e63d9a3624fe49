"""Puts a hint into words."""

from collections.abc import Callable

from bot.play.core.view import Advice, Verb, View
from bot.words.language import _
from engine import DRAW, Card, Medal

CardWords = Callable[[Card], str]


def hint(view: View, advice: Advice, card: CardWords) -> str:
    table = view.table
    gold = advice.keeps is Medal.GOLD and view.rules.scored
    if advice.keeps is None:
        if view.offers[Verb.REWIND].allowed:
            return _("You can't win from here. Rewind goes back to where you could.")
        return _("You can't win from here, or by going back. That hint was free.")
    if advice.move != DRAW:
        name = card(table.cards[advice.move])
        if gold:
            return _("Hint: play **{card}**. You can still win the top medal, Gold.", card=name)
        return _("Hint: play **{card}**. You can still win.", card=name)
    if not table.fitting_places():
        return _("Hint: **draw**. No uncovered card fits.")
    if gold:
        return _("Hint: **draw**. Every card that fits now would cost you the top medal, Gold.")
    return _("Hint: **draw**. Every card that fits now would cost you the win.")


def only_move(view: View, move: int, card: CardWords) -> str:
    if move == DRAW:
        return _("Drawing is the only move, so that hint cost you nothing.")
    return _(
        "{card} is the only move, so that hint cost you nothing.", card=card(view.table.cards[move])
    )
