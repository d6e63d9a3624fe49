"""The languages in which places and dates are understood, and how typed words are compared."""

import re
import unicodedata

from babel import Locale

LOCALES = tuple(map(Locale.parse, ("en", "en_GB", "es", "es_419", "pt", "fr", "de", "ru", "ja")))

_ACCENTS = re.compile("[\u0300-\u036f]")  # Not the marks of kana: パリ is Paris, バリ is Bali.
_NOT_LETTERS = re.compile(r"[\W_]+")


def folded(text: str) -> str:
    """Removes capitals, accents and full-width forms."""
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare)


def plain(text: str) -> str:
    """Folded, and without spaces or punctuation."""
    return _NOT_LETTERS.sub("", folded(text))
