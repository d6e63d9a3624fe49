import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.store.database import open_database, sqlite
from bot.store.errors import StoreError
from bot.store.shared import players
from tests.databases import location, sqlite_only


@pytest.fixture
async def database(tmp_path):
    database = await open_database(location(tmp_path / "store.db"))
    yield database
    await database.close()


async def stored(database):
    return await database.reader.column("SELECT id FROM players ORDER BY id")


async def test_work_that_fails_is_undone_and_its_neighbours_are_kept(database):
    async def add(player, session):
        await players.add(session, player)
        if player % 2:
            raise KeyError(player)
        return player

    async def in_a_block(player):
        async with database.transaction(player) as session:
            return await add(player, session)

    async def alone(player):
        await players.add(database.writer, player)
        return player

    ways = [in_a_block, in_a_block, alone]
    answers = await asyncio.gather(*(ways[n % 3](n) for n in range(1, 31)), return_exceptions=True)
    kept = [n for n in range(1, 31) if n % 2 == 0 or n % 3 == 2]
    assert [each for each in answers if not isinstance(each, KeyError)] == kept
    assert await stored(database) == kept


async def add_in_a_transaction(database, player):
    async with database.transaction() as session:
        return await players.add(session, player)


@sqlite_only
async def test_a_crowd_waits_for_a_locked_file_together(database, tmp_path):
    """One after another, the last of these would be told after more than a minute."""

    def crowd():
        alone = (players.add(database.writer, n) for n in range(50))
        together = (add_in_a_transaction(database, n) for n in range(50, 100))
        return asyncio.gather(*alone, *together, return_exceptions=True)

    with closing(sqlite3.connect(tmp_path / "store.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        async with asyncio.timeout(30):
            assert all(isinstance(each, StoreError) for each in await crowd())
    assert await add_in_a_transaction(database, 1)


@sqlite_only
async def test_writes_are_refused_while_the_writer_is_stuck(database, monkeypatch):
    monkeypatch.setattr(sqlite, "QUEUE_SECONDS", 0.05)
    async with database.transaction():
        for write in (players.add(database.writer, 1), add_in_a_transaction(database, 1)):
            with pytest.raises(StoreError, match="too slow"):
                await write
    await players.add(database.writer, 2)
    assert await stored(database) == [2]
