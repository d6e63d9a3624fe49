async def test_a_reminder_takes_the_devices_zone(join, sql):
    ada = await join()
    reminder = (await ada.ask("remind", hour=0, zone="Asia/Calcutta"))["reminder"]
    assert reminder["hour"] == 0 and "Kolkata" in reminder["about"]
    [(due_at,)] = sql("SELECT due_at FROM reminders")
    assert due_at % 86_400_000 == 18.5 * 3_600_000

    assert (await ada.ask("remind", hour=24))["error"]["code"] == "malformed"
    assert (await ada.ask("remind", hour=None, zone="Nowhere"))["reminder"]["hour"] is None
    assert sql("SELECT due_at FROM reminders") == [(None,)]
