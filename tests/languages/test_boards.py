"""On a phone, a board's rows do not wrap and its words keep to their lines, in every language."""

import asyncio
import re
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import product
from types import SimpleNamespace

import pytest
from PIL import Image

from bot import features
from bot.art.studio.proofs import lettering_faults
from bot.art.table.header import draw_header
from bot.art.toolkit.encoding import WIDTH
from bot.chat.board import describe
from bot.chat.board import playing as boards
from bot.chat.core.feature import Features
from bot.chat.parts import widths
from bot.chat.parts.components import Button
from bot.chat.parts.screen import GREY
from bot.chat.parts.text import timestamp
from bot.cli.examples import examples
from bot.hosting.settings import Settings
from bot.model.games import Ending, Origin, Result
from bot.play.context import Caller
from bot.play.core.dealing import deal
from bot.play.core.mode import DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Advice, Command, Offer, Question, Reply, Stakes, Verb
from bot.play.events import Dealt, OnlyMove, Settled, ToolUsed
from bot.play.refusals import Code, RefusedError
from bot.service import open_services
from bot.words import catalogues, games
from bot.words.language import _, speaking
from deals import Level
from deals.campaign import ranges, stage
from engine import DRAW, Medal, Refusal
from engine.actions import Act, Assist
from tests.languages.entries import blamed, report

each_language = pytest.mark.parametrize("code", ["en", *catalogues.codes()])
CHAT = SimpleNamespace(features=Features(features.CHAT), table_url=None)
STAGES = [stage(number) for each in ranges() for number in each.stage_numbers]
STAKES = [Stakes(), Stakes(half_prize=True), Stakes(True, True)]
REFUSED_ON_A_BOARD = [
    *Refusal,
    *(Code.STALE, Code.TOO_FEW_COINS, Code.TOO_MANY_ACTIONS, Code.REWIND_NOT_OFFERED),
    *(Code.NO_WIN_TO_REWIND_TO, Code.NOT_FORCED, Code.STAYS_OPEN),
]


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    """A game of each mode as it is dealt, and a race under way."""

    async def dealt():
        settings = Settings(database=tmp_path_factory.mktemp("boards") / "threepeaks.db")
        async with open_services(settings) as services:
            caller, found = Caller(1, "Ada", None, None, services.clock.now()), []
            for mode in ("classic", "daily", "zen", "campaign", "race"):
                origin = Origin(stage=1) if mode == "campaign" else Origin()
                found.append((await deal(services, caller, DealRequest(mode, origin))).view)
            race, start = found[-1], Command(Verb.START)
            return [*found, (await submit(services, caller, race.game, race.revision, start)).view]

    return [replace(view, player=view.player._replace(coins=8888)) for view in asyncio.run(dealt())]


def offering(view, verb, offer):
    return replace(view, offers={**view.offers, verb: offer})


def replies(view):
    """Every kind of thing that a board can show or say."""
    yield Reply(view)
    if not view.started:
        return
    view = replace(view, guided=False)
    table = view.table
    stuck = replace(view, table=table._replace(deck=(), cards=(table.pile,) * len(table.cards)))
    wild = replace(view, table=table._replace(pile=None))
    tens = replace(
        view, table=table._replace(cards=(table.pile._replace(rank=10),) * len(table.cards))
    )
    place = table.open_places()[0]
    yield from map(Reply, (view, stuck, wild, replace(view, revealed=tens.table.cards[:3])))
    for offer in (Offer(False), Offer(True), Offer(True, moves=28)):
        yield Reply(offering(view, Verb.FORWARD, offer))
    for each, counts, moved in product((view, stuck), (False, True), (False, True)):
        yield Reply(
            replace(each, counts=counts, moved=moved), question=Question(Command(Verb.FINISH))
        )
    for code in REFUSED_ON_A_BOARD:
        yield Reply(view, refusal=RefusedError(code, price=100, coins=88, most=2000))
    yield Reply(tens, refusal=RefusedError(Refusal.DOES_NOT_FIT, place=place))
    for ending in (Ending.STRANDED, Ending.GAVE_UP):
        result = Result(*[1] * 17)._replace(ending=ending, score=8888, prize=88)
        yield Reply(view, (Dealt(), Settled(result)))
    if Verb.HINT not in view.offers:
        return
    yield Reply(view, question=Question(Command(Verb.HINT)))
    yield from (Reply(replace(view, assists=(assist,))) for assist in Assist)
    yield from (Reply(tens, (OnlyMove(move),)) for move in (DRAW, place))
    fitting = replace(view, table=tens.table._replace(pile=table.pile._replace(rank=9)))
    for each, move, keeps in product(
        (stuck, fitting), (DRAW, place), (Medal.GOLD, Medal.SILVER, None)
    ):
        yield Reply(replace(each, advice=Advice(move, keeps)))
    for moves, price, stakes in product((1, 22, 25), (0, 20), STAKES):
        rewindable = offering(stuck, Verb.REWIND, Offer(True, price, stakes, moves))
        yield Reply(rewindable, question=Question(Command(Verb.REWIND)))
        yield Reply(view, (ToolUsed(Act.REWIND, price, moves),))
    yield from (Reply(rewindable), Reply(replace(rewindable, advice=Advice(DRAW, None))))
    for cards in (1, 3):
        few = replace(view, table=table._replace(deck=table.deck[:cards]), free_undos=cards)
        yield Reply(few, (ToolUsed(Act.EXTRA_CARDS, 0),))
    if view.origin.stage:
        yield from (
            Reply(replace(view, origin=Origin(stage=each.number))) for each in STAGES if each.lesson
        )


