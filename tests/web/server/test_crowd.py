"""Many tables at once: moves that skip the replay, and queue for the writer, stay right."""

import asyncio

import pytest

from bot.play.core import replay_cache
from tests.web.players import TablePlayer


async def test_what_a_crowd_was_shown_is_what_was_stored(server, monkeypatch):
    async def play(number):
        async with await server.seat(number) as client:
            player = TablePlayer(client, seed=number)
            for _ in range(20 + 5 * number):
                assert (await player.step())[1]
            return player.view

    shown = await asyncio.gather(*map(play, range(1, 13)))
    monkeypatch.setattr(replay_cache, "find", lambda _: None)
    for number, view in enumerate(shown, 1):
        async with await server.seat(number) as client:
            assert (await client.ask("act", game=view["game"], verb="look"))["view"] == view


async def test_a_transaction_that_fails_takes_no_queued_write_with_it(server):
    database = server.services.database

    async def add(number):
        await asyncio.sleep(0.01)
        await database.writer.run("INSERT INTO players (id) VALUES (?)", number)

    async def fail():
        with pytest.raises(KeyError):
            async with database.transaction():
                await asyncio.sleep(0.05)
                raise KeyError

    await asyncio.gather(add(1), fail(), add(2))
    assert await database.reader.column("SELECT id FROM players ORDER BY id") == [1, 2]
