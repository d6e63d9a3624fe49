"""What a board says about the press that led to it, or else about its position."""

from bot.chat.parts.text import card_label, dotted, lines, small, timestamp
from bot.play.core.lessons import Lesson
from bot.play.core.view import Reply, View
from bot.play.events import Dealt, Drawn, OnlyMove, Played, Settled, ToolUsed
from bot.play.refusals import RefusedError
from bot.words import board, coaching, games
from bot.words.language import _, ngettext
from bot.words.refusals import refusal
from engine import Refusal
from engine.actions import Act


def about(reply: Reply) -> str:
    return about_press(reply) or lines(_automatic(reply), _about_position(reply.view))


def about_press(reply: Reply) -> str | None:
    view = reply.view
    if reply.refusal:
        return _refused(view, reply.refusal)
    for event in reply.events:
        match event:
            case OnlyMove(move):
                return coaching.only_move(view, move, card_label)
            case ToolUsed(Act.REWIND, moves=moves):
                return ngettext(
                    "You went back {count} move, and can win again.",
                    "You went back {count} moves, and can win again.",
                    moves,
                )
            case ToolUsed(Act.EXTRA_CARDS):
                return ngettext(
                    "{count} extra card is in the deck. Draw it.",
                    "{count} extra cards are in the deck. Draw on.",
                    len(view.table.deck),
                )
            case Settled(result) if result.moved and Dealt() in reply.events and view.rules.scored:
                earned = games.coins(result.prize) if result.prize else None
                return lines(
                    small(f"{_('Your last game:')} {dotted(games.score(result.score), earned)}"),
                    _about_position(view),
                )
    return None


def _automatic(reply: Reply) -> str | None:
    """Lists the cards of a press that made several moves, as all but the last are now covered."""
    moves = [each for each in reply.events if isinstance(each, Played | Drawn)]
    if len(moves) < 2:
        return None
    cards = " ".join(card_label(each.card) for each in moves)
    if isinstance(moves[0], Drawn):
        return small(_("Auto drew {cards}", cards=cards))
    return small(_("Auto played {cards}", cards=cards))


def _about_position(view: View) -> str:
    if said := board.about_position(view, card_label):
        return said
    if view.revealed:
        cards = " ".join(map(card_label, view.revealed))
        return _("Next in the deck: {cards}.", cards=cards)
    if view.lesson is Lesson.AUTO:
        return _("**Auto** saves you taps: it makes every move up to your next choice.")
    return _what_to_do(view)


def _what_to_do(view: View) -> str:
    ranks = board.fitting_ranks(view.table.pile)
    if not view.table.fitting_places():
        return _("No {ranks} is uncovered. Draw.", ranks=ranks)
    return _("Play: {ranks}", ranks=ranks)


def _refused(view: View, refused: RefusedError) -> str:
    place = refused.values.get("place")
    if refused.code is not Refusal.DOES_NOT_FIT or not isinstance(place, int):
        return refusal(refused, timestamp)
    card = card_label(view.table.cards[place])
    said = _("**{card}** is not one higher or lower than the pile.", card=card)
    return said if view.table.stranded else f"{said} {_what_to_do(view)}"
