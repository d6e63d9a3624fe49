"""English respelt in Cyrillic and filed as Bulgarian, so that any Latin word is untranslated."""

import re
from copy import deepcopy
from string import ascii_lowercase

from babel.messages import Catalog
from babel.messages.pofile import write_po

from bot.words.compiling import SOURCE

CODE = "bg"

_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(ascii_lowercase + ascii_lowercase.upper(), _CYRILLIC + _CYRILLIC.upper())
# The same in every language: commands, Discord's markup, addresses and names.
_NEUTRAL = re.compile(
    r"`[^`]*`|<[^>]*>|https?://\S+|/[a-z]+|\bUTC\b|Three Peaks|🌐 [^\n]*|^English$|"
    r"\b[AJQK]?[♤♡♢♧]"
)


def respelt(text):
    return re.sub(
        r"\{\w+\}|([A-Za-z]+)", lambda m: m[0].translate(_LETTERS) if m[1] else m[0], text
    )


def untranslated(text):
    return re.findall(r"[A-Za-z]{2,}", _NEUTRAL.sub(" ", text))


def write_catalogue(folder, english):
    catalogue = Catalog(CODE)
    for message in deepcopy([each for each in english if each.id]):
        plural = message.pluralizable
        message.string = tuple(map(respelt, message.id)) if plural else respelt(message.id)
        catalogue[message.id] = message
    path = folder / CODE / SOURCE
    path.parent.mkdir(parents=True)
    with path.open("wb") as file:
        write_po(file, catalogue)
