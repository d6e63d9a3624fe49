"""What a board asks before a press that costs a rank or a game."""

from typing import NamedTuple

from bot.chat.board.controls import VERBS, control
from bot.chat.parts import links
from bot.chat.parts.ids import CONSENT
from bot.chat.parts.screen import BLUE, GREY, RED, Row, Screen
from bot.chat.parts.text import lines
from bot.play.core.mode import DealRequest, Way
from bot.play.core.view import Question, Verb, View
from bot.words import questions
from bot.words.language import _, pgettext


class Asked(NamedTuple):
    text: str
    answers: Row


def on_board(view: View, question: Question) -> Asked:
    """The answers take the menu's place, where a double tap on either of them does nothing."""
    about = question.about
    # Translators: do not go ahead. With Give up and Restart, about 24 letters in all.
    keep = control(view, pgettext("button", "Back"), VERBS[Verb.LOOK], style=BLUE)
    if isinstance(about, DealRequest):
        again = about.origin == view.origin
        label = pgettext("button", "Restart") if again else _("Give it up and deal")
        deal = links.next_game(label, view, about, RED, agreed=True)
        return Asked(questions.ending(view), [keep, deal])
    if about.verb is Verb.FINISH:
        return Asked(questions.ending(view), [keep, *_ways_to_end(view)])
    if about.verb is Verb.REWIND:
        text, label = " ".join(questions.rewinding(view)), pgettext("button", "Rewind")
    else:
        text, label = (
            " ".join(questions.using(view, about.verb)),
            questions.go_ahead(view, about.verb),
        )
    return Asked(text, [keep, control(view, label, VERBS[about.verb], CONSENT, GREY)])


def replacing(unfinished: View, request: DealRequest) -> Screen:
    """Asks in a private message of its own, so that backing out changes no other."""
    return Screen(
        lines(questions.unfinished(unfinished), questions.ending(unfinished)),
        [
            control(unfinished, _("Back to it"), "resume", style=BLUE),
            links.next_game(_("Give it up and deal"), unfinished, request, RED, agreed=True),
        ],
        private=True,
    )


def _ways_to_end(view: View) -> Row:
    """Two at most, to fit a phone's row. The finished board offers the rest."""
    ways: Row = [control(view, pgettext("button", "Give up"), VERBS[Verb.FINISH], style=RED)]
    for way, request in view.onward:
        if way is Way.SAME_DEAL:
            ways.append(links.next_game(pgettext("button", "Restart"), view, request, agreed=True))
    return ways
