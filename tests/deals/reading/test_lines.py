import gc
import io
import tracemalloc
from itertools import islice, repeat

import pytest

from deals.reading import LONGEST_LINE, UnreadableError, read_deals
from tests.deals.reading.typed import CARDS, as_peaks, read, refusal, respell
from tests.deals.samples import EASY

TEXT = respell(as_peaks(CARDS), S="♠", H="♥", D="♦", C="♣") * 2


class Pipe(io.RawIOBase):
    """Hands over one piece at a time, and counts the bytes."""

    def __init__(self, pieces):
        self.pieces, self.sent = iter(pieces), 0

    def readable(self):
        return True

    def readinto(self, buffer):
        piece = next(self.pieces, b"")
        buffer[: len(piece)] = piece
        self.sent += len(piece)
        return len(piece)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_encodings_and_line_ends_even_a_byte_at_a_time(encoding, mark, newline):
    data = (mark + TEXT.replace("\n", newline)).encode(encoding)
    deals = read_deals(io.BufferedReader(Pipe(bytes([byte]) for byte in data)))
    assert [(str(typed.deal), typed.line) for typed in deals] == [(EASY, 1), (EASY, 7)]


def test_a_title_in_windows_1252_does_not_stop_its_deal():
    assert read(f"Donne préférée\n{EASY}".encode("cp1252")) == [EASY]


@pytest.mark.parametrize(
    "data",
    [
        f"“{EASY}”".encode("cp1252"),
        EASY.replace(" ", "\xa0").encode("cp1252"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
    ],
)
def test_cards_in_another_encoding_are_refused_for_that(data):
    assert "another encoding" in refusal(data)


def test_files_joined_with_their_marks():
    assert read(TEXT.encode("utf-8-sig") * 2) == [EASY] * 4


def test_a_binary_file_is_refused():
    assert "not plain text" in refusal(b"PK\x03\x04\x14\x00\x00\x00\x08\x00")


def test_the_limit_is_exact():
    assert read(EASY.ljust(LONGEST_LINE) + "\r\n") == [EASY]
    assert "line 2: the line is over the limit of 10,000" in refusal(
        "\n" + EASY.ljust(LONGEST_LINE + 1) + "\n"
    )


def test_a_long_line_is_refused_before_it_ends():
    pipe = Pipe(repeat(b"7" * 1000, 1000))
    with pytest.raises(UnreadableError, match="over the limit"):
        next(read_deals(io.BufferedReader(pipe)))
    assert pipe.sent < 2 * LONGEST_LINE


def test_memory_does_not_grow_with_the_input():
    deals = read_deals(io.BufferedReader(Pipe(repeat(f"A title\n# note\n{EASY}\n".encode()))))
    tracemalloc.start()
    try:
        held = []
        for _ in range(2):
            assert sum(1 for _ in islice(deals, 150)) == 150
            gc.collect()
            held.append(tracemalloc.get_traced_memory()[0])
    finally:
        tracemalloc.stop()
    assert held[1] - held[0] < 150 * len(EASY)  # Less than the text of the deals themselves.
