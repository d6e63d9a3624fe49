"""Small pieces of wording, and the one place where a user's text is made safe."""

import re
import unicodedata
from functools import cache

from bot.words import games
from bot.words.language import _, per_language
from engine import Card, Medal

MEDALS = {Medal.BRONZE: "🥉", Medal.SILVER: "🥈", Medal.GOLD: "🥇"}

_SUITS = {"S": "♤", "H": "♡", "D": "♢", "C": "♧"}
_LONGEST_NAME = 32
# Invisible characters that a name needs. Joiners shape Persian, Indic scripts and some emoji,
# Mongolian has a separator, and a flag such as Scotland's is a black flag followed by tags.
_NEEDED = re.compile("[\u200c\u200d\u180e]|(?<=🏴)[\U000e0020-\U000e007e]{2,7}\U000e007f")
_HIDDEN_CATEGORIES = ("Cc", "Cf", "Cs")
_BREAK = "\u200b"
# Letters and symbols that are drawn as nothing.
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"


@per_language
def safe_name(name: str) -> str:
    """Returns a name that shows as it was typed: no formatting, mention, link or change of
    direction.
    """
    name = " ".join(name.split())
    needed = {at for match in _NEEDED.finditer(name) for at in range(*match.span())}
    kept = (
        character
        for at, character in enumerate(name)
        if at in needed or unicodedata.category(character) not in _HIDDEN_CATEGORIES
    )
    plain = "".join(kept)[:_LONGEST_NAME].strip()
    if not any(map(_is_visible, plain)):
        plain = _("A player")
    safe = re.sub(r"[\\*_~`|\[\]()<>#-]", r"\\\g<0>", plain)
    safe = re.sub(r"[@<:.](?=\S)", rf"\g<0>{_BREAK}", safe)
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in plain):
        return f"\u2068{safe}\u2069"  # Isolated, or it would reorder the numbers beside it.
    return safe


def _is_visible(character: str) -> bool:
    return unicodedata.category(character)[0] in "LNPS" and character not in _FILLERS


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def lines(*parts: str | None) -> str:
    return "\n".join(filter(None, parts))


def small(text: str | None) -> str | None:
    return f"-# {text}" if text else None


def stars(count: int) -> str:
    return "★" * count + "☆" * (3 - count)


def medal_name(medal: Medal | None) -> str | None:
    return f"{MEDALS[medal]} {_(games.MEDALS[medal])}" if medal else None


@cache
def card_label(card: Card, *, frozen: bool = False) -> str:
    """Writes a card as `4♧`. Suits are hollow, as the emoji ♠ and ♣ are as dark as a button."""
    return card.rank_label + _SUITS[card.suit] + "❅" * frozen


def time_of_day(at: int) -> str:
    """Discord shows this on each reader's own clock."""
    return f"<t:{at // 1000}:t>"


def timestamp(at: int) -> str:
    """Shown by Discord in each reader's own words, such as "in 5 hours"."""
    return f"<t:{at // 1000}:R>"
