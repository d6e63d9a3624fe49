"""Reads a range's file: for each stage a heading, perhaps a lesson, and a text picture."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from deals.campaign.atlas import Range
from deals.campaign.files import StageError, read_lines
from deals.campaign.pictures import PictureError, parse_picture
from engine import Layout

LONGEST_NAME = 24  # It has to fit the board's caption.

_HEADING = re.compile(r"(?P<number>[0-9]{1,4})\.\s+(?P<name>.+)")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f]")
_LESSON = re.compile(r"lesson:\s*(?P<text>.+)", re.IGNORECASE)


@dataclass
class Drawing:
    """One stage as its file has it. The picture is not looked at until `layout` is called."""

    path: Path
    line: int
    number: int
    name: str
    lesson: str | None = None
    rows: dict[int, str] = field(default_factory=dict)  # By line number.

    def layout(self) -> Layout:
        try:
            return parse_picture(list(self.rows.values()))
        except PictureError as error:
            line = None if error.row is None else list(self.rows)[error.row]
            raise self.fault(str(error), line) from None

    def fault(self, cause: str, line: int | None = None) -> StageError:
        return StageError(self.path, line or self.line, f"stage {self.number}: {cause}")


def read_drawings(folder: Path, range_: Range) -> list[Drawing]:
    """Returns every stage of the range, in order."""
    path = folder / f"{range_.slug}.txt"
    drawings: list[Drawing] = []
    for line, text in enumerate(read_lines(path), start=1):
        words = text.strip()
        if not words or words.startswith("#"):
            continue
        if control := _CONTROL.search(words):
            raise StageError(path, line, f"there is a control character, {control[0]!r}; remove it")
        if heading := _HEADING.fullmatch(words):
            name = " ".join(heading["name"].split())
            drawings.append(Drawing(path, line, int(heading["number"]), name))
            _check_heading(drawings[-1], range_, expected=range_.first + len(drawings) - 1)
        elif not drawings or words[0].isdigit():
            example = f"{range_.first + len(drawings)}. Its Name"
            raise StageError(path, line, f"expected a heading such as '{example}'")
        elif lesson := _LESSON.fullmatch(words):
            if drawings[-1].lesson:
                raise drawings[-1].fault("a stage has one line of lesson at most", line)
            drawings[-1].lesson = " ".join(lesson["text"].split())
        elif words[0].isalpha():
            raise drawings[-1].fault("a line of words has the form 'lesson: Its text.'", line)
        else:
            drawings[-1].rows[line] = text
    if len(drawings) < len(range_.stage_numbers):
        missing = range_.first + len(drawings)
        raise StageError(path, None, f"the file ends before stage {missing}")
    return drawings


def _check_heading(drawing: Drawing, range_: Range, expected: int) -> None:
    if expected > range_.last:
        raise drawing.fault(f"{range_.name} ends with stage {range_.last}")
    if drawing.number != expected:
        raise drawing.fault(f"expected stage {expected} here")
    if len(drawing.name) > LONGEST_NAME:
        raise drawing.fault(f"a name has {LONGEST_NAME} characters at most")
