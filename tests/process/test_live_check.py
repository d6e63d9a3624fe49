"""`threepeaks doctor --channel`, beside the running bot."""

import asyncio

from tests.standin.discord import until
from tests.standin.world import ATTACH_FILES, Person


async def check_and_press(bot, channel):
    doctor = asyncio.create_task(bot.cli("doctor", "--channel", channel.id))

    def invitation():
        return next((each for each in channel.messages if each.button("Check")), None)

    message = await until(lambda: doctor.done() or invitation(), 60)
    assert not doctor.done(), doctor.result()
    posted = list(channel.messages)
    await bot.discord.press(Person("Ada", channel), message, message.button("Check"))
    status, output, errors = await doctor
    assert errors == "" and channel.messages == []
    return status, output, posted


async def test_every_kind_of_message_is_posted_and_deleted(discord, bot):
    channel = await discord.add_server()
    await bot.start()
    status, output, posted = await check_and_press(bot, channel)
    assert status == 0 and "13 of 13 live checks passed" in output
    assert "ok    a picture after a deferral" in output
    kinds = {name.rpartition(".")[2] for message in posted for name in message.files}
    assert kinds >= {"jpg", "gif", "mp3"} and posted[0].edits == 1
    assert bot.complaints == []


async def test_each_refusal_is_reported_with_its_reason_and_no_secret(discord, bot):
    channel = await discord.add_server()
    await bot.start()
    discord.faults.inject("edit_post", 400, code=50035)
    discord.faults.inject("edit_reply", 413, code=40005, files_only=True)
    status, output, _ = await check_and_press(bot, channel)
    report = output.partition("For a bug report")[2]
    assert status == 1 and "11 of 13" in report
    assert "FAIL  editing a picture: 400, code 50035" in report
    assert "FAIL  a picture after a deferral: 413, code 40005" in report
    assert discord.token not in output and str(bot.folder) not in report


async def test_with_no_bot_and_no_right_to_attach_it_says_so_and_clears_up(discord, bot):
    channel = await discord.add_server()
    channel.permissions &= ~ATTACH_FILES
    link = f"https://discord.com/channels/{channel.server.id}/{channel.id}"
    status, output, _ = await bot.cli("doctor", "--channel", link, "--wait", 1)
    assert status == 1 and channel.messages == [] and not bot.database.exists()
    assert "FAIL  a board: 403, code 50013: Missing Permissions" in output
    assert "ok    a board in words" in output and "the bot is not running" in output

    status, output, _ = await bot.cli("doctor", "--channel", 1234)
    assert status == 1 and "finding the channel: 404, code 10003: Unknown Channel" in output
