"""The board of a finished game."""

from dataclasses import replace

from bot.art.scenes import Scene
from bot.chat.board import describe
from bot.chat.board.controls import control
from bot.chat.board.playing import heading
from bot.chat.core.feature import Additions
from bot.chat.core.request import Chat
from bot.chat.parts import links
from bot.chat.parts.components import Button, Control
from bot.chat.parts.ids import custom_id
from bot.chat.parts.screen import BLUE, GREY, Figure, Row, Screen
from bot.chat.parts.text import MEDALS, dotted, lines, small
from bot.play.context import Caller
from bot.play.core.view import Outcome, View
from bot.words import endings, games
from bot.words.language import _, number
from bot.words.questions import assistance, way_label


def final_scene(view: View, outcome: Outcome) -> Scene:
    return replace(
        describe.scene_of(view),
        score=outcome.result.score if view.rules.scored else None,
        last_move=view.last_move,
        covered=not view.started,
        ending=_(games.HEADLINES[outcome.result.ending]),
    )


async def ending(
    chat: Chat,
    caller: Caller,
    view: View,
    *,
    figure: Figure | None = None,
    note: str | None = None,
    for_manager: bool = False,
) -> Screen:
    outcome = view.outcome
    assert outcome is not None
    own = chat.features.mode(view.mode).additions(view)
    suggestions = [
        await feature.suggest(chat.services, caller, view, for_manager)
        for feature in chat.features.all
        if feature.suggest
    ]
    review: Row = [control(view, _("Review"), "review"), control(view, _("Watch replay"), "replay")]
    next_thing: Row = [_guarded(view, button) for each in suggestions for button in each.buttons]
    if chat.table_url:
        next_thing.append(control(view, _("🏔️ Play full screen"), "table"))
    return Screen(
        heading(view, caller.name),
        figure or describe.figure(final_scene(view, outcome)),
        lines(_summary(view, outcome, own), small(note)),
        own.text,
        _onward(view, own),
        [
            *(review if outcome.reviewable else ()),
            *own.after_review,
        ],
        next_thing,
        *(block for each in suggestions for block in each.blocks),
        text_only=view.player.text_board,
        private=not view.public,
    )


def _summary(view: View, outcome: Outcome, own: Additions) -> str:
    result = outcome.result
    headline = _(games.HEADLINES[result.ending])
    if not (view.rules.scored and result.moved):
        return lines(f"### {headline}", endings.unscored(view, outcome))
    medal = f"{MEDALS[result.medal]} {endings.medal(outcome)}" if result.medal else None
    return lines(
        f"### {dotted(headline, medal)}",
        None if result.won else endings.cleared(view, outcome),
        endings.next_medal(view, outcome),
        dotted(_("Score **{score}**", score=result.score), endings.par(view, outcome)),
        *(small(f"{part} = {number(score)}") for part, score in endings.score_parts(view, outcome)),
        *own.remarks,
        endings.place(view, outcome),
        *own.honours,
        endings.pay(view, outcome),
        small(assistance(view)),
    )


def _onward(view: View, own: Additions) -> Row:
    row: Row = [_guarded(view, each) for each in own.first]
    for onward in view.onward:
        style = GREY if row else BLUE
        row.append(links.next_game(way_label(view, onward), view, onward.request, style))
    return [*row, *(_guarded(view, each) for each in own.last)]


def _guarded(view: View, control: Control) -> Control:
    """One press too many at the end of a game must not start or post something else."""
    if not isinstance(control, Button):
        return control
    return control._replace(custom_id=custom_id("after", view.game, 0, control.custom_id))