def row_faults(code, row):
    if labels := [item.label for item in row if isinstance(item, Button)]:
        letters = sum(map(widths.width, labels)) * widths.LABEL_PIXELS / 100
        around = len(labels) * (widths.BUTTON_PADDING + widths.BUTTON_GAP) - widths.BUTTON_GAP
        if (over := round(letters + around - widths.PHONE_PIXELS)) > 0:
            shown = " | ".join(
                label.strip(f"{widths.BLANK}{widths.HAIR}\u2002") for label in labels
            )
            return f"{blamed(code, shown)}: the row {shown!r} is {over} px too wide for a phone"
    return None


def line_faults(code, text, lines):
    broken = widths.steady(text, lines, small=True).split(widths.SOFT_BREAK)
    if over := " ".join(line.removeprefix("-# ") for line in broken[lines:]):
        return f"{blamed(code, text)} runs past {lines} line(s) by {over!r}: {text!r}"
    return None


def changing_line_fault(code, text):
    """A line with a number that changes must not be near enough to the edge to wrap."""
    over = round(widths.width(text) * widths.TEXT_PIXELS / 100 - widths.PHONE_PIXELS)
    return f"{blamed(code, text)} is {over} px too wide for one line" if over > 0 else None


@each_language
def test_the_controls_hold_still(code, views, monkeypatch):
    said, rows, faults = set(), {}, []

    def steady(text, lines, **options):
        said.add((text, lines))
        return widths.steady(text, lines, **options)

    monkeypatch.setattr(boards, "steady", steady)
    with speaking(catalogues.language_for(code)):
        for reply in (reply for view in views for reply in replies(view)):
            screen = boards.board(CHAT, reply, "Ada")
            for row in (block for block in screen.blocks if isinstance(block, list)):
                if not all(re.match(r"play:|look:.*lane", item.custom_id) for item in row):
                    rows[tuple(getattr(item, "label", None) for item in row)] = row
            for text in filter(None, (boards._status(reply.view), boards._clock(reply.view))):
                faults.append(changing_line_fault(code, text.partition("\n")[0]))
        for note in (
            _("Still ranked: this date closes {when}.", when=timestamp(10**12)),
            _("Yesterday's climb is unfinished: `/daily date:yesterday`."),
        ):
            boards.board(CHAT, Reply(views[1]), "Ada", note=note)
    faults += [row_faults(code, row) for row in rows.values()]
    faults += [line_faults(code, text, lines) for text, lines in sorted(said)]
    # One example of each is enough.
    report(
        {
            fault.partition(" runs ")[0].partition(": the row")[0]: fault
            for fault in faults
            if fault
        }.values()
    )


def test_a_wide_row_and_a_long_note_are_found():
    row = [Button(label, "", GREY) for label in ("Rückgängig machen", "Karte ziehen", "Hinweis")]
    assert "px too wide" in row_faults("en", row)
    assert "runs past 3 line(s) by 'word word" in line_faults("en", "word " * 30, 3)


@each_language
def test_words_in_pictures_are_legible_and_stay_in_their_boxes(code, views):
    origins = [
        *(("campaign", Origin(stage=each.number)) for each in STAGES),
        *product(("classic", "zen"), [Origin(level, 8888) for level in Level]),
        *product(
            ("daily", "practice"), [Origin(day=date(2026, month, 28)) for month in range(1, 13)]
        ),
        *((mode, Origin()) for mode in games.MODES),
    ]
    with speaking(catalogues.language_for(code)):
        scene = replace(describe.scene_of(views[0]), score=8888)
        strip = Image.new("RGB", (WIDTH, 80))
        titled = (replace(scene, title=games.title(*each)) for each in origins)
        ended = (replace(scene, ending=_(headline)) for headline in games.HEADLINES.values())
        draws = [partial(draw_header, strip, each) for each in titled]
        draws += [describe.figure(each).draw for each in ended]
        draws += [
            draw for name, draw in examples() if name.startswith(("board", "mode", "tool", "page"))
        ]
        faults = sorted(lettering_faults(draws))
    report(f"{blamed(code, text)} in a picture {problem}: {text!r}" for text, problem in faults)
