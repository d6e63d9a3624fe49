"""Tells the words around a deal (comments, titles and labels) from its cards."""

import re
from collections.abc import Iterator, Sequence
from enum import IntEnum

from deals.reading.tokens import is_cards, split, suited_cards
from engine import PACK


class Part(IntEnum):
    """The parts of a deal, in the order in which it is written."""

    TABLE = 0
    PILE = 1
    DECK = 2


# The deck comes first, as a "draw pile" is the deck.
_PART_NAMES = {
    Part.DECK: {"deck", "stock", "stockpile", "draw", "talon"},
    Part.PILE: {"pile", "waste", "wastepile", "discard", "discards", "foundation"},
    Part.TABLE: {"table", "tableau", "board", "peaks"},
}
_LONGEST_LABEL = 8  # Tokens.
_LONGEST_TITLE = 30
_MOST_TITLE_DIGITS = 24  # Any deal has 32 or more, so a mistyped one never passes for a title.

_NUMBERED_LABEL = re.compile(r"^(\s*[^\W\d_]{3,}\s*)#(?=\d+\s*:)")
# A spreadsheet's #N/A or #REF! stands where a card should be, and must not hide the rest of a row.
_COMMENT = re.compile(r"#(?!N/A|DIV/0!|REF!|VALUE!|NUM!|NAME\?).*")
_LIST_MARKER = re.compile(r"^\s*\d+[.)]\s+(?=\S)")
_DATE_OR_DEAL_NUMBER = re.compile(r"\d{4}-\d\d-\d\d|[EMHX]-\d+")
_WORD = re.compile(r"[^\W\d_]{2}\D*+\d{0,8}\D*|\d(?:st|nd|rd|th)")
_HAS_RANK = re.compile("[0-9ATJQK]", re.IGNORECASE)
_MISTYPED_COURT_CARD = re.compile("[ATJQK].", re.IGNORECASE)


def without_comment(line: str) -> str:
    """Returns the line up to its `#`, unless that is part of a label like `Deal #7:`."""
    return _COMMENT.sub("", _NUMBERED_LABEL.sub(r"\1", line))


def part_named(label: Sequence[str]) -> Part | None:
    words = {word.lower() for word in label}
    return next((part for part, names in _PART_NAMES.items() if names & words), None)


def is_title(line: str) -> bool:
    """Says whether a line that comes before a deal is words about it, with none of its cards."""
    if _DATE_OR_DEAL_NUMBER.fullmatch(line.strip()):
        return True
    tokens = split(line.replace(":", " "))
    if _is_numbering(tokens):
        return True
    if not _is_prose(tokens):
        return False
    if len(tokens) == 2 and tokens[1].isdecimal() and ":" not in line:
        return True  # "Board 7" is not a table that starts with a seven.
    items = scan(line, before_deal=True)
    return not all(isinstance(item, Part) or is_cards(item) for item in items)


def scan(line: str, *, before_deal: bool) -> Iterator[str | Part]:
    """Yields the tokens that should be cards, and in their midst each part that a label names."""
    *labelled, last = re.split("[:=]", _LIST_MARKER.sub("", line))
    for index, text in enumerate(labelled):
        tokens = split(text)
        start = _label_start(tokens, opens_line=index == 0, before_deal=before_deal)
        yield from _with_bare_labels(tokens[:start])
        if (part := part_named(tokens[start:])) is not None:
            yield part
    yield from _with_bare_labels(split(last))


def _with_bare_labels(tokens: Sequence[str]) -> Iterator[str | Part]:
    """The name of a part needs no colon."""
    previous = None
    for token in tokens:
        part = part_named([token])
        if part is None:
            yield token
        elif (previous, part) != (Part.DECK, Part.PILE):
            yield part
        previous = part


def _label_start(tokens: Sequence[str], *, opens_line: bool, before_deal: bool) -> int:
    """Says where the cards end and the label begins, among the tokens that come before a colon."""
    after_cards = max((i + 1 for i, token in enumerate(tokens) if suited_cards(token)), default=0)
    if opens_line and len(tokens) <= 2 and not any(map(_is_word, tokens)):
        return 0  # "12:", "R1:" or "M-417:".
    if opens_line and before_deal and not after_cards and _is_prose(tokens):
        return 0
    earliest = max(after_cards, len(tokens) - _LONGEST_LABEL)
    return next((i for i in range(earliest, len(tokens)) if _is_word(tokens[i])), len(tokens))


def _is_numbering(tokens: Sequence[str]) -> bool:
    """Says whether they head a column for each card: `card1` to `card52`, or 0 to 51."""
    numbers = [re.sub(r"^\D+", "", token) for token in tokens]
    return any(numbers == [str(first + i) for i in range(len(PACK))] for first in (0, 1))


def _is_prose(tokens: Sequence[str]) -> bool:
    others = [token for token in tokens if not _is_word(token)]
    words = len(tokens) - len(others)
    like_cards = sum(not token.isdecimal() and bool(_HAS_RANK.search(token)) for token in others)
    return (
        words >= max(1, like_cards)
        and len(tokens) <= _LONGEST_TITLE
        and sum(map(str.isdecimal, "".join(tokens))) <= _MOST_TITLE_DIGITS
    )


def _is_word(token: str) -> bool:
    return not (is_cards(token) or _MISTYPED_COURT_CARD.fullmatch(token)) and bool(
        _WORD.fullmatch(token)
    )
