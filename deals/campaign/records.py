"""What `campaign build` stores for each stage: a line of JSON, in a file to a range."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from deals.campaign.atlas import Range
from deals.campaign.drawings import Drawing
from deals.campaign.files import StageError, read_lines
from engine import DRAW, Deal, Layout, MalformedError, Move

_DRAW_WORD = "d"


class Record(NamedTuple):
    number: int
    layout: str  # The fingerprint of the layout that it was dealt for.
    no_plan_odds: float
    cards: str
    gold: tuple[Move, ...]

    def deal(self, drawing: Drawing) -> Deal:
        """Returns the stored cards on the drawn layout, provided that they were dealt for it."""
        layout = drawing.layout()
        if fingerprint(layout) != self.layout:
            raise drawing.fault(
                "the picture has changed since it was dealt; restore it, or run "
                f"`threepeaks campaign build --replace {self.number}`"
            )
        try:
            return Deal.parse(self.cards, layout)
        except MalformedError as error:
            raise drawing.fault(f"its stored deal is damaged: {error}") from None


def fingerprint(layout: Layout) -> str:
    text = json.dumps([layout.places, layout.summits, layout.ice, layout.locks])
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def read_records(folder: Path, range_: Range) -> dict[int, Record]:
    """Returns the range's records by stage number. A range that was never built has none."""
    path = _path(folder, range_)
    records = {}
    for line, text in enumerate(read_lines(path) if path.exists() else [], start=1):
        if not text:
            continue
        try:
            record = _parse(text)
        except (ValueError, KeyError, TypeError):
            raise StageError(path, line, "this is not a stage's record; restore it") from None
        if record.number in records:
            raise StageError(path, line, f"stage {record.number} is stored twice")
        records[record.number] = record
    return records


def write_records(folder: Path, range_: Range, records: Iterable[Record]) -> None:
    path = _path(folder, range_)
    draft = path.with_suffix(".tmp")
    draft.write_text("".join(map(_format, sorted(records))), encoding="utf-8", newline="\n")
    draft.replace(path)


def _path(folder: Path, range_: Range) -> Path:
    return folder / f"{range_.slug}.jsonl"


def _parse(text: str) -> Record:
    fields = json.loads(text)
    return Record(
        number=int(fields["number"]),
        layout=str(fields["layout"]),
        no_plan_odds=float(fields["no_plan_odds"]),
        cards=str(fields["cards"]),
        gold=tuple(DRAW if word == _DRAW_WORD else int(word) for word in str.split(fields["gold"])),
    )


def _format(record: Record) -> str:
    gold = " ".join(_DRAW_WORD if move == DRAW else str(move) for move in record.gold)
    return json.dumps(record._asdict() | {"gold": gold}) + "\n"
