async def test_a_switch_follows_the_player_to_another_device(join):
    await (await join()).ask("prefer", name="four_colour", on=True)
    assert (await (await join()).ask("preferences"))["switches"]["four_colour"] is True
    assert (await (await join(2)).ask("preferences"))["switches"]["four_colour"] is False
