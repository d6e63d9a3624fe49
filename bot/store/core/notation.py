"""How a game's actions are stored: one word each, such as `p18+1250` or `w0+900$40`.

A word is the kind's letter, its argument, the milliseconds since the action before (or the deal),
and the price if there was one. Two devices can press out of order, so a gap can be negative.
"""

import re
from collections.abc import Iterable

from bot.store.errors import StoreError
from engine.actions import Act, Action

_KINDS = {kind.value: kind for kind in Act}
_WORD = re.compile(rf"([{''.join(_KINDS)}])(\d+)([+-]\d+)(?:\$(\d+))?")


def write_actions(actions: Iterable[Action], before: int) -> str:
    """`before` is the time of the deal, or of the action that these follow."""
    words = []
    for kind, at, argument, price in actions:
        words.append(f"{kind.value}{argument}{at - before:+d}" + (f"${price}" if price else ""))
        before = at
    return " ".join(words)


def read_actions(text: str, dealt_at: int) -> list[Action]:
    actions = []
    at = dealt_at
    for word in text.split():
        match = _WORD.fullmatch(word)
        if match is None:
            raise StoreError(f"a stored game is damaged at {word!r}; restore a backup")
        kind, argument, gap, price = match.groups()
        at += int(gap)
        actions.append(Action(_KINDS[kind], at, int(argument), int(price or 0)))
    return actions
