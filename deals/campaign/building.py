"""Deals the stages that have no deal, and leaves every other as it is."""

from collections.abc import Collection
from pathlib import Path

from deals.campaign.atlas import range_of, ranges
from deals.campaign.checking import check_distinct, solvable_layout
from deals.campaign.dealing import deal_stage
from deals.campaign.difficulty import band_for
from deals.campaign.drawings import Drawing, read_drawings
from deals.campaign.records import Record, read_records, write_records


def stages_to_deal(folder: Path, replace: Collection[int]) -> list[Drawing]:
    """Lists the stages with no deal and those in `replace`. Refuses if another was redrawn."""
    waiting = []
    drawings = []
    for range_ in ranges():
        records = read_records(folder, range_)
        for drawing in read_drawings(folder, range_):
            drawings.append(drawing)
            if drawing.number in replace or drawing.number not in records:
                waiting.append(drawing)
            else:
                records[drawing.number].deal(drawing)
    check_distinct(drawings)
    return waiting


def build_stage(folder: Path, drawing: Drawing) -> Record:
    """Deal the stage and store it at once, so that an interrupted build loses little."""
    band = band_for(drawing.number, has_lesson=drawing.lesson is not None)
    record = deal_stage(drawing.number, solvable_layout(drawing), band)
    if record is None:
        raise drawing.fault(f"no deal was found that allows Gold at odds of {band}; redraw it")
    range_ = range_of(drawing.number)
    records = read_records(folder, range_) | {drawing.number: record}
    write_records(folder, range_, records.values())
    return record
