"""A button says everything: `verb:subject:revision:argument`.

The subject, in hexadecimal, is a game, a challenge, the player whose menu it is, or 0. Posted
messages keep their ids, so a verb may be dropped but never given a new meaning. Ids in one message
have to differ, so a repeated one is followed by `#`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, TypeVar

Choice = TypeVar("Choice")

_ID = re.compile(r"([a-z-]+):([0-9a-f]{1,16}):([0-9]{1,9}):(.*?)#*")
_LARGEST = 2**63 - 1


CONSENT = "yes"  # The argument of a button that answers a question.


class BadButtonError(Exception):
    """This version of the bot would not have written that id."""


class Press(NamedTuple):
    verb: str
    subject: int = 0
    revision: int = 0
    argument: str = ""
    values: tuple[str, ...] = ()  # What was picked, if it is a menu.

    @staticmethod
    def read(custom_id: str, values: tuple[str, ...]) -> Press:
        match = _ID.fullmatch(custom_id)
        if match is None or int(match[2], 16) > _LARGEST:
            raise BadButtonError
        return Press(match[1], int(match[2], 16), int(match[3]), match[4], values)

    def __str__(self) -> str:
        return custom_id(self.verb, self.subject, self.revision, self.argument)

    @property
    def picked(self) -> str:
        """Gives a menu's one value, or else a button's argument."""
        return self.values[0] if self.values else self.argument

    @property
    def confirmed(self) -> bool:
        return self.argument.rpartition(",")[2] == CONSENT

    @property
    def about(self) -> str:
        """Gives the argument, without any consent."""
        return (
            self.picked.removesuffix(CONSENT).removesuffix(",") if self.confirmed else self.picked
        )

    def agreeing(self) -> Press:
        """Gives the press that answers this one's question with yes."""
        return self._replace(argument=",".join(filter(None, (self.about, CONSENT))), values=())

    def parts(self, count: int) -> list[str]:
        parts = self.argument.split(",")
        if len(parts) != count:
            raise BadButtonError
        return parts


def custom_id(verb: str, subject: int, revision: int, argument: object) -> str:
    return f"{verb}:{subject:x}:{revision}:{argument}"


def as_number(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,19}", text) or int(text) > _LARGEST:
        raise BadButtonError
    return int(text)


def as_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise BadButtonError from None
    if not 2000 <= day.year < 9000:
        raise BadButtonError
    return day


def as_choice(text: str, choices: Mapping[str, Choice]) -> Choice:
    if text not in choices:
        raise BadButtonError
    return choices[text]
