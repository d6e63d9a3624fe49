async def test_a_bad_zone_says_that_the_rest_was_saved(admin):
    answer = await admin.slash("settings", timezone="Narnia", hour=7)
    assert "don't know that time zone" in answer.text
    assert "other changes were saved" in answer.text
    assert admin.world.sql("SELECT recap_hour FROM servers") == [(7,)]
    assert "saved" not in (await admin.slash("settings", timezone="Narnia")).text


async def test_the_servers_language_is_shown_and_a_public_leaderboard_speaks_it(admin, ada):
    panel = await admin.press(await admin.slash("settings"), "Posts")
    assert "**Language** · Same language as Discord" in panel.text
    assert "**Language** · Deutsch" in (await admin.pick(panel, "Language", "de")).text
    board = await ada.slash("leaderboard", period="week")
    assert "Diese Woche" in board.text
    await ada.pick(board, board.rows[0][0]["placeholder"], "month")
    assert "Monat" in board.text


async def test_a_zone_that_is_off_the_short_list_is_shown_as_chosen(admin):
    def chosen(message):
        return [
            each["value"] for each in message.menu("Time zone")["options"] if each.get("default")
        ]

    assert chosen(await admin.slash("settings", timezone="Kathmandu")) == ["Asia/Kathmandu"]
    own = await admin.pick(await admin.slash("preferences"), "Daily reminder", "9")
    assert chosen(own) == ["Asia/Kathmandu"]
    assert chosen(await admin.pick(own, "Time zone", "Asia/Kathmandu")) == ["Asia/Kathmandu"]
