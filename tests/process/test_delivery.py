"""The message ends up true, whatever Discord does."""

import asyncio

from tests.standin.discord import StandIn, until
from tests.standin.players import Player, with_verb
from tests.standin.process import BotProcess
from tests.standin.world import Person


async def about_to_give_up(stage, command):
    player = await stage.player(command)
    await player.press(player.board.button("Draw"))
    await stage.discord.pick(player.person, player.board, "More", "end")
    return player


async def nearly_over(discord, player):
    """A race with a second left."""
    start = discord.now() - 89
    await player.open(at=start - 1)
    await player.step(at=start)


async def test_a_daily_is_posted_and_a_race_ends_though_receipts_are_slow(stage):
    daily = await about_to_give_up(stage, "daily")
    racer = Player(stage.discord, Person("Bo", await stage.discord.add_server()), "race")
    await racer.open(at=stage.discord.now() - 90)
    stage.discord.faults.inject("callback", receipt_delay=3.5, times=2)
    await daily.press(daily.board.button("Give up"))
    await racer.step(at=stage.discord.now() - 89)
    await until(lambda: daily.person.channel.messages and "Time's up" in racer.board.text)
    assert (len(daily.person.channel.messages), stage.complaints) == (1, [])


async def test_a_daily_is_posted_though_its_reply_is_lost(stage):
    daily = await about_to_give_up(stage, "daily")
    stage.discord.faults.inject("callback", 404, code=10062)
    pressing = asyncio.create_task(daily.press(daily.board.button("Give up")))
    [result] = await until(lambda: daily.person.channel.messages)
    assert "0 of 28" in result.text
    pressing.cancel()


async def test_a_slow_draw_does_not_leave_an_old_position(stage):
    player = await stage.player()
    board, draw = player.board, player.board.button("Draw")
    stage.discord.faults.inject("callback", delay=2.5)
    slow = asyncio.create_task(stage.discord.press(player.person, board, draw))
    await until(lambda: not stage.discord.faults.pending)
    await stage.discord.press(player.person, board, draw)
    await player.press(board.button("Draw"))
    assert not slow.done() and "Deck 21" in board.text
    await slow
    await until(lambda: "Deck 21" in board.text, 3)


async def test_a_late_celebration_does_not_replace_the_next_game(stage):
    player = await stage.player("zen", hints=1)
    stage.discord.faults.inject("edit_reply", delay=2.5)
    await player.play_to_the_end()
    await until(lambda: not stage.discord.faults.pending)
    await player.press(with_verb(player.board, "deal")[0], at=stage.discord.now() + 2)
    edits = player.board.edits
    await until(lambda: player.board.edits > edits and "Deck 23" in player.board.text, 6)


async def test_a_picture_refused_after_deferring_falls_back_to_words(stage):
    player = await about_to_give_up(stage, "zen")
    await player.press(player.board.button("Give up"))
    for label, words in (("Watch replay", "A replay of 1 move"), ("🎧", "refused the file")):
        stage.discord.faults.inject("edit_reply", 400, code=50035, files_only=True)
        answer = (await player.press(player.board.button(label))).message
        assert words in answer.text and not answer.files


async def test_a_races_end_is_drawn_again_after_a_failure(stage):
    player = Player(stage.discord, Person("Bo", await stage.discord.add_server()), "race")
    stage.discord.faults.inject("edit_reply", 503)
    await nearly_over(stage.discord, player)
    await until(lambda: "Time's up" in player.board.text, 30)


async def test_an_archived_thread_is_not_a_deleted_channel(stage):
    channel = await stage.discord.add_server()
    thread = await stage.discord.add_thread(channel, archived=True)
    admin = Person("Mod", channel, manager=True)
    panel = (await stage.discord.command(admin, "settings", channel=thread)).message
    assert f"<#{thread.id}>" in panel.text and "⚠️" not in panel.text


async def test_races_go_by_discords_clock_and_end_after_a_restart_anywhere(tmp_path):
    async with StandIn(clock_offset=-60) as discord, BotProcess(discord, tmp_path) as bot:
        thread = await discord.add_thread(await discord.add_server())
        people = [
            Person("Thread", thread),
            Person("User install", await discord.add_server(has_bot=False)),
            discord.in_direct_messages("Direct"),
        ]
        ending = [Player(discord, person, "race") for person in people]
        going = Player(discord, Person("Going", thread), "race")
        await going.open(at=discord.now() - 41)
        await going.step(at=discord.now() - 40)
        for player in ending:
            await nearly_over(discord, player)
        await bot.kill()
        await bot.start()
        await until(lambda: all("Time's up" in player.board.text for player in ending))
        assert "Time's up" not in going.board.text
        await going.step()
        assert going.revision == 2 and discord.violations == []
