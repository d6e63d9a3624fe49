from fontTools.ttLib import TTFont

from bot.art.studio.subsets import rebuild

CATALOGUE = """msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgid "You won!"
msgstr "山頂 Ω"

msgid "card left"
msgid_plural "cards left"
msgstr[0] "残り"
"""


def test_the_fonts_follow_the_catalogues(tmp_path):
    folder = tmp_path / "ja" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "any.po").write_text(CATALOGUE, encoding="utf-8")
    alphabets, japanese = (
        set(map(chr, TTFont(path).getBestCmap())) for path in rebuild(tmp_path, tmp_path)
    )
    assert alphabets >= set("ΩЖё") and "Σ" not in alphabets
    assert japanese >= set("山頂残あヴ。年月日水") and "海" not in japanese
