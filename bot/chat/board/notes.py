"""What a board says about the press that led to it, or else about its position."""

from bot.chat.board import describe
from bot.chat.parts.text import card_label, dotted, lines, timestamp
from bot.play.core.view import Reply, Verb, View
from bot.play.events import Dealt, OnlyMove, Settled, ToolUsed
from bot.play.refusals import RefusedError
from bot.words import coaching, games, questions
from bot.words.language import _, ngettext
from bot.words.refusals import refusal
from engine import Refusal
from engine.actions import Act
from engine.scoring import SECOND_BONUS


def about_press(reply: Reply) -> str | None:
    view = reply.view
    if reply.refusal:
        return _refused(view, reply.refusal)
    for event in reply.events:
        match event:
            case OnlyMove(move):
                return f"💡 {coaching.only_move(view, move, card_label)}"
            case ToolUsed(Act.REWIND, moves=moves):
                return ngettext(
                    "Rewound {count} move. A win is within reach again.",
                    "Rewound {count} moves. A win is within reach again.",
                    moves,
                )
            case ToolUsed(Act.EXTRA_CARDS):
                return ngettext(
                    "{count} extra card is in the deck. Draw it.",
                    "{count} extra cards are in the deck. Draw on.",
                    len(view.table.deck),
                )
            case Settled(result) if result.moved and Dealt() in reply.events and view.rules.scored:
                return lines(
                    _("Your last game:"),
                    dotted(_(games.HEADLINES[result.ending]), games.points(result.score)),
                    _("Earned **{coins}** 🪙", coins=result.prize),
                )
    return None


def about_position(view: View) -> str:
    table = view.table
    if not view.started:
        return _(
            "Start turns the cards over and starts the clock. Each second left is worth {points}.",
            points=SECOND_BONUS,
        )
    if view.called_off and not view.advice:
        return questions.called_off()
    if view.advice:
        return f"💡 {coaching.hint(view, view.advice, card_label)}"
    if table.stranded:
        if (rewind := view.offers.get(Verb.REWIND)) and rewind.allowed:
            return _("**Stranded.** Rewind goes back to where you could still win.")
        return _("**Stranded.** No card fits, and the deck is empty.")
    if view.revealed:
        return "🥽 " + _("Goggles: next {cards}.", cards=" ".join(map(card_label, view.revealed)))
    if lesson := games.lesson(view.origin):
        return f"💡 {lesson}"
    ranks = describe.fitting_ranks(table.pile)
    if view.guided and table.pile:
        return _(
            "💡 Press an open card one rank above or below the pile ({ranks}), or Draw.",
            ranks=ranks,
        )
    return _("Fits the pile: {ranks}", ranks=ranks)


def _refused(view: View, refused: RefusedError) -> str:
    place = refused.values.get("place")
    if refused.code is not Refusal.DOES_NOT_FIT or not isinstance(place, int):
        return refusal(refused, timestamp)
    return _(
        "**{card}** doesn't fit: the pile takes **{ranks}**.",
        card=card_label(view.table.cards[place]),
        ranks=describe.fitting_ranks(view.table.pile),
    )
