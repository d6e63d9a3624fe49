"""The languages that there are: English, and one for each folder in `locale`."""

import json
from functools import cache, lru_cache
from pathlib import Path

from babel import Locale
from babel.core import get_global

from bot.words.compiling import PAGE, SOURCE, compiled
from bot.words.language import ENGLISH, Language

FOLDER = Path(__file__).with_name("locale")


def codes() -> list[str]:
    """Lists the codes of the translations, such as `de` and `pt_BR`."""
    return sorted(path.parents[1].name for path in FOLDER.glob(f"*/{SOURCE.as_posix()}"))


def source(code: str) -> Path:
    return FOLDER / code / SOURCE


def base_of(code: str) -> str | None:
    """Returns the catalogue that has whatever a regional one leaves out: `es` for `es_419`."""
    base = code.partition("_")[0]
    return base if base != code and source(base).exists() else None


@cache
def languages() -> dict[str, Language]:
    """Maps codes to languages. The first call reads every catalogue, so start-up makes it."""
    found = {code: Language(Locale.parse(code), compiled(source(code))) for code in codes()}
    for code, language in found.items():
        if base := base_of(code):
            language.catalogue.add_fallback(found[base].catalogue)
    return {"en": ENGLISH, **found}


@lru_cache(maxsize=256)
def language_for(*wishes: str | None) -> Language:
    """Returns the first that there is of these codes, Discord locales or browser tags, or else
    English.
    """
    known = languages()
    for wish in filter(None, wishes):
        code = wish.replace("-", "_")
        wider = get_global("parent_exceptions").get(code)  # es_419 for es_MX.
        narrower = (each for each in known if each.startswith(f"{code}_"))
        for each in (code, wider, code.partition("_")[0], *narrower):
            if each in known:
                return known[each]
    return ENGLISH


def names() -> dict[str, str]:
    """Returns what each language calls itself, by code."""
    own = {code: Locale.parse(code).display_name or code for code in languages()}
    return {code: name[0].upper() + name[1:] for code, name in own.items()}


@cache
def for_page(language: Language) -> dict[str, object]:
    """Returns what the page's `speak` takes."""
    code, share = str(language.locale), {}
    for each in (base_of(code), code):
        if each and each != "en" and each in languages():
            share.update(json.loads(languages()[each].catalogue.gettext(PAGE)))
    return {"locale": code.replace("_", "-"), "catalogue": share}
