"""The board of a game in progress, for every mode."""

from dataclasses import replace
from datetime import date

from bot.chat.board import controls, describe, notes, questions
from bot.chat.board.menu import menu
from bot.chat.core.request import Chat
from bot.chat.parts.screen import BLUE, Gap, Row, Screen
from bot.chat.parts.text import dotted, lines, safe_name, small
from bot.play.context import Caller
from bot.play.core.lessons import Lesson
from bot.play.core.view import Reply, Verb, View
from bot.play.events import OnlyMove
from bot.play.shared import players
from bot.words import games
from bot.words.language import _, ngettext, pgettext


async def board(chat: Chat, caller: Caller, reply: Reply, *, note: str | None = None) -> Screen:
    """Whatever changes in length is above the buttons, since a chat keeps its foot in place."""
    view, own = reply.view, chat.features.mode(reply.view.mode)
    pointed = next((each.move for each in reply.events if isinstance(each, OnlyMove)), None)
    if view.advice and view.advice.keeps:
        pointed = view.advice.move
    scene = replace(
        describe.scene_of(view),
        last_move=view.last_move,
        outline=pointed,
        compass=view.player.compass and view.started,
        revealed=view.revealed,
        covered=not view.started,
    )
    asked = questions.on_board(view, reply.question) if reply.question else None
    said = asked.text if asked else lines(notes.about(reply), small(note))
    rows: list[Row]
    if view.started:
        rows = controls.rows(view, pointed, enabled=not asked)
    else:
        start = pgettext("button", "Start")
        rows = [[controls.control(view, start, controls.VERBS[Verb.START], style=BLUE)]]
    today = await players.today(chat.services, caller) if view.origin.day else None
    return Screen(
        lines(heading(view, caller.name), _way_back(own.command, view, today), _purse(view)),
        *(await own.above_board(chat.services, caller, view) if own.above_board else ()),
        describe.figure(scene),
        lines(_clock(view), describe.status(view.table) if view.started else None, said),
        controls.ways_on(view, enabled=not asked) if view.started else None,
        *rows,
        Gap() if asked else None,  # A row of buttons is lower than the menu that it replaces.
        asked.answers if asked else menu(view, live_table=bool(chat.table_url)),
        text_only=view.player.text_board,
        private=not view.public,
    )


def heading(view: View, name: str) -> str:
    return dotted(f"**{safe_name(name)}**", games.title(view.mode, view.origin))


def _way_back(command: str | None, view: View, today: date | None) -> str | None:
    if view.public or command is None or view.lesson is Lesson.GOAL:
        return None
    if view.origin.day not in (None, today):
        command += f" date:{view.origin.day}"
    return "-# " + _("If you close this, `{command}` brings it back.", command=command)


def _purse(view: View) -> str | None:
    """Only a mode that charges for its buttons has to show what they can be paid with."""
    if not view.rules.free_undos:
        return None
    undos = ngettext("{count} free Undo", "{count} free Undos", view.free_undos)
    return small(dotted(games.coins(view.player.coins), undos))


def _clock(view: View) -> str | None:
    if view.seconds_left is None:
        return None
    return "⏱️ **{}**".format(_("{seconds} s left", seconds=view.seconds_left))
