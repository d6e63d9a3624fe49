"""How finely a board is encoded, with what codes, and the JPEG header that says so."""

import struct
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

Codes: TypeAlias = dict[int, tuple[int, int]]
"""A Huffman table: each symbol's bits and their length, shortest first."""

# The order of a block's frequencies in a file: along the diagonals, back and forth.
ZIGZAG = sorted(range(64), key=lambda at: (d := at // 8 + at % 8, at if d % 2 else -at))

_LONGEST = 16
_MEANS = range(12)
_DETAILS = [0x00, 0xF0, *(zeros << 4 | length for zeros in range(16) for length in range(1, 11))]


class Channel(NamedTuple):
    steps: list[int]  # What each frequency is rounded to, in zigzag order.
    thrift: float  # The squared error, in steps, that is worth a bit.
    dc: Codes
    ac: Codes


def _steps(mean: int, lowest: float, slope: float) -> list[int]:
    return [mean, *(round(lowest + slope * (at // 8 + at % 8 - 1)) for at in ZIGZAG[1:])]


def _codes(by_length: str, symbols: Iterable[int]) -> Codes:
    """`by_length` gives those of one bit, then of two, and so on. The rest get the longest."""
    lengths = {
        symbol: length
        for length, group in enumerate(by_length.split(","), 1)
        for symbol in bytes.fromhex(group)
    }
    lengths |= {symbol: _LONGEST for symbol in symbols if symbol not in lengths}
    codes, used = {}, 0
    for symbol, length in lengths.items():
        codes[symbol] = (used >> _LONGEST - length, length)
        used += 1 << _LONGEST - length
    return codes


# The steps were tuned for how boards look at 50 KB, and the codes to how often boards use each
# symbol. Other values would give files that are as valid, but larger.
_BRIGHTNESS = Channel(
    _steps(8, 16, 6.5),
    0.08,
    _codes(", 00, 02 03 05 06, 01 04 07, 08", _MEANS),
    _codes(
        ", 00 01, 02, 03 04, 05 11, 12 21 31 51, 06 13 14 32 41 61 71 91, 15 22 34 52 53 "
        "72 92 b1 b2, 16 33 35 42 73 82 d2, 23 54 62 81 a1 a2 c2 d1 e2, 63 64 83 93, 24 "
        "a3 c1",
        _DETAILS,
    ),
)
_COLOUR = Channel(
    _steps(8, 15, 9),
    0.08,
    _codes("00, , 01 02 03, 04, 05, 06, 07", _MEANS),
    _codes(
        "00, , 01 02, 03 11, 12, 04 31, 13 21 32 51, 14 22 41 52 72, 33 42 61, 05 71, a1,"
        " 15 23 24 43 81",
        _DETAILS,
    ),
)
CHANNELS = (_BRIGHTNESS, _COLOUR)


def header(size: tuple[int, int], channels: Sequence[Channel] = CHANNELS) -> bytes:
    """Returns the header of a baseline picture with one colour for every four pixels."""
    segments = [(0xE0, b"JFIF\0" + struct.pack(">BBBHHBB", 1, 1, 0, 1, 1, 0, 0))]
    segments += [(0xDB, bytes([number, *each.steps])) for number, each in enumerate(channels)]
    parts = bytes([3, 1, 0x22, 0, 2, 0x11, 1, 3, 0x11, 1])
    segments.append((0xC0, struct.pack(">BHH", 8, size[1], size[0]) + parts))
    for number, channel in enumerate(channels):
        for kind, codes in ((0x00, channel.dc), (0x10, channel.ac)):
            lengths = [length for _, length in codes.values()]
            counts = map(lengths.count, range(1, _LONGEST + 1))
            segments.append((0xC4, bytes([kind | number, *counts, *codes])))
    segments.append((0xDA, bytes([3, 1, 0x00, 2, 0x11, 3, 0x11, 0, 63, 0])))
    return b"\xff\xd8" + b"".join(
        struct.pack(">BBH", 0xFF, marker, len(body) + 2) + body for marker, body in segments
    )
