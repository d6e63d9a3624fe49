"""Loads a stage: its drawing joined to its stored deal. Nothing here solves."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from deals.campaign.atlas import Range, range_of
from deals.campaign.drawings import Drawing, read_drawings
from deals.campaign.files import SHIPPED
from deals.campaign.records import Record, read_records
from engine import Deal


@dataclass(frozen=True)
class Stage:
    number: int
    name: str
    range: Range
    deal: Deal
    no_plan_odds: float
    lesson: str | None


@cache
def stage(number: int) -> Stage:
    """Returns the shipped stage of that number. Raises `ValueError` if there is none."""
    range_ = range_of(number)
    drawings, records = _shipped(range_)
    return _join(drawings[number - range_.first], records)


@cache
def _shipped(range_: Range) -> tuple[list[Drawing], dict[int, Record]]:
    return read_drawings(SHIPPED, range_), read_records(SHIPPED, range_)


def read_stages(folder: Path, range_: Range) -> list[Stage]:
    records = read_records(folder, range_)
    return [_join(drawing, records) for drawing in read_drawings(folder, range_)]


def record_for(drawing: Drawing, records: Mapping[int, Record]) -> Record:
    if drawing.number not in records:
        raise drawing.fault("it has no deal yet; run `threepeaks campaign build`")
    return records[drawing.number]


def _join(drawing: Drawing, records: Mapping[int, Record]) -> Stage:
    record = record_for(drawing, records)
    return Stage(
        number=drawing.number,
        name=drawing.name,
        range=range_of(drawing.number),
        deal=record.deal(drawing),
        no_plan_odds=record.no_plan_odds,
        lesson=drawing.lesson,
    )
