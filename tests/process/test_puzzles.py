"""Puzzles on a slow Discord, and where the bot is no member."""

import asyncio

from tests.standin.audit import query
from tests.standin.discord import until
from tests.standin.players import with_verb
from tests.standin.world import Person


async def press(discord, person, message, button):
    """Waits first, so that this cannot pass for the second half of a double tap."""
    await asyncio.sleep(0.6)
    return await discord.press(person, message, button)


async def finish(discord, person, board):
    while not with_verb(board, "next-puzzle"):
        await press(discord, person, board, with_verb(board, "solve")[0])


async def test_a_puzzle_is_shared_and_counted_where_the_bot_is_no_member(stage):
    discord, channel = stage.discord, await stage.discord.add_server(has_bot=False)
    ada, ben = Person("Ada", channel), Person("Ben", channel)
    board = (await discord.command(ada, "puzzle")).message
    await finish(discord, ada, board)
    post = (await press(discord, ada, board, board.button("Share"))).message
    assert not post.private and "of 1 player" in post.text

    tried = await press(discord, ben, post, post.button("Try this puzzle"))
    [own] = await until(lambda: tried.followups)
    await finish(discord, ben, own)
    await until(lambda: "of 2 players" in post.text)
    assert (discord.http.count(403), stage.complaints) == (0, [])


async def test_a_second_press_while_discord_is_slow_makes_no_second_move(stage):
    discord, ada = stage.discord, Person("Ada", await stage.discord.add_server())
    board = (await discord.command(ada, "puzzle")).message
    one, other, *_ = with_verb(board, "solve")
    discord.faults.inject("callback", delay=1.5)
    slow = asyncio.create_task(discord.press(ada, board, one))
    await until(lambda: not discord.faults.pending)
    impatient = await press(discord, ada, board, other)
    assert impatient.answered and (await slow).answered
    assert query(stage.bot.database, "SELECT revision FROM player_puzzles") == [(1,)]
    assert stage.complaints == []
