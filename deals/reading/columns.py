"""Picks the cards out of a spreadsheet's rows, by the headings above them."""

from __future__ import annotations

import csv
from typing import NamedTuple

from deals.reading.errors import UnreadableError
from deals.reading.prose import part_named, without_comment
from deals.reading.tokens import is_cards, split

_DELIMITERS = "\t;,|"
_WHOLE_DEAL = ("cards", "deal")


class Columns(NamedTuple):
    delimiter: str
    width: int
    labels: dict[int, str]  # The heading of each column that holds cards.

    @staticmethod
    def from_headings(line: str) -> Columns | None:
        """Returns None unless the line names a `cards` or `deal` column, or one for each part."""
        delimiter = max(_DELIMITERS, key=line.count)
        if delimiter not in line or any(map(is_cards, split(line))):
            return None
        headings = [" ".join(split(cell)).lower() for cell in _cells(line, delimiter)]
        parts = {
            i: text for i, text in enumerate(headings) if part_named(text.split()[:1]) is not None
        }
        if len(parts) > 1 and _WHOLE_DEAL[0] not in headings:
            return Columns(delimiter, len(headings), parts)
        for name in _WHOLE_DEAL:
            if name in headings:
                return Columns(delimiter, len(headings), {headings.index(name): name})
        return None

    def select(self, number: int, line: str) -> str | None:
        """Returns the row's cards, labelled, or None if the line is not one of these rows."""
        cells = _cells(line, self.delimiter)
        if not max(1, *self.labels) < len(cells) <= self.width or not split(line):
            return None
        if not without_comment(line).strip() and not cells[0].strip("# ").isdecimal():
            return None
        for i, label in self.labels.items():
            if not split(cells[i]):
                raise UnreadableError(number, f"the {label} column is empty")
        return " ".join(f"{label}: {cells[i]}" for i, label in self.labels.items())


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    while cells and not cells[-1].strip():
        cells.pop()
    return cells
