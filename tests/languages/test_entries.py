import pytest
from babel.messages import Catalog, Message

from bot.words import catalogues, extraction
from tests.languages.entries import is_done, key, mismatches, named, report

each_translation = pytest.mark.parametrize("code", catalogues.codes())


@each_translation
def test_nothing_is_missing_or_fuzzy(code, english):
    catalogue = extraction.read(code)
    done = {key(each) for each in catalogue if is_done(each)}
    wanted = catalogue if catalogues.base_of(code) else english
    report(
        f"{named(each)} is not translated" for each in wanted if each.id and key(each) not in done
    )


@each_translation
def test_nothing_is_stale(code, english):
    """The page is sent the entries that name its files, so those names have to be right."""

    def on_page(message):
        return any(file.endswith(".js") for file, _ in message.locations)

    current = {key(each): on_page(each) for each in english}
    report(
        f"{named(each)} has changed, moved or gone: run `make words`"
        for each in extraction.read(code)
        if each.id and current.get(key(each)) != on_page(each)
    )


@each_translation
def test_values_markup_and_commands_are_kept(code):
    catalogue = extraction.read(code)
    report(
        f"{named(each)} {fault}"
        for each in catalogue
        if each.id and is_done(each)
        for fault in mismatches(each, catalogue)
    )


@pytest.mark.parametrize(
    ("source", "text", "faults"),
    [
        ("Stage {number}", "Этап {number}", []),
        ("Stage {number}", "Этап {номер}", ["lacks {number}", "has {номер}, which is not given"]),
        ("Stage {number}", "Этап {number", ["has a stray brace"]),
        ("**Won**", "Победа", ["loses the markup '**'"]),
        ("Try /daily", "Есть /день", ["loses the command '/daily'"]),
        ("5 🪙", "5", ["loses the emoji '🪙'"]),
        (
            ("A card", "{count} cards"),
            ("Туз", "{count} туза", "{count} тузов"),
            ["lacks {count}"],
        ),
        (("A card", "{count} cards"), ("{count} карта",), ["needs 3 plural forms"]),
    ],
)
def test_a_mismatch_is_named(source, text, faults):
    assert list(mismatches(Message(source, text), Catalog("ru"))) == faults


def test_the_code_the_page_and_the_campaign_are_all_read(english):
    for sentence in (
        "More help",
        "First Steps",
        "Your preferences",
    ):
        assert english.get(sentence)
    assert any(file.endswith(".js") for each in english for file, _ in each.locations)
    assert "seven letters" in english.get("PLAY", "on a card").auto_comments[0]
