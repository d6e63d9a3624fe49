"""What simcord cannot show of a live race: user installs, threads and presses at one moment."""

import asyncio

from tests.standin.discord import until
from tests.standin.world import Person


async def race_in(discord, channel):
    ada, ben = Person("Ada", channel), Person("Ben", channel)
    asked = await asyncio.gather(*(discord.command(each, "versus") for each in (ada, ada)))
    [public] = [each.message for each in asked if not each.message.private]
    join, start = public.button("Join"), public.button("Race the computer")
    bens = (await discord.press(ben, public, join)).message
    starts = await asyncio.gather(*(discord.press(ada, public, start) for _ in range(2)))
    await until(lambda: bens.files and any(each.message.files for each in starts))
    await until(lambda: "s left" in public.text)
    assert bens.private and all(each.message.private for each in starts)
    assert not public.files and public.text.count("0/28") == 2 and "guide" not in public.text


async def test_boards_arrive_where_the_bot_cannot_post(discord, bot):
    await bot.start()
    thread = await discord.add_thread(await discord.add_server())
    without_the_bot = await discord.add_server(has_bot=False)
    await asyncio.gather(race_in(discord, thread), race_in(discord, without_the_bot))
    assert bot.complaints == []
