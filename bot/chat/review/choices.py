"""The private review of a finished game: each real choice, judged by the guide."""

from collections import Counter
from dataclasses import replace
from functools import partial

from bot.art.pages.review_chart import Mark, draw_review_chart
from bot.art.pieces.grades import Grade as Icon
from bot.chat.board import describe
from bot.chat.core.request import Request
from bot.chat.parts.ids import Press, as_number
from bot.chat.parts.screen import BLUE, Figure, Row, Screen, button, menu
from bot.chat.parts.text import card_label, dotted, lines, small, timestamp
from bot.play.review import analysis as reviews
from bot.play.review.analysis import Choice, Grade, Review
from bot.words import games
from bot.words import review as review_words
from bot.words.language import _, number, percent
from bot.words.pictures import review_chart_labels

_MARKS = {Grade.BEST: "✅", Grade.FINE: "👌", Grade.MISTAKE: "❌"}
_MENU_OPTIONS = 25


async def open_review(request: Request, press: Press) -> None:
    request.when_late = Request.think
    if request.in_a_crowd:  # It gives way to presses, so it may be a while.
        await request.think()
    review = await reviews.review(request.services, request.caller, press.subject)
    await request.send(_screen(review, review.weightiest), private=True)


async def show_choice(request: Request, press: Press) -> None:
    """The choices are numbered in the order of play. With no number, it shows the weightiest."""
    review = await reviews.review(request.services, request.caller, press.subject)
    await request.update(
        _screen(review, as_number(press.picked) if press.picked else review.weightiest)
    )


def _screen(review: Review, index: int) -> Screen:
    choices = review.choices
    index = min(index, len(choices) - 1)
    choice = choices[index] if choices else None
    own = review.player == review.reader.id
    return Screen(
        lines(
            f"### {dotted(_('Review'), games.title(review.mode, review.origin))}",
            None if own else _("Played by {player}", player=f"<@{review.player}>"),
            _tally(review),
            small(review_words.about_the_deck(review, timestamp)),
        ),
        _chart(review, choice) if review.reach and review.scored else None,
        _verdict(choice) if choice else _("This game had no real choice to judge."),
        _table(review, choice) if choice else None,
        _steps(review, index) if choice else None,
        _all_choices(review, index) if len(choices) > 1 else None,
        _par_game(review),
        text_only=review.reader.text_board,
        private=True,
    )


def _tally(review: Review) -> str | None:
    if review.accuracy is None:
        return None
    grades = Counter(choice.grade for choice in review.choices)
    return dotted(
        _("Accuracy **{accuracy}**", accuracy=percent(review.accuracy / 100)),
        *(f"{_MARKS[grade]} {number(grades[grade])}" for grade in Grade),
    )


def _chart(review: Review, current: Choice | None) -> Figure:
    reach = review.reach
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
    changes = [
        _("{score} after move {number}", score=_("no win") if after is None else after, number=move)
        for move, after in enumerate(reach)
        if move and after != reach[move - 1]
    ]
    words = _(
        "The best winning score still within reach, with the deck known: {scores}.",
        scores="; ".join([_("{score} at the start", score=reach[0]), *changes]),
    )
    labels = review_chart_labels(reach, review.moves)
    step = current.step if current else None
    return Figure(partial(draw_review_chart, reach, marks, step, labels), words, words)


def _label(choice: Choice) -> str:
    grade = f"{_MARKS[choice.grade]} {_(review_words.GRADES[choice.grade])}"
    return dotted(grade, review_words.played(choice, card_label))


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

    return [*step("◂", index - 1), *step("▸", index + 1), *step(_("Next mistake"), mistake)]


def _all_choices(review: Review, index: int) -> Row:
    first = max(0, min(index - _MENU_OPTIONS // 2, len(review.choices) - _MENU_OPTIONS))
    listed = list(enumerate(review.choices))[first : first + _MENU_OPTIONS]
    options = ((str(at), _label(choice)) for at, choice in listed)
    return menu(_("Every choice"), Press("choice", review.game), options)


def _par_game(review: Review) -> Row:
    if review.ranked_until:
        return []
    if price := review.par_game_price:
        return [button(_("Par game: {price} 🪙…", price=price), Press("buy-par", review.game))]
    label = _("Par game") if review.scored else _("A way to win")
    return [button(label, Press("par", review.game, argument="0"), BLUE)]
