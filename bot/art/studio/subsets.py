"""Cuts the fallback fonts down to the characters that the translations use."""

from collections.abc import Iterator
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages.pofile import read_po
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from bot.art.toolkit.fonts import ALPHABETS, JAPANESE

# Kept whatever the translations hold, so that a correction seldom needs new fonts.
_ALWAYS = {
    ALPHABETS: (range(0x400, 0x460), range(0x490, 0x492), range(0x2010, 0x2027), [ord("№")]),
    JAPANESE: (range(0x3000, 0x3020), range(0x3041, 0x3100), range(0xFF01, 0xFF21), [ord("～")]),
}
_FIRST_BEYOND_LATIN = 0x180


def rebuild(locales: Path, folder: Path) -> list[Path]:
    """`locales` holds gettext catalogues, and the fonts are written into `folder`."""
    used = {ord(character) for text in _texts(locales) for character in text}
    used = {code for code in used if code >= _FIRST_BEYOND_LATIN}
    alphabets = _open("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf")
    japanese = _open("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")
    _cut(japanese, used.difference(alphabets.getBestCmap()).union(*_ALWAYS[JAPANESE]))
    _cut(alphabets, used.union(*_ALWAYS[ALPHABETS]))
    # Narrow, because Russian words are long.
    instantiateVariableFont(alphabets, {"wght": 700, "wdth": 78}, inplace=True)
    alphabets.save(folder / ALPHABETS)
    japanese.save(folder / JAPANESE)
    return [folder / ALPHABETS, folder / JAPANESE]


def _texts(locales: Path) -> Iterator[str]:
    """Yields every translation, and what each language writes its dates with."""
    for path in locales.glob("*/LC_MESSAGES/*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                if message.id:
                    yield "".join(message.string or ())
        locale = Locale.parse(path.parts[-3].replace("-", "_"))
        yield from (each.pattern for each in locale.date_formats.values())
        for names in (*locale.days.values(), *locale.months.values()):
            yield from (name for width in ("abbreviated", "wide") for name in names[width].values())


def _open(package: str, name: str) -> TTFont:
    return TTFont(BytesIO((files(package) / name).read_bytes()), recalcTimestamp=False)


def _cut(font: TTFont, codes: set[int]) -> None:
    subsetter = Subsetter(Options(layout_features=[], hinting=False, notdef_outline=True))
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
