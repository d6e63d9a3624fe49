"""Who is answered in which language."""

import pytest

from bot.chat.parts.ids import Press
from bot.play.shared import languages
from bot.words import catalogues, extraction
from bot.words.compiling import SOURCE
from bot.words.language import _, ngettext, speaking
from tests.languages.pseudo import CODE, respelt, untranslated
from tests.simulator import set_locales

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n'


@pytest.fixture
def pseudo(use_folder, pseudo_folder):
    use_folder(pseudo_folder)


@pytest.fixture
def put(tmp_path, use_folder):
    """`put(code, entries)` writes a catalogue, as a translator would."""

    def put(code, entries):
        path = tmp_path / code / SOURCE
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{HEADER}\n{entries}\n", encoding="utf-8")
        use_folder(tmp_path)

    return put


def said(locale, sentence):
    with speaking(catalogues.language_for(locale)):
        return _(sentence)


@pytest.mark.parametrize(
    ("wish", "code"),
    [
        *(("es-ES", "es"), ("es-419", "es_419"), ("es-MX", "es_419"), ("pt-BR", "pt_BR")),
        *(("pt", "pt_BR"), ("de-AT", "de"), ("fr", "fr"), ("ru", "ru"), ("ja", "ja")),
        *(("en-US", "en_GB"), ("ko", "en_GB"), ("../de", "en_GB"), (None, "en_GB")),
    ],
)
def test_a_locale_finds_its_catalogue(wish, code):
    assert str(catalogues.language_for(wish).locale) == code


def test_a_region_falls_back_and_an_edit_is_never_stale(put):
    put("es", 'msgid "Shop"\nmsgstr "Tienda"\n\nmsgid "Map"\nmsgstr "Mapa"')
    put("es_419", 'msgid "Map"\nmsgstr "Plano"\n\n#, fuzzy\nmsgid "Shop"\nmsgstr "?"')
    assert [said("es-419", each) for each in ("Shop", "Map", "Home")] == ["Tienda", "Plano", "Home"]
    put("es", 'msgid "Shop"\nmsgstr "Bazar"')
    assert said("es-ES", "Shop") == "Bazar"


def test_the_page_gets_its_share_with_the_same_plurals(put):
    forms = "".join(
        f'msgstr[{at}] "{{count}} ход{end}"\n' for at, end in enumerate(("", "а", "ов"))
    )
    entry = f'#: bot/web/page/a.js\nmsgid "one"\nmsgid_plural "many"\n{forms}'
    put("ru", f'{entry}\n#: bot/chat/a.py\nmsgid "Map"\nmsgstr "Карта"')
    russian = catalogues.language_for("ru")
    shared = {"one": {"one": "{count} ход", "few": "{count} хода", "many": "{count} ходов"}}
    assert catalogues.for_page(russian) == {"locale": "ru", "catalogue": shared}
    with speaking(russian):
        assert [ngettext("one", "many", count) for count in (21, 5)] == ["21 ход", "5 ходов"]


def test_an_update_keeps_comments_and_marks_what_changed(put, english):
    put("de", '# Kurz!\nmsgid "Map"\nmsgstr "Karte"\n\nmsgid "See results"\nmsgstr "Mehr"')
    extraction.write("de", extraction.updated("de", english))
    catalogue = extraction.read("de")
    assert (catalogue["Map"].string, catalogue["Map"].user_comments) == ("Karte", ["Kurz!"])
    assert catalogue["See result"].fuzzy and "See results" not in catalogue
    assert {line for each in catalogue for _file, line in each.locations} == {None}


async def test_a_choice_beats_discords_language_and_outlives_a_restart(pseudo, world, ada):
    board = await ada.slash("threepeaks")
    preferences = await ada.slash("preferences")
    await ada.pick(preferences, "Language", CODE)
    assert not untranslated(preferences.text)
    await world.restart()
    await ada.press(board, "Draw")
    assert respelt("Draw") in board.labels
    await ada.pick(preferences, respelt("Language"), "auto")
    await ada.press(board, respelt("Draw"))
    assert "Draw" in board.labels


async def test_a_press_does_not_read_the_choice_again(world, ada, monkeypatch):
    board = await ada.slash("threepeaks")
    monkeypatch.setattr(languages, "players", None)
    await ada.press(board, "Draw")
    assert "Deck 22" in board.text


async def test_a_races_end_is_in_its_players_language(pseudo, world, ada, monkeypatch):
    set_locales(monkeypatch, CODE)
    board = await ada.slash("race")
    await ada.press(board, respelt("Start"))
    await world.wait(200)
    assert respelt("Time's up") in board.text


async def test_shared_posts_are_in_the_servers_language(pseudo, world, ada, admin, monkeypatch):
    settings = await admin.slash("settings")
    menu = {"type": 3, "custom_id": str(Press("set", argument="language"))}
    await admin.operate(settings, menu | {"options": [{"label": "?", "value": CODE}]}, [CODE])
    board = await ada.short_daily()
    await world.wait(30)
    assert "You gave up" in board.text
    assert untranslated(world.posts()[-1].text) == ["Ada"]
    classic = await ada.slash("threepeaks")
    await ada.press(classic, "Draw")
    await ada.give_up(classic)
    challenge = await ada.press(classic, "Challenge")
    assert respelt("Play this deal") in challenge.labels


async def test_a_server_with_no_choice_has_its_discord_language(pseudo, world):
    channel = world.env.create_guild("Лагерь", preferred_locale=CODE).create_text_channel("а")
    await world.person("Вера", channel).short_daily()
    await world.wait(30)
    [post] = world.posts(channel)
    assert post.text and not untranslated(post.text)


async def test_a_lobby_is_the_servers_and_a_seat_its_players(pseudo, world, ada, ben, monkeypatch):
    set_locales(monkeypatch, CODE)
    lobby = await ada.slash("versus")
    assert untranslated(" ".join(lobby.labels))
    seat = await ben.slash("versus")
    await world.wait(5)
    assert set(untranslated(seat.text)) <= {"Ada", "Ben"}
    assert untranslated(" ".join(lobby.labels))
