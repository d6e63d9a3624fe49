"""Servers whose recaps all fall due at once."""

import time

from tests.standin.audit import query
from tests.standin.players import Player, game_shown
from tests.standin.world import Person

DAY = 24 * 60 * 60


async def server_that_played_yesterday(discord):
    """Returns its channel."""
    channel = await discord.add_server()
    yesterday = time.time() - DAY
    # Once the date has closed, the bot's timer may settle an attempt before its first move.
    while True:
        player = Player(discord, Person("Ada", channel), "daily")
        await player.open(at=yesterday)
        if button := player.board.button("Draw"):
            await player.press(button, at=yesterday)
            game, revision = game_shown(player.board)
            await player.press({"custom_id": f"finish:{game:x}:{revision}:"}, at=yesterday)
        if player.receipts:
            return channel


def make_due(database, channels):
    """As if each server's admin had chosen the hour that has just come."""
    query(database, "DELETE FROM posts")  # Results that were still on their way.
    for channel in channels:
        query(
            database,
            "UPDATE servers SET recap_channel = ?, recap_hour = 0, recap_due = 0 WHERE id = ?",
            *(channel.id, channel.server.id),
        )


def recaps_in(channel):
    return [message for message in channel.messages if "Morning results" in message.text]
