"""Says one short thing about a game in progress. Two asterisks mark what a front end may stress."""

from bot.play.core.lessons import Lesson
from bot.play.core.view import Verb, View
from bot.words import coaching, games, questions
from bot.words.coaching import CardWords
from bot.words.language import _, either, ngettext, per_language
from engine import Card
from engine.cards import rank_label
from engine.scoring import SECOND_BONUS


def about_position(view: View, card: CardWords) -> str | None:
    """Returns None where there is nothing new to say."""
    if not view.started:
        return _(
            "Press Start to turn the cards over. Win, and each second left adds {score} to your "
            "score.",
            score=SECOND_BONUS,
        )
    if view.advice:
        return coaching.hint(view, view.advice, card)
    if view.table.stranded:
        return _no_moves(view)
    if view.called_off:
        return questions.called_off()
    return _lesson(view) or games.lesson(view.origin)


@per_language
def fitting_ranks(pile: Card | None) -> str:
    # Translators: completes "Play: {ranks}".
    return either([rank_label(rank) for rank in pile.neighbours]) if pile else _("any card")


def _no_moves(view: View) -> str:
    said = ngettext(
        "No moves left, with {count} card to go.",
        "No moves left, with {count} cards to go.",
        view.table.cards_left,
    )
    if (rewind := view.offers.get(Verb.REWIND)) and rewind.allowed:
        return f"{said} {_('Rewind goes back to where you could still win.')}"
    return said


def _lesson(view: View) -> str | None:
    table, ranks = view.table, fitting_ranks(view.table.pile)
    match view.lesson:
        case Lesson.GOAL if table.fitting_places():
            return _(
                "Clear every card. Tap one higher or lower than the pile: **{ranks}**.", ranks=ranks
            )
        case Lesson.GOAL:
            return _(
                "Clear every card. No **{ranks}** is uncovered, so draw from the deck.", ranks=ranks
            )
        case Lesson.DRAW:
            return _("No **{ranks}** is uncovered. Draw a new card from the deck.", ranks=ranks)
        case Lesson.KING_AND_ACE:
            return _("King and ace are neighbours: either goes on the other.")
        case Lesson.PEAK:
            return _("You cleared a peak! Clear all three to win.")
        case Lesson.CHAIN:
            return _(
                "Cards played without drawing make a chain. Each one scores more than the last."
            )
    return None
