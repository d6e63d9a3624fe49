from bot.play.shop.bivouacs import PRICE


async def buy(world, person):
    world.grant(person, PRICE)
    shop = await person.press(await person.slash("shop"), "Buy a streak saver")
    await person.press(shop, "Buy it")


async def streaks(person):
    return (await person.slash("leaderboard", period="streaks")).text


async def test_two_at_most_and_a_double_tap_buys_one(world, ada):
    await ada.slash("daily")
    shop = await ada.slash("shop")
    assert "That costs 200" in (await ada.press(shop, "Buy a streak saver")).text
    world.grant(ada, 3 * PRICE)
    await ada.press(shop, "Buy a streak saver")
    assert "Spend **200 coins**" in shop.text and world.coins(ada) == 100 + 3 * PRICE
    assert [item.get("disabled") for item in shop.rows[-1]] == [True]  # Under the second tap.
    agree = shop.button("Buy it")["custom_id"]
    for _ in range(2):
        assert "You hold 1 of 2" in (await ada.press_id(shop, agree)).text
    await ada.press(await ada.press(shop, "Buy a streak saver"), "Buy it")
    assert "You hold 2 of 2" in shop.text and shop.button("Buy a streak saver")["disabled"]
    assert "only 2" in (await ada.press_id(shop, "bivouac:0:0:2")).text
    assert world.coins(ada) == 100 + PRICE


async def test_it_covers_one_missed_date_which_does_not_count(world, ada, ben):
    for person in (ada, ben):
        await person.short_daily()
    await buy(world, ada)
    await world.restart(at="2026-03-12 12:00")  # The 11th can still be played.
    await ada.short_daily()
    assert "You hold 1" in (await ada.slash("shop")).text

    await world.restart(at="2026-03-12 14:00")
    assert "You hold 0 of 2. One saved it on 11 March" in (await ada.slash("shop")).text
    await buy(world, ben)  # Too late.
    await world.restart(at="2026-03-13 12:00")
    board = await streaks(ada)
    assert "**Ada** · 🔥 2 days" in board and "Ben" not in board

    await world.restart(at="2026-03-14 14:00")
    assert "Ada" not in await streaks(ada)
    assert "You hold 1" in (await ben.slash("shop")).text


async def test_an_attempt_left_unfinished_uses_none(world, ada):
    await ada.short_daily()
    await buy(world, ada)
    await world.restart(at="2026-03-11 12:00")
    await ada.press(await ada.slash("daily"), "Draw")
    await world.restart(at="2026-03-12 14:00")
    assert "🔥 2 days" in await streaks(ada) and "You hold 1" in (await ada.slash("shop")).text
