"""Splits text into tokens, and says which of them spell cards."""

import re
import unicodedata
from functools import lru_cache

from engine import Card
from engine.cards import RANKS

RANK_SPELLINGS = (
    {letter: rank for rank, letter in enumerate(RANKS, 1)}
    | {str(rank): rank for rank in range(1, 14)}
    | {"0": 10}
)
_SUIT_SPELLINGS = {
    spelling: spellings[0] for spellings in ("S♠♤", "H♥♡❤", "D♦♢", "C♣♧") for spelling in spellings
}

_RANK = "1[0-3]|[0-9ATJQK]"
_SUIT = f"[{''.join(_SUIT_SPELLINGS)}]"
_SUITED = (
    re.compile(f"(?P<rank>{_RANK})(?P<suit>{_SUIT})"),
    re.compile(f"(?P<suit>{_SUIT})(?P<rank>{_RANK})"),
)
_RANKS_ALONE = re.compile("[0-9ATJQK]+")
_TOKEN = re.compile(r"""[^\s,;、.|/\\*_·•\-‐–—"'`´‘’‚“”„«»‹›()\[\]{}<>「」【】]+""")

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = dict(zip(_RANK_NAMES.split(), RANKS, strict=True))
_IN_WORDS = re.compile(
    rf"(?<![^\W_])({'|'.join(_RANK_WORDS)}|{_RANK})[\s_-]*+(?:of[\s_-]*+)?"
    r"(spade|heart|diamond|club)s?(?![^\W_])",
    re.IGNORECASE | re.ASCII,
)

# Byte-order marks, zero-width and direction marks, emoji selectors, and the end mark of DOS files.
_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad\ufe0e\ufe0f\u20e3\x1a"
# Unicode's playing cards come sixteen to a suit, with a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + rank + (rank > 11)): f" {Card(rank, suit)} "
    for row, suit in enumerate("SHDC")
    for rank in range(1, 14)
}
# A terminal's colour codes, and the .0 that some exports put after a whole number.
_NOISE = re.compile(r"\x1b\[[0-9;]*m|(?<=\d)\.0(?![\w.])")
_PLAIN = str.maketrans({**dict.fromkeys(_INVISIBLE, ""), **_PICTURES, "🔟": "10"})


def plain(text: str) -> str:
    """Returns the text without invisible marks, and with full-width and pictured forms
    spelled out.
    """
    return unicodedata.normalize("NFKC", _NOISE.sub("", text).translate(_PLAIN))


def abbreviated(text: str) -> str:
    """Returns the text with `7S` for `7 of Spades`, and `QH` for `queen of heart`."""
    return _IN_WORDS.sub(lambda card: _RANK_WORDS.get(card[1].lower(), card[1]) + card[2][0], text)


def split(text: str) -> list[str]:
    """Returns the tokens of the text, with a suit that stands apart (`7 ♠`, `♠ 7`) joined to its
    rank.
    """
    tokens: list[str] = []
    for token in _TOKEN.findall(text):
        last = tokens[-1] if tokens else ""
        if (is_rank(last) and _is_suit(token)) or (_is_suit(last) and is_rank(token)):
            tokens[-1] += token
        else:
            tokens.append(token)
    return tokens


def is_rank(token: str) -> bool:
    return token.upper() in RANK_SPELLINGS


def is_cards(token: str) -> bool:
    """Says whether it spells one card or several run together, with suits or without."""
    return bool(suited_cards(token) or _RANKS_ALONE.fullmatch(token.upper()))


@lru_cache(maxsize=256)
def suited_cards(token: str) -> tuple[Card, ...]:
    """Returns the cards of `7S`, `♠7` or `7S10DAH`. Empty unless that is the whole of the token."""
    text = token.upper()
    for pattern in _SUITED:
        matches = list(pattern.finditer(text))
        if sum(len(match[0]) for match in matches) == len(text):
            return tuple(
                Card(RANK_SPELLINGS[match["rank"]], _SUIT_SPELLINGS[match["suit"]])
                for match in matches
            )
    return ()


def fewest_cards(token: str) -> int:
    """Says how many cards the token holds, if every 10, 11, 12 and 13 in it is one card."""
    return len(suited_cards(token)) or len(re.findall(_RANK, token.upper()))


def _is_suit(token: str) -> bool:
    return token.upper() in _SUIT_SPELLINGS
