"""The private review of a finished game: each real choice, judged by the guide."""

from collections import Counter
from dataclasses import replace
from functools import partial

from bot.art.pages.review_chart import Mark, draw_review_chart
from bot.art.pieces.grades import Grade as Icon
from bot.chat.board import describe
from bot.chat.board.starting import show_or_ask
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import Figure, Row, Screen, button, menu
from bot.chat.parts.text import card_label, dotted, lines, small, timestamp
from bot.play.review import analysis as reviews
from bot.play.review import from_here
from bot.play.review.analysis import Choice, Grade, Review
from bot.words import games
from bot.words import review as review_words
from bot.words.language import _, number, percent
from bot.words.pictures import chance_chart_labels

_MARKS = {Grade.BEST: "⭐", Grade.FINE: "☑️", Grade.MISTAKE: "❌"}  # The chart draws the same three.
_MENU_OPTIONS = 25


async def open_review(request: Request, press: Press) -> None:
    request.when_late = Request.think
    if request.in_a_crowd:  # It gives way to presses, so it may be a while.
        await request.think()
    review = await reviews.review(request.services, request.caller, press.subject)
    await request.send(screen(review, review.weightiest), private=True)


async def try_from_here(request: Request, press: Press) -> None:
    steps = as_number(press.about)
    reply = await from_here.start(request.services, request.caller, press.subject, steps)
    await show_or_ask(request, reply, fresh=True, private=True)


async def show_choice(request: Request, press: Press) -> None:
    """The choices are numbered in the order of play. With no number, it shows the weightiest."""
    review = await reviews.review(request.services, request.caller, press.subject)
    await request.update(
        screen(review, as_number(press.about) if press.about else review.weightiest)
    )


def screen(review: Review, index: int) -> Screen:
    choices = review.choices
    index = min(index, len(choices) - 1)
    choice = choices[index] if choices else None
    own = review.player == review.reader.id
    return Screen(
        lines(
            f"### {dotted(_('Review'), games.title(review.mode, review.origin))}",
            None if own else _("Played by {player}", player=f"<@{review.player}>"),
            f"**{review_words.story(review, timestamp)}**" if choices else None,
            _tally(review),
        ),
        _chart(review, choice) if choice and review.chances else None,
        _verdict(choice) if choice else _("This game had no real choice to judge."),
        _table(review, choice) if choice else None,
        _steps(review, index) if choice else None,
        _all_choices(review, index) if len(choices) > 1 else None,
        _ways_on(review, choice),
        text_only=review.reader.text_board,
        private=True,
    )


def _ways_on(review: Review, choice: Choice | None) -> Row:
    row: Row = []
    if choice and review.can_play_on:
        press = Press("from-here", review.game, argument=str(choice.step))
        row.append(button(_("Try from here"), press))
    if not review.ranked_until:
        row.append(button(_("With hindsight"), Press("hindsight", review.game)))
    return row


def _tally(review: Review) -> str | None:
    if review.accuracy is None:
        return None
    grades = Counter(choice.grade for choice in review.choices)
    return lines(
        _("Accuracy **{accuracy}**", accuracy=percent(review.accuracy / 100)),
        *(f"{_grade(grade)}: {number(grades[grade])}" for grade in Grade),
        small(review_words.method(review)),
    )


def _chart(review: Review, current: Choice) -> Figure:
    chances = review.chances
    marks = [
        Mark(
            choice.step,
            Icon[choice.grade.name],
            _(review_words.GRADES[choice.grade])
            if choice is current or choice.grade is Grade.MISTAKE
            else "",
        )
        for choice in review.choices
    ]
    steps = (
        f"{_('Move {number}', number=choice.step + 1)}: {percent(choice.guidance.chance)}"
        for choice in review.choices
        if choice.guidance
    )
    words = f"{_('Chance of winning')}. {'; '.join(steps)}."
    labels = chance_chart_labels(chances, _(games.HEADLINES[review.ending]))
    return Figure(partial(draw_review_chart, chances, marks, current.step, labels), words, words)


def _grade(grade: Grade) -> str:
    return f"{_MARKS[grade]} {_(review_words.GRADES[grade])}"


def _label(choice: Choice) -> str:
    return dotted(_grade(choice.grade), review_words.played(choice, card_label))


def _verdict(choice: Choice) -> str:
    return lines(f"**{_label(choice)}**", " ".join(review_words.guidance(choice, card_label)))


def _table(review: Review, choice: Choice) -> Figure:
    scene = describe.plain_scene(
        choice.table, review.reader, review.mode, review.origin, review.scored
    )
    better = choice.guidance.move if choice.guidance else None
    outline = None if better == choice.played else better
    return describe.figure(replace(scene, outline=outline, played=choice.played))


def _steps(review: Review, index: int) -> Row:
    choices = review.choices
    mistakes = [at for at, choice in enumerate(choices) if choice.grade is Grade.MISTAKE]
    mistake = next((at for at in mistakes if at > index), mistakes[0] if mistakes else index)

    def step(label: str, target: int) -> Row:
        press = Press("choice", review.game, argument=str(max(0, target)))
        return [button(label, press, enabled=target != index and 0 <= target < len(choices))]

    jump = step(_("Next mistake"), mistake) if mistakes else []
    return [*step(_("◂ Back"), index - 1), *step(_("Next ▸"), index + 1), *jump]


def _all_choices(review: Review, index: int) -> Row:
    first = max(0, min(index - _MENU_OPTIONS // 2, len(review.choices) - _MENU_OPTIONS))
    listed = list(enumerate(review.choices))[first : first + _MENU_OPTIONS]
    options = ((str(at), _label(choice)) for at, choice in listed)
    return menu(_("Every choice"), Press("choice", review.game), options)
