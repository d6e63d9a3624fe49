import pytest


async def test_a_card_back_is_paid_for_only_when_confirmed_and_only_once(join):
    ada = await join()
    unasked = await ada.ask("card_back", key="pines")
    assert (unasked["coins"], unasked["look"]["cardBack"]) == (100, "peaks")
    await ada.ask("card_back", key="pines", confirmed=True)
    await ada.ask("card_back", key="peaks")
    again = await ada.ask("card_back", key="pines", confirmed=True)
    assert (again["coins"], again["look"]["cardBack"]) == (0, "pines")
    assert [back["key"] for back in again["backs"] if back["owned"]] == ["peaks", "pines"]


@pytest.mark.parametrize(
    ("type", "fields", "code"),
    [
        ("card_back", {"key": "golden", "confirmed": True}, "too_few_coins"),
        ("card_back", {"key": "tartan"}, "malformed"),
        ("backdrop", {"key": "valley"}, "backdrop_locked"),
        ("prefer", {"name": "coins", "on": True}, "malformed"),
        ("trail", {"stage": 33}, "stage_locked"),
        ("trail", {"stage": 999}, "no_such_stage"),
        ("bypass", {"stage": 1, "confirmed": True}, "no_way_round"),
        ("leaderboard", {"period": "never"}, "malformed"),
    ],
)
async def test_what_cannot_be_had_is_refused_and_changes_nothing(join, type, fields, code):
    ada = await join()
    before = await ada.ask("shop")
    assert (await ada.ask(type, **fields))["error"]["code"] == code
    assert await ada.ask("shop") | {"id": before["id"]} == before


async def test_a_repeated_request_buys_one_bivouac(join, sql):
    ada = await join()
    assert "error" in await ada.ask("bivouac", held=0, confirmed=True)
    sql("UPDATE players SET coins = 500")
    for _repeat in range(2):
        stock = await ada.ask("bivouac", held=0, confirmed=True)
    assert (stock["bivouacs"]["held"], stock["coins"]) == (1, 300)


async def test_a_bivouac_is_bought_only_when_confirmed(join, sql):
    ada = await join()
    await ada.ask("remind", hour=0)  # Enrols her.
    sql("UPDATE players SET coins = 500")
    stock = await ada.ask("bivouac", held=0)
    assert (stock["bivouacs"]["held"], stock["coins"]) == (0, 500)
