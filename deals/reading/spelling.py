"""Works out which cards a deal's tokens spell.

Only ranks that are run together leave room for doubt: `12` may be a queen, or an ace and a two. A
pack has four of each rank, and that often leaves one reading.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from deals.reading.prose import Part
from deals.reading.tokens import RANK_SPELLINGS, is_rank, suited_cards
from engine import PACK

OF_EACH_RANK = 4
_PACK_RANKS = Counter(card.rank for card in PACK)
# Which numbers someone might write for one card. These only serve to describe a fault.
_HABITS = tuple(map(re.compile, ("1[0-3]|.", "10|.", "1[1-3]|.", ".")))


class Label(NamedTuple):
    part: Part
    after: int  # How many tokens came before it, which tells two labels for one part apart.


class Token(NamedTuple):
    text: str
    line: int
    row: int  # Within the line.
    label: Label | None


class TypedCard(NamedTuple):
    rank: int
    suit: str | None
    token: Token


Reading: TypeAlias = tuple[TypedCard, ...]


def best_readings(tokens: Sequence[Token]) -> list[Reading]:
    """Returns the reading that comes nearest to a whole pack, and a second if one is as near."""
    if suited_cards(tokens[0].text):
        return [
            tuple(TypedCard(*card, token) for token in tokens for card in suited_cards(token.text))
        ]
    if not in_doubt(tokens):
        return [_by_habit(tokens, _HABITS[0])]
    return _fullest_readings(tokens) or [
        min((_by_habit(tokens, habit) for habit in _HABITS), key=distance_from_pack)
    ]


def in_doubt(tokens: Sequence[Token]) -> bool:
    """Says whether the tokens could be more cards than `fewest_cards` counts."""
    texts = [token.text for token in tokens]
    return (
        not any(map(suited_cards, texts))
        and not all(map(is_rank, texts))
        and any(re.search("1[0-3]", text) for text in texts)
    )


def _by_habit(tokens: Sequence[Token], habit: re.Pattern[str]) -> Reading:
    return tuple(
        TypedCard(RANK_SPELLINGS[spelling], None, token)
        for token in tokens
        for spelling in habit.findall(token.text.upper())
    )


def _fullest_readings(tokens: Sequence[Token]) -> list[Reading]:
    """Returns one or two readings with the most cards, and no fifth card of any rank."""
    characters = [(token, i) for token in tokens for i in range(len(token.text))]
    # Someone who writes A or T does not mean an ace and a ten by 10, but may have left an ace out.
    ten_is_whole = any(letter in token.text.upper() for token in tokens for letter in "AT")

    # After each character: the readings so far, grouped by how many of each rank they have used.
    reached: list[dict[tuple[int, ...], list[Reading]]] = [{} for _ in range(len(characters) + 1)]
    reached[0][(0,) * 14] = [()]
    for at, (token, i) in enumerate(characters):
        one, two = token.text[i].upper(), token.text[i : i + 2].upper()
        spellings = {two} if two == "10" and ten_is_whole else {one, two} & RANK_SPELLINGS.keys()
        for spelling in sorted(spellings):
            card = TypedCard(RANK_SPELLINGS[spelling], None, token)
            for used, readings in reached[at].items():
                if used[card.rank] < OF_EACH_RANK:
                    now_used = (*used[: card.rank], used[card.rank] + 1, *used[card.rank + 1 :])
                    known = reached[at + len(spelling)].setdefault(now_used, [])
                    known += [(*reading, card) for reading in readings[: 2 - len(known)]]
    return reached[-1][max(reached[-1], key=sum)] if reached[-1] else []


def distance_from_pack(reading: Reading) -> int:
    ranks = Counter(card.rank for card in reading)
    return (ranks - _PACK_RANKS).total() + (_PACK_RANKS - ranks).total()
