import asyncio
import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest

from bot.store.database import open_database, sqlite
from bot.store.errors import StoreError
from bot.store.people import players
from tests.databases import location, sqlite_only


@pytest.fixture
async def database(tmp_path):
    database = await open_database(location(tmp_path / "store.db"))
    yield database
    await database.close()


async def stored(database):
    return await database.quick.column("SELECT id FROM players ORDER BY id")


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
        async with database.statement() as session:
            await players.add(session, player)
        return player

    ways = [lambda n: database.transact(partial(add, n), n), in_a_block, alone]
    answers = await asyncio.gather(*(ways[n % 3](n) for n in range(1, 31)), return_exceptions=True)
    kept = [n for n in range(1, 31) if n % 2 == 0 or n % 3 == 2]
    assert [each for each in answers if not isinstance(each, KeyError)] == kept
    assert await stored(database) == kept


@sqlite_only
async def test_work_that_awaits_anything_else_is_refused_and_undone(database):
    async def dawdle(session):
        await players.add(session, 1)
        await asyncio.sleep(0)

    with pytest.raises(RuntimeError, match="only its session"):
        await database.transact(dawdle)
    assert await stored(database) == []


@sqlite_only
async def test_a_crowd_waits_for_a_locked_file_together(database, tmp_path):
    """One after another, the last of these would be told after more than a minute."""
    adding = [partial(players.add, player=n) for n in range(100)]
    with closing(sqlite3.connect(tmp_path / "store.db")) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        async with asyncio.timeout(30):
            refused = await asyncio.gather(*map(database.transact, adding), return_exceptions=True)
        assert all(isinstance(each, StoreError) and "locked" in str(each) for each in refused)
        waiting = asyncio.gather(*map(database.transact, adding))
        await asyncio.sleep(0.1)
    assert all(await waiting)


@sqlite_only
async def test_writes_are_refused_while_the_writer_is_stuck(database, monkeypatch):
    monkeypatch.setattr(sqlite, "QUEUE_SECONDS", 0.05)
    disk_is_back = threading.Event()

    async def stall(session):
        disk_is_back.wait(10)

    stuck = asyncio.create_task(database.transact(stall))
    await asyncio.sleep(0.1)
    with pytest.raises(StoreError, match="too slow"):
        await database.transact(partial(players.add, player=1))
    disk_is_back.set()
    await stuck
    await database.transact(partial(players.add, player=2))
    assert await stored(database) == [2]
