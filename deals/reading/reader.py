"""Reads one deal after another from a stream."""

import io
from collections.abc import Iterator

from deals.reading import prose
from deals.reading.arrangement import rows_of
from deals.reading.columns import Columns
from deals.reading.draft import Draft, Title, TypedDeal
from deals.reading.errors import UnreadableError, quote
from deals.reading.lines import read_lines
from deals.reading.tokens import abbreviated, plain


def read_deals(stream: io.BufferedIOBase, *, deck_reversed: bool = False) -> Iterator[TypedDeal]:
    """Yields each deal as soon as its last line arrives. Raises `UnreadableError` at a fault.

    With `deck_reversed`, each deck is written with the last card to be drawn first.
    """
    draft = Draft(deck_reversed)
    columns = None
    for number, typed in read_lines(stream):
        line = abbreviated(plain(typed))
        row = columns.select(number, line) if columns else None
        line = row or prose.without_comment(line)
        if not (row or draft.tokens):
            if headings := Columns.from_headings(line):
                columns = headings
                continue
            if prose.is_title(line):
                draft.title = Title(" ".join(prose.without_comment(plain(typed)).split()), number)
                continue
        rows = [prose.scan(each, before_deal=not draft.tokens) for each in rows_of(line)]
        if deal := draft.add(number, rows):
            yield deal
            draft = Draft(deck_reversed)

    if draft.tokens:
        yield draft.finish()
    elif draft.title:
        problem = f"{quote(draft.title.text)} is not cards, nor the title of a deal that follows"
        raise UnreadableError(draft.title.line, f"{problem}; start a comment with #")
