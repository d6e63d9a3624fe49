"""Shows a puzzle, from its first choice to its ending. It is always private."""

from discord import ButtonStyle

from bot.art.scenes import Look, Scene
from bot.chat.board import describe
from bot.chat.board.controls import ROW
from bot.chat.parts.components import Button
from bot.chat.parts.ids import Press
from bot.chat.parts.screen import BLUE, GREY, Block, Figure, Row, Screen, button
from bot.chat.parts.text import card_label, dotted, lines, small, timestamp
from bot.model.puzzles import Phase
from bot.play.core.lessons import Lesson
from bot.play.puzzles.solving import Wish
from bot.play.puzzles.view import PuzzleReply, PuzzleView
from bot.words import games, puzzles
from bot.words.language import _, pgettext
from bot.words.pictures import board_labels
from bot.words.refusals import refusal
from engine import DRAW, Move, Position
from engine.table import table_of

_MARKS = {Phase.SOLVED: "✅", Phase.FAILED: "❌", Phase.SOLUTION: "💡"}


def screen(reply: PuzzleReply) -> Screen:
    view = reply.view
    note = small(refusal(reply.refusal, timestamp)) if reply.refusal else None
    theme = _(puzzles.THEMES[view.practising]) if view.practising else None
    look = describe.look_of(view.player)
    return Screen(
        dotted(f"🧩 **{puzzles.title(view.number)}**", theme),
        figure(view.position, view.number, look, view.outline, view.played),
        *(_choice(view, note) if view.phase is Phase.CHOOSING else _ending(view, note)),
        text_only=view.player.text_board,
        private=True,
    )


def figure(
    position: Position,
    number: int | None,
    look: Look,
    outline: Move | None = None,
    played: Move | None = None,
) -> Figure:
    scene = Scene(
        table_of(position),
        board_labels(),
        look,
        puzzles.title(number),
        outline=outline,
        played=played,
        compass=outline is None and played is None,
        revealed=position.deck,
        open_deck=True,
    )
    return describe.figure(scene)


def own_puzzle(label: str | None = None, theme: str = "") -> Button:
    return button(label or _("Solve a puzzle"), Press("puzzle", argument=theme), BLUE)


def _choice(view: PuzzleView, note: str | None) -> list[Block]:
    """Only the moves that can be made have buttons, so that every press is a decision."""
    position = view.position
    fitting = sorted(position.fitting_places(), key=position.layout.places.__getitem__)
    cards: Row = [_press(view, card_label(position.cards[at]), str(at), BLUE) for at in fitting]
    draw = _press(
        view, pgettext("button", "Draw"), "draw", BLUE, enabled=DRAW in position.legal_moves()
    )
    is_new = not view.player.learnt & Lesson.GOAL and not view.line.moves
    return [
        lines(
            " ".join(puzzles.story(view, card_label)),
            _(games.MATCHING) if is_new else None,
            small(puzzles.stakes(view)),
            note,
        ),
        *(cards[at : at + ROW] for at in range(0, len(cards), ROW)),
        [draw, button("?", Press("help"))],
    ]


def _ending(view: PuzzleView, note: str | None) -> list[Block]:
    idea, failed = puzzles.idea(view, card_label), view.phase is Phase.FAILED
    story = " ".join(puzzles.story(view, card_label))
    said = {
        Phase.SOLVED: (idea, small(story)),
        Phase.SOLUTION: (story, idea),
        # The idea is hidden, or it would spoil another try.
        Phase.FAILED: (story, _("Tap to see the right move: {idea}", idea=f"||{idea}||")),
    }
    again = _press(view, _("Try again"), Wish.AGAIN)
    onward = [button(_("Next puzzle"), Press("next-puzzle", view.id), BLUE)]
    if view.shareable:
        onward.append(button(_("Share"), Press("share-puzzle", view.id)))
    return [
        lines(
            f"### {_MARKS[view.phase]} {_(puzzles.HEADLINES[view.phase])}",
            puzzles.stakes(view),
            *said[view.phase],
            note,
        ),
        [again, _press(view, _("Solution"), Wish.SOLUTION)] if failed else None,
        [*onward],
    ]


def _press(
    view: PuzzleView, label: str, command: str, style: ButtonStyle = GREY, *, enabled: bool = True
) -> Button:
    return button(label, Press("solve", view.id, view.revision, command), style, enabled=enabled)
