"""The table as a picture, and in words enough to play by: its alt text, and the text board."""

from functools import partial

from bot.art.scenes import Look, Scene
from bot.art.table.board import draw_board
from bot.catalogue import DEFAULT_BACK, LOCK_LETTERS, RANGE_BACKDROPS
from bot.chat.parts.screen import Figure
from bot.chat.parts.text import card_label
from bot.model.games import Origin
from bot.model.players import Player
from bot.play.core.view import View
from bot.words.games import title
from bot.words.language import _, ngettext, pgettext
from bot.words.pictures import board_labels
from deals.campaign import stage
from engine import DRAW, Card, Move, Score
from engine.table import Table


def look_of(reader: Player, usual_backdrop: str | None = None) -> Look:
    backdrop = reader.backdrop or usual_backdrop
    return Look(reader.card_back or DEFAULT_BACK, backdrop, reader.four_colour)


def plain_scene(table: Table, reader: Player, mode: str, origin: Origin, scored: bool) -> Scene:
    """Returns a table as its reader likes to see it, with no marks."""
    home = RANGE_BACKDROPS[stage(origin.stage).range.number - 1].key if origin.stage else None
    return Scene(
        table,
        board_labels(),
        look_of(reader, home),
        title(mode, origin),
        Score.of(table).chains if scored else None,
    )


def scene_of(view: View) -> Scene:
    return plain_scene(view.table, view.player, view.mode, view.origin, view.rules.scored)


def figure(scene: Scene) -> Figure:
    """Returns the picture, with all that it shows as its alt text."""
    table = [_("The table is face down until the start.")] if scene.covered else _table(scene.table)
    said = [*_around_table(scene), *table]
    return Figure(partial(draw_board, scene), " ".join(said), "\n".join(said))


def pile_label(pile: Card | None) -> str:
    return card_label(pile) if pile else pgettext("the pile after a Piton", "wild")


def status(table: Table) -> str:
    # Translators: one line on a phone. The pile is the face-up card. {table} cards are to clear.
    return _(
        "Pile **{pile}** · Deck {deck} · {table} to clear",
        pile=pile_label(table.pile),
        deck=len(table.deck),
        table=table.cards_left,
    )


def move_label(table: Table, move: Move) -> str:
    return _("Draw") if move == DRAW else card_label(table.cards[move])


def _cards(cards: tuple[Card, ...] | list[Card]) -> str:
    return " ".join(map(card_label, cards))


def _around_table(scene: Scene) -> list[str]:
    table = scene.table
    sentences = [scene.ending] if scene.ending else []
    if scene.seconds_left is not None:
        sentences.append(
            ngettext("{count} second left.", "{count} seconds left.", scene.seconds_left)
        )
    if scene.open_deck:
        sentences.append(status(table).replace("**", "") + ".")
    elif not scene.covered:
        sentences.append(
            _(
                "Pile {pile}. Deck {deck}. Table {table}. Chain {chain}.",
                pile=pile_label(table.pile),
                deck=len(table.deck),
                table=table.cards_left,
                chain=table.chain,
            )
        )
    if scene.revealed:
        sentences.append(_("Next in the deck: {cards}.", cards=_cards(scene.revealed)))
    if scene.compass:
        fitting = _cards([table.cards[place] for place in table.fitting_places()])
        sentences.append(_("These fit: {cards}.", cards=fitting) if fitting else _("Nothing fits."))
    if scene.outline is not None:
        sentences.append(_("Outlined: {move}.", move=move_label(table, scene.outline)))
    return sentences


def _table(table: Table) -> list[str]:
    layout = table.layout
    if table.won:
        return [_("The table is clear.")]
    labels = {
        place: card_label(card)
        for place, card in enumerate(table.cards[: len(layout.places)])
        if table.table >> place & 1
    }
    marks, under = _marks(table), _("{card} under {cards}")

    def words(place: int) -> str:
        card = labels[place] + (f" ({', '.join(marks[place])})" if place in marks else "")
        over = " ".join([labels[other] for other in layout.overlapping[place] if other in labels])
        return under.format(card=card, cards=over) if over else card

    opened = sorted(map(layout.card_place, table.open_places()), key=layout.lanes.__getitem__)
    rows: dict[int, list[str]] = {}
    for place in labels:
        if place not in opened:
            rows.setdefault(layout.places[place][1], []).append(words(place))
    return [
        _("Uncovered: {cards}.", cards=", ".join(map(words, opened))),
        *(
            _("Row {row}: {cards}.", row=row + 1, cards="; ".join(rows[row]))
            for row in sorted(rows, reverse=True)
        ),
    ]


def _marks(table: Table) -> dict[int, list[str]]:
    layout = table.layout
    marks = {summit: [_("top of a peak")] for summit in layout.summits}
    for place in filter(table.is_frozen, layout.ice):
        marks.setdefault(place, []).append(_("frozen"))
    for letter, (key, locked) in zip(LOCK_LETTERS, layout.locks, strict=False):
        if table.holds(key):
            marks.setdefault(key, []).append(_("key {letter}", letter=letter))
            marks.setdefault(locked, []).append(_("lock {letter}", letter=letter))
    return marks
