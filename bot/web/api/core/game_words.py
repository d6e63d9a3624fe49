"""What the table says about a game in play. Most sentences are chat's too."""

from collections.abc import Sequence
from operator import attrgetter

from bot.play.core.mode import Onward, Way
from bot.play.core.view import Command, Question, Verb, View
from bot.web.messages import Reply, plain
from bot.words import board, coaching, games, questions
from bot.words.language import _, pgettext
from engine import Move
from engine.actions import Act

_LABEL = attrgetter("label")


def short_title(view: View) -> str:
    if view.origin.stage:
        return _("Stage {number}", number=view.origin.stage)
    return games.deal_number(view.origin) or games.title(view.mode, view.origin)


def note(view: View, only_move: Move | None) -> str | None:
    said = _note(view, only_move)
    return said and plain(said)


def _note(view: View, only_move: Move | None) -> str | None:
    if view.outcome:
        return None
    if only_move is not None:
        return coaching.only_move(view, only_move, _LABEL)
    return board.about_position(view, _LABEL)


def way(view: View, onward: Onward) -> str:
    if onward.way is Way.SAME_DEAL and not view.outcome:
        return pgettext("button", "Restart")
    return questions.way_label(view, onward)


def question(asked: Question, view: View) -> Reply:
    said: Sequence[str]
    title = games.title(view.mode, view.origin)
    if not isinstance(asked.about, Command):
        said, yes = (questions.unfinished(view), questions.ending(view)), _("Give it up and deal")
    elif asked.about.verb is Verb.FINISH:
        said, yes = (questions.ending(view),), pgettext("button", "Give up")
    elif asked.about.verb is Verb.REWIND:
        said, yes = questions.rewinding(view), pgettext("button", "Rewind")
    else:
        verb = asked.about.verb
        said, yes = questions.using(view, verb), questions.go_ahead(view, verb)
        title = _(games.TOOLS[Act[verb.name]]) if Act[verb.name] in games.TOOLS else title
    return {"title": title, "text": plain(" ".join(said)), "yes": yes}
