"""Proves the stored stages again."""

import math
from collections.abc import Iterable, Iterator
from functools import reduce
from pathlib import Path

from deals.campaign.atlas import ranges
from deals.campaign.dealing import odds_of
from deals.campaign.difficulty import band_for
from deals.campaign.drawings import Drawing, read_drawings
from deals.campaign.files import StageError
from deals.campaign.records import Record, read_records
from deals.campaign.stages import record_for
from engine import IllegalError, Layout, MalformedError, Medal, Position
from solver.graph import table_count

MOST_TABLES = 200_000  # More would make hints slow.


def find_faults(folder: Path) -> Iterator[StageError]:
    """Yields what is wrong with each range's files, with each stage, and between stages."""
    sound = []
    for range_ in ranges():
        try:
            drawings, records = read_drawings(folder, range_), read_records(folder, range_)
        except StageError as fault:
            yield fault
            continue
        for drawing in drawings:
            try:
                solvable_layout(drawing)
                sound.append(drawing)
                _check_record(drawing, record_for(drawing, records))
            except StageError as fault:
                yield fault
    try:
        check_distinct(sound)
    except StageError as fault:
        yield fault


def solvable_layout(drawing: Drawing) -> Layout:
    layout = drawing.layout()
    try:
        tables: float = table_count(layout)
    except MalformedError:  # The solver gave up counting.
        tables = math.inf
    if tables > MOST_TABLES:
        raise drawing.fault(
            f"it has over {MOST_TABLES:,} possible tables; "
            "stagger cards that stand in straight columns, or use less ice"
        )
    return layout


def check_distinct(drawings: Iterable[Drawing]) -> None:
    """No two stages share a name, or a shape however it is mirrored, shifted, frozen or locked."""
    names: dict[str, int] = {}
    shapes: dict[tuple[tuple[float, int], ...], int] = {}
    for drawing in drawings:
        number = drawing.number
        if (other := names.setdefault(drawing.name.casefold(), number)) != number:
            raise drawing.fault(f"it has the same name as stage {other}")
        if (other := shapes.setdefault(_shape(drawing.layout()), number)) != number:
            raise drawing.fault(f"it has the same shape as stage {other}")


def _shape(layout: Layout) -> tuple[tuple[float, int], ...]:
    right = max(x for x, _ in layout.places)
    mirrored = [(right - x, y) for x, y in layout.places]
    return tuple(min(sorted(layout.places), sorted(mirrored)))


def _check_record(drawing: Drawing, record: Record) -> None:
    deal = record.deal(drawing)
    try:
        end = reduce(Position.after, record.gold, deal.start())
    except IllegalError as error:
        raise drawing.fault(f"its stored Gold game has an illegal move: {error}") from None
    if Medal.of(end) is not Medal.GOLD:
        raise drawing.fault("its stored game does not earn Gold")
    odds = odds_of(deal)
    if odds != record.no_plan_odds:
        raise drawing.fault(f"its no-plan odds are {odds}, but {record.no_plan_odds} is stored")
    band = band_for(drawing.number, has_lesson=drawing.lesson is not None)
    if not band.holds(odds):
        raise drawing.fault(f"its no-plan odds are {odds:.2%}, and should be {band}")
