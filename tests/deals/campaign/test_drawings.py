import re
from pathlib import Path

import pytest

from deals.campaign import ranges
from deals.campaign.drawings import read_drawings
from deals.campaign.files import SHIPPED, StageError

VALLEY = ranges()[0]
FILE = "1-pine-valley-pass.txt"
TEXT = (SHIPPED / FILE).read_text(encoding="utf-8")


def read(folder):
    return [(each.name, each.lesson, each.layout()) for each in read_drawings(folder, VALLEY)]


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(TEXT.replace("\n", "\r\n").encode(), id="CRLF"),
        pytest.param(TEXT.replace("\n", "\r").encode(), id="CR"),
        pytest.param(TEXT.encode("utf-8-sig"), id="BOM"),
        pytest.param(TEXT.encode("utf-16"), id="UTF-16"),
        pytest.param(TEXT.replace("\n", " \t\n").encode(), id="trailing space"),
        pytest.param(TEXT.replace("\n", "\n\n").encode(), id="blank lines"),
        pytest.param(TEXT.replace("\n", "\n   ").encode(), id="indented"),
        pytest.param(TEXT.replace(" ", "\N{NO-BREAK SPACE}").encode(), id="no-break spaces"),
        pytest.param(TEXT.rstrip().encode(), id="no last newline"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / FILE).write_bytes(saved)
    assert read(tmp_path) == read(SHIPPED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("# Pine", "Pine", ":1: expected a heading such as '1. Its Name'"),
        ("2. Three Hills", "2 Three Hills", ":9: expected a heading such as '2. Its Name'"),
        ("2. Three Hills", "3. Three Hills", ":9: stage 3: expected stage 2 here"),
        ("First Steps", "x" * 25, ":3: stage 1: a name has 24 characters at most"),
        ("lesson: ", "lesson: One\nlesson: ", ":5: stage 1: a stage has one line of lesson"),
        ("lesson: ", "lessons: ", ":4: stage 1: a line of words has the form 'lesson: Its text.'"),
        ("First Steps", "First\0Steps", ":3: this is in another encoding"),
        ("# Pine", "\x1b[1m# Pine", ":1: there is a control character"),
        ("[]", "()", ":6: stage 1: '()' at column 4 is not a card"),
        ("/\\", "[]", ":3: stage 1: a stage has 3 summits, not 2"),
        ("32. The Pass", "", ": the file ends before stage 32"),
    ],
)
def test_a_fault_names_the_file_line_and_cause(tmp_path, old, new, message):
    (tmp_path / FILE).write_text(TEXT.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(StageError, match=re.escape(FILE + message)):
        read(tmp_path)


def test_a_range_has_no_room_for_another_stage(tmp_path):
    (tmp_path / FILE).write_text(TEXT + "33. One More\n", encoding="utf-8")
    with pytest.raises(StageError, match="Pine Valley Pass ends with stage 32"):
        read(tmp_path)


def test_another_encoding_is_refused(tmp_path):
    (tmp_path / FILE).write_text(TEXT.replace("First Steps", "Arête"), encoding="cp1252")
    with pytest.raises(StageError, match=":3: this is in another encoding"):
        read(tmp_path)


def test_the_manuals_example_is_a_stage(tmp_path):
    manual = (Path(__file__).parents[3] / "docs" / "stages.md").read_text(encoding="utf-8")
    example = manual.split("```")[1].removeprefix("text").replace("129.", "32.")
    (tmp_path / FILE).write_text(TEXT[: TEXT.index("32. ")] + example, encoding="utf-8")
    name, lesson, layout = read(tmp_path)[-1]
    assert (name, lesson) == ("Fire and Ice", "Go for the key early.")
    assert (len(layout.ice), len(layout.locks)) == (1, 1)
