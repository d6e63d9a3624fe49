"""The controls of a game in progress. Each has one slot and one width for the whole game."""

from discord import ButtonStyle

from bot.chat.parts.components import Button
from bot.chat.parts.ids import custom_id
from bot.chat.parts.screen import BLUE, GREEN, GREY, Row
from bot.chat.parts.text import COIN, card_label
from bot.chat.parts.widths import HAIR, padded, width
from bot.play.core.view import Verb, View
from bot.words.language import _, per_language, pgettext
from engine import DRAW, Move
from engine.actions import Act

ROW = 4  # Five cards with their suits do not fit a phone.
EMPTY = "·"
_CARD_WIDTH = 266  # Four such labels fill a phone's row.
_LONGEST_RUN = 28

# These are in posted buttons, so they never change.
VERBS = {verb: verb.value for verb in Verb} | {Verb.EXTRA_CARDS: "extra"}


def control(
    view: View,
    label: str,
    verb: str,
    argument: object = "",
    style: ButtonStyle = GREY,
    *,
    enabled: bool = True,
) -> Button:
    return Button(label, custom_id(verb, view.game, view.revision, argument), style, enabled)


def rows(view: View, pointed: Move | None, *, enabled: bool) -> list[Row]:
    """Returns the cards and ⏩, then Draw, Undo and Hint. `pointed` is shown in green."""
    slots = [*_cards(view, pointed, enabled), _forward(view, enabled)]
    draw = control(
        view,
        # Translators: take a card from the deck. With Undo and Hint, about 20 letters in all.
        pgettext("button", "Draw"),
        VERBS[Verb.DRAW],
        style=GREEN if pointed == DRAW else GREY,
        enabled=enabled and view.offers[Verb.DRAW].allowed,
    )
    tools = [tool(view, enabled) for verb, tool in _TOOLS.items() if verb in view.offers]
    return [*(slots[at : at + ROW] for at in range(0, len(slots), ROW)), [draw, *tools]]


def _cards(view: View, pointed: Move | None, enabled: bool) -> Row:
    """Returns one slot for each lane, so that no card ever moves under a thumb."""
    table, lanes = view.table, view.table.layout.lanes
    by_lane = {lanes[place]: place for place in table.open_places()}
    slots: Row = []
    for lane in range(6 if max(lanes) < 6 else 10):
        place = by_lane.get(lane)
        if place is None:
            label = padded(EMPTY, _CARD_WIDTH)
            slots.append(control(view, label, VERBS[Verb.LOOK], f"lane-{lane}", enabled=False))
            continue
        card, style = table.cards[place], GREY
        if pointed == place:
            style = GREEN
        elif view.player.compass and card.fits(table.pile):
            style = BLUE
        label = padded(card_label(card, frozen=table.is_frozen(place)), _CARD_WIDTH)
        slots.append(control(view, label, VERBS[Verb.PLAY], place, style, enabled=enabled))
    return slots


def _forward(view: View, enabled: bool) -> Button:
    offer = view.offers[Verb.FORWARD]
    drawing, choosing, ending, widest = _forward_labels()
    if view.table.stranded:  # It asks first, as a double tap on ⏩ can land here.
        return control(view, padded(ending, widest), "end", enabled=enabled)
    label = _playing(offer.moves) if offer.moves else drawing if offer.allowed else choosing
    usable = enabled and offer.allowed
    style = BLUE if offer.allowed else GREY
    return control(view, padded(label, widest), VERBS[Verb.FORWARD], style=style, enabled=usable)


@per_language
def _forward_labels() -> tuple[str, str, str, int]:
    # Translators: up to about 14 letters. "To a fit" is until some card can be played.
    drawing, choosing = _("⏩ Draw to a fit"), _("⏩ Your choice")
    ending = pgettext("button", "End…")
    widest = max(map(width, (drawing, choosing, ending, _playing(_LONGEST_RUN))))
    return drawing, choosing, ending, widest


def _playing(cards: int) -> str:
    # Translators: plays that many forced cards. Up to about 14 letters.
    return _("⏩ Play {count}", count=cards)


def _undo(view: View, enabled: bool) -> Button:
    name, offer = pgettext("button", "Undo"), view.offers[Verb.UNDO]
    label = padded(_priced(name, offer.price), width(_priced(name, view.rules.prices[Act.UNDO])))
    return control(view, label, VERBS[Verb.UNDO], enabled=enabled and offer.allowed)


def _hint_or_rewind(view: View, enabled: bool) -> Button:
    # Translators: about 7 letters. Rewind takes Hint's place, and goes back several moves.
    hint, rewind = pgettext("button", "Hint"), pgettext("button", "Rewind")
    widest = max(width(_priced(hint, view.rules.prices[Act.HINT])), width(rewind))
    if view.offers[Verb.REWIND].allowed:  # It asks first, and names its price then.
        return control(view, padded(rewind, widest), VERBS[Verb.REWIND], "", BLUE, enabled=enabled)
    offer = view.offers[Verb.HINT]
    label = padded(_priced(hint, offer.price), widest)
    return control(view, label, VERBS[Verb.HINT], enabled=enabled and offer.allowed)


def _priced(label: str, price: int) -> str:
    return f"{label}{HAIR}{price}{COIN}" if price else label


_TOOLS = {Verb.UNDO: _undo, Verb.HINT: _hint_or_rewind}
