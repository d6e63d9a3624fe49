async def test_any_past_date_can_be_practised_but_not_in_a_flood(world, ada, ben):
    board = await ada.slash("daily", date="2019-07-04")
    assert "4 July 2019" in board.text and "Draw" in " ".join(board.labels)
    assert "in a few seconds" in (await ada.slash("daily", date="2019-07-05")).text
    same = await ben.slash("daily", date="2019-07-04")
    assert (await same.saved()).row.cards == (await board.saved()).row.cards
    await world.wait(5)
    assert "5 July 2019" in (await ada.slash("daily", date="2019-07-05")).text
    assert "as far as 1 January 2000" in (await ben.slash("daily", date="1999-12-31")).text
    assert not world.sql("SELECT * FROM entries")


async def test_recent_and_typed_dates_are_suggested(ada):
    async def suggested(typed):
        return [each["value"] for each in await ada.suggestions("daily", "date", typed)]

    recent = await suggested("")
    assert (len(recent), recent[0], recent[-1]) == (25, "2026-03-10", "2026-02-14")
    assert await suggested("4 July 2019") == ["2019-07-04"]
    assert await suggested("1999-12-31") == await suggested("2026-03-11") == []
