"""Reads what a page sends, trusting none of it, and writes what goes back."""

import json
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from bot.words.language import _

Reply = Mapping[str, object]
Choice = TypeVar("Choice", bound=str)

_LARGEST_ID = 2**63 - 1
_LARGEST_NUMBER = 2**31 - 1

encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class RequestError(Exception):
    """Goes to the page as `{error: {code, message, ...details}}`."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.reply: Reply = {"error": {"code": code, "message": message, **details}}


class Fields:
    """One message. Each reader raises `RequestError` if its field is missing or of another kind."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self._values = values

    def has(self, name: str) -> bool:
        return self._values.get(name) is not None

    def text(self, name: str, longest: int = 200) -> str:
        value = self._values.get(name)
        if not (isinstance(value, str) and len(value) <= longest and value.isprintable()):
            sentence = _(
                "“{field}” must be text of at most {most} characters.", field=name, most=longest
            )
            raise _malformed(sentence)
        return value

    def choice(self, name: str, choices: Collection[Choice]) -> Choice:
        value = self._values.get(name)
        for choice in choices:
            if choice == value:
                return choice
        raise _malformed(
            _("“{field}” must be one of: {choices}.", field=name, choices=", ".join(choices))
        )

    def whole(self, name: str, least: int = 0, most: int = _LARGEST_NUMBER) -> int:
        value = self._values.get(name)
        if type(value) is not int or not least <= value <= most:
            sentence = _(
                "“{field}” must be a whole number from {least} to {most}.",
                field=name,
                least=least,
                most=most,
            )
            raise _malformed(sentence)
        return value

    def flag(self, name: str) -> bool:
        """False if it is left out."""
        value = self._values.get(name, False)
        if not isinstance(value, bool):
            raise _malformed(_("“{field}” must be true or false.", field=name))
        return value

    def identifier(self, name: str) -> int:
        """Returns the id of a game or a player. It travels as text, since JavaScript would round
        it.
        """
        value = self._values.get(name)
        digits = isinstance(value, str) and value.isascii() and value.isdecimal()
        if not (digits and len(str(value)) < 20 and int(str(value)) <= _LARGEST_ID):
            raise _malformed(_("“{field}” must be an id, written as text.", field=name))
        return int(str(value))


def plain(sentence: str) -> str:
    """Removes the marks that chat shows as bold or as code."""
    return sentence.replace("**", "").replace("`", "")


def decode(data: str | bytes) -> dict[str, Any]:
    try:
        values = json.loads(data)
    except (ValueError, RecursionError):
        values = None
    if not isinstance(values, dict):
        raise _malformed(_("A message must be a JSON object."))
    return values


def _malformed(sentence: str) -> RequestError:
    return RequestError("malformed", sentence)
