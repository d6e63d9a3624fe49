"""Slips in the settings, and what was probably meant. No message quotes what may be a secret."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import NamedTuple

TOKEN = "DISCORD_TOKEN"
DATABASE = "THREEPEAKS_DB"
PREFIX = "THREEPEAKS_"
TOKEN_SHAPE = re.compile(r"[\w-]{20,}\.[\w-]{5,}\.[\w-]{20,}")

_OUR_PREFIX = re.compile(r"^T[A-Z_]{2,5}PEAKS?_")
_TOKEN_NAME = re.compile(r"((DISCORD|BOT|API|APP)_?)*TOKEN")
_DATABASE_NAME = re.compile(r"(DB|DATA_?BASE|SQLITE)(_?(PATH|FILE|NAME|URL))?")


class Mistake(NamedTuple):
    message: str
    may_hide: Collection[str]  # The settings that it may have been meant to give.
    spoils: bool = False  # They may have a value, but not the one that was meant.


def misnamed(name: str, value: str, known: Collection[str], place: str = "") -> Mistake | None:
    """Complains of a name that is not `known`, unless it is plainly another program's.

    `place` is its line in a file. The environment, which has none, is shared more widely, so
    there only a name that is nearly ours counts.
    """
    plain = re.sub(r"\W", "_", name.upper())
    bare, ours = _OUR_PREFIX.subn("", plain)
    suspect = ours or place or plain.startswith("DISCORD")
    if not (value and suspect):
        return None
    if _TOKEN_NAME.fullmatch(bare) or (place and TOKEN_SHAPE.search(value)):
        meant = [TOKEN]
    elif _DATABASE_NAME.fullmatch(bare) and (ours or value.endswith((".db", ".sqlite"))):
        meant = [DATABASE]
    elif ours:
        names = {each.removeprefix(PREFIX): each for each in known}
        meant = [names[each] for each in get_close_matches(bare, names, n=1)]
    else:
        meant = get_close_matches(plain, known, n=1, cutoff=0.8)
    if not (meant or ours):
        return None
    shown = name if re.fullmatch(r"[A-Za-z_-]{1,40}", name) else "the name"
    advice = f"Did you mean {meant[0]}?" if meant else "docs/hosting-reference.md lists them."
    return Mistake(f"{place or 'In the environment'}: {shown} is not a setting. {advice}", meant)
