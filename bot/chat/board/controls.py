"""Lays out the buttons of a game in progress. Each keeps its slot and its label throughout."""

from discord import ButtonStyle

from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press, custom_id
from bot.chat.parts.screen import BLUE, GREEN, GREY, Row, button
from bot.chat.parts.text import card_label
from bot.play.core.view import Verb, View
from bot.words.language import _, pgettext
from engine import DRAW, Move

ROW = 4  # Five cards with their suits do not fit a phone.
EMPTY = "—"  # It is about as wide as a card, so its neighbours hardly move.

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
    """Returns the cards and Auto, then Draw, Undo, Hint and help. `pointed` is shown in green."""

    def offered(label: str, verb: Verb, style: ButtonStyle = GREY) -> Row:
        if (offer := view.offers.get(verb)) is None:
            return []
        return [control(view, label, VERBS[verb], style=style, enabled=enabled and offer.allowed)]

    must_draw = view.table.legal_moves() == [DRAW] and view.player.compass
    slots = [*_cards(view, pointed, enabled), *offered(_("⏩ Auto"), Verb.FORWARD)]
    tools = [
        # Translators: take a card from the deck. With Undo and Hint, about 20 letters in all.
        *offered(
            pgettext("button", "Draw"),
            Verb.DRAW,
            GREEN if pointed == DRAW else BLUE if must_draw else GREY,
        ),
        *offered(pgettext("button", "Undo"), Verb.UNDO),
        *offered(pgettext("button", "Hint"), Verb.HINT),
        button("?", Press("help")),
    ]
    return [*(slots[at : at + ROW] for at in range(0, len(slots), ROW)), tools]


def ways_on(view: View, *, enabled: bool) -> Row:
    """Offers the result with no move left, and Rewind with no win left.

    They go above the cards, where one tap too many on Draw or Auto cannot land on them.
    """
    row: Row = []
    if view.table.stranded:
        row.append(control(view, _("See result"), VERBS[Verb.FINISH], "", BLUE, enabled=enabled))
    if (rewind := view.offers.get(Verb.REWIND)) and rewind.allowed:
        row.append(control(view, pgettext("button", "Rewind"), VERBS[Verb.REWIND], enabled=enabled))
    return row


def _cards(view: View, pointed: Move | None, enabled: bool) -> Row:
    """Returns one slot for each lane, so that no card ever moves under a thumb."""
    table, lanes = view.table, view.table.layout.lanes
    by_lane = {lanes[place]: place for place in table.open_places()}
    slots: Row = []
    for lane in range(6 if max(lanes) < 6 else 10):
        place = by_lane.get(lane)
        if place is None:
            slots.append(control(view, EMPTY, VERBS[Verb.LOOK], f"lane-{lane}", enabled=False))
            continue
        card, style = table.cards[place], GREY
        if pointed == place:
            style = GREEN
        elif view.player.compass and card.fits(table.pile):
            style = BLUE
        label = card_label(card, frozen=table.is_frozen(place))
        slots.append(control(view, label, VERBS[Verb.PLAY], place, style, enabled=enabled))
    return slots
