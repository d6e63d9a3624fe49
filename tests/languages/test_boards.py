"""A board's words are short, and those in pictures stay in their boxes, in every language."""

import asyncio
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import product

import pytest
from PIL import Image

from bot.art.studio.proofs import lettering_faults
from bot.art.table.header import draw_header
from bot.art.toolkit.encoding import WIDTH
from bot.chat.board import controls, describe, notes
from bot.cli.examples import examples
from bot.hosting.settings import Settings
from bot.model.games import Origin
from bot.play.context import Caller
from bot.play.core.dealing import deal
from bot.play.core.lessons import Lesson
from bot.play.core.mode import DealRequest
from bot.play.core.view import Reply
from bot.service import open_services
from bot.words import catalogues, games
from bot.words.language import _, speaking
from deals import Level
from deals.campaign import ranges, stage
from tests.languages.entries import blamed, report

each_language = pytest.mark.parametrize("code", ["en", *catalogues.codes()])
STAGES = [stage(number) for each in ranges() for number in each.stage_numbers]


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    async def dealt():
        settings = Settings(database=tmp_path_factory.mktemp("boards") / "threepeaks.db")
        async with open_services(settings) as services:
            caller = Caller(1, "Ada", None, None, services.clock.now())
            return [(await deal(services, caller, DealRequest("classic"))).view]

    return asyncio.run(dealt())


@each_language
def test_a_lesson_is_short_and_a_row_of_buttons_has_few_letters(code, views):
    with speaking(catalogues.language_for(code)):
        for lesson in Lesson:
            said = notes.about(Reply(replace(views[0], lesson=lesson)))
            assert len(said) <= 120, f"{blamed(code, said)} is too long for three lines"
        for row in controls.rows(views[0], None, enabled=True):
            assert sum(len(each.label) for each in row) <= 20, row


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
