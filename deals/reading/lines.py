"""Turns bytes into numbered lines, in constant memory."""

import io
from collections.abc import Iterator

import webencodings

from deals.reading.errors import UnreadableError

LONGEST_LINE = 10_000  # Characters.

_CHUNK_BYTES = 8192


def read_lines(stream: io.BufferedIOBase) -> Iterator[tuple[int, str]]:
    """Yields each line as soon as it arrives. One that is too long is refused before it ends."""
    number, unfinished = 1, ""
    for text in _decode(stream):
        *finished, unfinished = (unfinished + text).split("\n")
        for line in finished:
            _require_text(number, line)
            yield number, line
            number += 1
        _require_text(number, unfinished)
    if unfinished:
        yield number, unfinished


def _decode(stream: io.BufferedIOBase) -> Iterator[str]:
    """A byte-order mark overrides UTF-8. What is not text in either becomes U+FFFD."""
    pieces, _ = webencodings.iter_decode(iter(lambda: stream.read1(_CHUNK_BYTES), b""), "utf-8")
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    yield from map(newlines.decode, pieces)
    yield newlines.decode("", final=True)


def _require_text(number: int, line: str) -> None:
    if "\0" in line:
        raise UnreadableError(
            number, "this is not plain text, or is in another encoding; save it as UTF-8 text"
        )
    if len(line) > LONGEST_LINE:
        raise UnreadableError(number, f"the line is over the limit of {LONGEST_LINE:,} characters")
