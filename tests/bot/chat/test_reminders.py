async def remind(person, hour):
    panel = await person.slash("preferences")
    return await person.pick(panel, "Daily reminder", str(hour))


def reminders(world, person):
    return world.posts(person.at(None).channel, "daily is waiting")


async def test_once_at_the_hour_and_only_when_unplayed(world, ada, ben):
    await ada.pick(await remind(ada, 18), "Time zone", "America/New_York")
    await remind(ben, 22)
    await ben.short_daily()
    await world.restart(at="2026-03-10 21:59")
    assert not reminders(world, ada)
    for minute in (1, 2):
        await world.restart(at=f"2026-03-10 22:0{minute}")
        await world.wait(2)
    [sent] = reminders(world, ada)
    assert not reminders(world, ben)

    await remind(ada, 19)
    await world.restart(at="2026-03-10 23:01")
    await world.wait(2)
    assert len(reminders(world, ada)) == 1

    await ada.at(None).press(sent, "Stop reminders")
    assert world.sql("SELECT due_at FROM reminders WHERE player = ?", ada.id) == [(None,)]


async def test_hours_late_is_too_late(world, ada):
    await remind(ada, 18)
    await world.restart(at="2026-03-10 23:01")
    await world.wait(2)
    assert not reminders(world, ada)


async def test_it_stops_when_ignored_for_a_week(world, ada, ben):
    for person in (ada, ben):
        await remind(person, 18)
    world.sql("UPDATE reminders SET unanswered = 6")
    await world.restart(at="2026-03-10 18:01")
    await world.wait(2)
    assert "last reminder" in reminders(world, ada)[0].text
    await ben.slash("daily")
    await world.restart(at="2026-03-11 18:01")
    await world.wait(2)
    assert [len(reminders(world, person)) for person in (ada, ben)] == [1, 2]
    assert "stopped after a week" in (await ada.slash("preferences")).text


async def test_it_stops_when_refused(world, ada):
    await remind(ada, 18)
    await world.restart(at="2026-03-10 17:59:58")
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    await world.wait(23)
    assert "could not send you" in (await ada.slash("preferences")).text
    assert not world.sql("SELECT * FROM posts")
