"""Keeps a board's buttons still, by giving labels one width and notes one height.

Widths are those of a typical sans-serif, in hundredths of the type size. Clients differ a little.
"""

import re
import unicodedata
from functools import lru_cache

PHONE_PIXELS = 272  # A message's width on a screen of 360.
LABEL_PIXELS, TEXT_PIXELS, SMALL_PIXELS = 14, 16, 14
BUTTON_PADDING, BUTTON_GAP = 24, 8
BLANK = "\u2060"  # Takes no room, but stops Discord from trimming the spaces beside it.
SOFT_BREAK = f"{BLANK}\n"
HAIR = "\u200a"

_USUAL, _WIDE, _EMOJI = 60, 100, 125
_WIDTHS = {
    character: width
    for width, characters in {
        0: f"{BLANK}*`\ufe0f\u200b",
        10: HAIR,
        26: " \u00a0!',.:;ijl·",
        32: "()-JI[]f",
        40: '/rt"?г',
        50: "cszГзстэ–",
        57: "+0123456789EFLSTZaekvxyЕТавекухь«»",
        65: "ABCKRhnuАВКСЭЯийнъßЛЧ",
        76: "DGHUДИЙНОПЦфNOQ",
        82: "wжмыю…%ФЫ",
        93: "MМшщWmЖЮШЩ",
        _WIDE: "♤♡♢♧❅",
    }.items()
    for character in characters
}
_PIECE = re.compile(r"(?:\*\*.*?\*\*|`.*?`|[^ \u3000-\u9fff\uff00-\uffef])+ *|.[、。）」ー！？]* *")


@lru_cache(maxsize=4096)
def width(text: str) -> int:
    return sum(map(_width_of, unicodedata.normalize("NFD", text)))


@lru_cache(maxsize=1024)
def padded(label: str, wanted: int) -> str:
    hairs = max(0, round((wanted - width(label)) / _WIDTHS[HAIR]))
    if hairs > 24:  # Labels hold 80 characters, so a wide gap takes wider spaces.
        side = "\u2002" * (hairs // 10)
        return padded(f"{BLANK}{side}{label}{side}{BLANK}", wanted)
    return f"{BLANK}{HAIR * (hairs // 2)}{label}{HAIR * (hairs - hairs // 2)}{BLANK}"


@lru_cache(maxsize=1024)
def steady(text: str, lines: int, *, small: bool = False) -> str:
    """Returns the text broken into this many lines that fit a phone, in small type if it has to be.

    Text too long even for that takes more lines: nothing is cut.
    """
    broken = _broken(text, SMALL_PIXELS if small else TEXT_PIXELS)
    if len(broken) > lines and not small:
        return steady(text, lines, small=True)
    broken += [BLANK] * (lines - len(broken))
    return SOFT_BREAK.join(f"-# {line}" if small else line for line in broken)


def _broken(text: str, pixels: int) -> list[str]:
    room = 96 * PHONE_PIXELS // pixels  # A little is kept for bold type.
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for piece in _PIECE.findall(paragraph):
            if line and width(line) + width(piece.rstrip()) > room:
                lines.append(line.rstrip())
                line = ""
            line += piece
        lines.append(line)
    return lines


def _width_of(character: str) -> int:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if character == "\u2002":
        return 50
    if unicodedata.combining(character):
        return 0
    if unicodedata.category(character) == "So":
        return _EMOJI
    return _WIDE if unicodedata.east_asian_width(character) in "WF" else _USUAL
