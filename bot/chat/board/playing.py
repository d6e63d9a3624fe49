"""The board of a game in progress, for every mode."""

from dataclasses import replace
from datetime import date

from bot.chat.board import controls, describe, gear, notes, questions
from bot.chat.core.request import Chat
from bot.chat.parts.screen import BLUE, Gap, Row, Screen
from bot.chat.parts.text import COIN, dotted, lines, safe_name, timestamp
from bot.chat.parts.widths import steady
from bot.play.core.view import Reply, Verb, View
from bot.play.events import Drawn, OnlyMove, Played
from bot.words import games
from bot.words.language import _, ngettext, number, pgettext
from bot.words.questions import assistance
from engine import Card

NOTE_LINES = 3
SMALL_PRINT_LINES = 2


def board(
    chat: Chat, reply: Reply, name: str, *, note: str | None = None, today: date | None = None
) -> Screen:
    """Its text always takes the same number of lines, so that the buttons stay where they are."""
    view = reply.view
    pointed = next((each.move for each in reply.events if isinstance(each, OnlyMove)), None)
    if view.advice and view.advice.keeps:
        pointed = view.advice.move
    scene = replace(
        describe.scene_of(view),
        last_move=view.last_move,
        outline=pointed,
        compass=view.player.compass and view.started,
        revealed=view.revealed,
        passed=passed(reply),
        undos_left=view.free_undos if view.rules.free_undos else None,
        seconds_left=view.seconds_left,
        covered=not view.started,
    )
    asked = questions.on_board(view, reply.question) if reply.question else None
    said = asked.text if asked else notes.about_press(reply) or note or notes.about_position(view)
    rows: list[Row]
    if view.started:
        rows = controls.rows(view, pointed, enabled=not asked)
    else:
        start = pgettext("button", "Start")
        rows = [[controls.control(view, start, controls.VERBS[Verb.START], style=BLUE)]]
    return Screen(
        lines(heading(view, name), _way_back(chat, view, today), _small_print(view)),
        describe.figure(scene),
        lines(_clock(view), _status(view), steady(said, NOTE_LINES)),
        *rows,
        Gap() if asked else None,  # A row of buttons is lower than the menu that it replaces.
        asked.answers if asked else gear.menu(view, live_table=bool(chat.table_url)),
        text_only=view.player.text_board,
        private=not view.public,
    )


def heading(view: View, name: str) -> str:
    return dotted(f"**{safe_name(name)}**", games.title(view.mode, view.origin))


def passed(reply: Reply) -> tuple[Card, ...]:
    """Returns the cards that one press put on the pile and covered again."""
    return tuple(each.card for each in reply.events if isinstance(each, Played | Drawn))[:-1]


def _way_back(chat: Chat, view: View, today: date | None) -> str | None:
    command = chat.features.mode(view.mode).command
    if view.public or command is None:
        return None
    if view.origin.day not in (None, today):
        command += f" date:{view.origin.day}"
    return "-# " + _("`{command}` brings this board back", command=command)


def _small_print(view: View) -> str | None:
    priced = any(view.rules.prices.values())
    purse = dotted(
        f"{number(view.player.coins)} {COIN}" if priced else None,
        ngettext("{count} free Undo", "{count} free Undos", view.free_undos)
        if view.rules.free_undos
        else None,
    )
    if not (view.stakes.half_prize and Verb.HINT in view.offers):
        return steady(purse, 1, small=True) if purse else None
    # Translators: about 50 letters. Gear is the Goggles, the Piton and extra cards.
    warning = assistance(view) or _("Hint, gear or undoing a draw halves the prize")
    return steady(dotted(purse, warning), SMALL_PRINT_LINES, small=True)


def _clock(view: View) -> str | None:
    if view.seconds_left is None:
        return None
    left = "⏱️ **{}**".format(_("{seconds} s left", seconds=view.seconds_left))
    # Between presses only Discord's own clock can move.
    return lines(left, f"-# 🏁 {timestamp(view.deadline)}" if view.deadline else None)


def _status(view: View) -> str | None:
    if not view.started:
        return None
    table = view.table
    # Translators: one line on a phone. The pile is the face-up card, the deck the stock.
    return _(
        "Pile **{pile}** · Deck {deck}", pile=describe.pile_label(table.pile), deck=len(table.deck)
    )
