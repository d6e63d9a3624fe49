"""Turns a translator's .po file into the .mo file that is read.

setup.py runs this file before the package is installed, so it imports nothing of ours.
"""

import hashlib
import json
import os
from contextlib import suppress
from gettext import GNUTranslations, c2py
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

SOURCE = Path("LC_MESSAGES", "threepeaks.po")  # Within a language's folder.
PAGE_FOLDER = "bot/web/page/"
# Entries that compiling adds: which text was compiled, and the page's share of it as JSON.
DIGEST, PAGE = "<digest>", "<page>"

_COUNTS = (*range(200), 1_000_000)  # Between them they take every plural form of a whole number.


def compiled(source: Path) -> GNUTranslations:
    """Compiled anew if the .mo file is missing or was made from another text, as a .pyc is."""
    text, target = source.read_bytes(), source.with_suffix(".mo")
    digest = hashlib.sha256(text).hexdigest()
    with suppress(OSError), target.open("rb") as file:
        if (found := GNUTranslations(file)).gettext(DIGEST) == digest:
            return found
    catalogue = read_po(BytesIO(text), locale=source.parents[1].name, abort_invalid=True)
    for message in list(catalogue):
        forms = [message.string] if isinstance(message.string, str) else message.string
        if message.id and (message.fuzzy or not forms or not all(forms)):
            catalogue.delete(message.id, message.context)
    catalogue.add(PAGE, json.dumps(_page_share(catalogue), ensure_ascii=False))
    catalogue.add(DIGEST, digest)
    data = BytesIO()
    write_mo(data, catalogue)
    with suppress(OSError):  # The folder may be read-only.
        draft = target.with_suffix(f".{os.getpid()}.mo")
        draft.write_bytes(data.getvalue())
        draft.replace(target)
    return GNUTranslations(BytesIO(data.getvalue()))


def _page_share(catalogue: Catalog) -> dict[str, object]:
    """The result has the shape of `Catalogue` in the page's words.js."""
    category, form = Locale.parse(catalogue.locale).plural_form, c2py(catalogue.plural_expr)
    forms = {category(count): form(count) for count in reversed(_COUNTS)}
    share: dict[str, object] = {}
    for message in catalogue:
        if not any(file.startswith(PAGE_FOLDER) for file, _ in message.locations):
            continue
        if isinstance(message.id, str):
            key = f"{message.context}\x04{message.id}" if message.context else message.id
            share[key] = message.string
        elif message.string:
            share[message.id[0]] = {name: message.string[at] for name, at in forms.items()}
    return share
