"""A power cut leaves of the log only what had been synced, so that is all these tests read."""

import asyncio
import errno
import os
import shutil
import threading
import time
from contextlib import aclosing

import pytest

from bot import features
from bot.hosting.listening import listening
from bot.hosting.settings import Settings
from bot.play.account.sessions import Identity
from bot.service import open_services
from bot.store.database import log_sync, open_database
from bot.store.errors import StoreError
from bot.store.shared import players
from bot.web.server import build
from bot.web.site import Site
from tests.databases import query, sqlite_only
from tests.simulator import simulate
from tests.web.harness import connected
from tests.web.players import TablePlayer

pytestmark = sqlite_only


class Disk:
    """Slow, so that an answer that did not wait for it would come first."""

    def __init__(self, folder):
        self.file = folder / "live.db"
        self.syncs = 0
        self.ready = threading.Event()
        self.ready.set()
        self._after_cut = folder / "cut.db"
        self._log = b""

    def flush(self, file):
        log = os.pread(file, os.fstat(file).st_size, 0)
        time.sleep(0.1)
        self.ready.wait(10)
        self._log = log
        self.syncs += 1

    def after_a_cut(self, sql):
        self._after_cut.with_name("cut.db-wal").write_bytes(self._log)
        shutil.copy(self.file, self._after_cut)
        return query(self._after_cut, sql)


@pytest.fixture
def disk(tmp_path, monkeypatch):
    disk = Disk(tmp_path)
    monkeypatch.setattr(log_sync, "flush", disk.flush)
    return disk


class Opened:
    def __init__(self, database):
        self.database, self.aclose = database, database.close

    async def write(self, player):
        await players.add(self.database.writer, player)


@pytest.fixture
async def opened(disk):
    async with aclosing(Opened(await open_database(disk.file))) as opened:
        yield opened


async def test_a_press_is_on_the_disk_when_it_is_answered(disk):
    async with simulate(disk.file, at="2026-03-10 12:00") as world:
        ada = world.person("Ada")
        board = await ada.slash("threepeaks")
        for revision in (1, 2):
            await ada.press(board, "Draw")
            assert disk.after_a_cut("SELECT revision FROM games") == [(revision,)]


async def test_a_tap_is_on_the_disk_when_it_is_answered(disk):
    async with open_services(Settings(database=disk.file)) as services:
        site = Site(services, features.WEB, sole_player=Identity(1, "Ada"))
        async with listening(await build(site), "127.0.0.1", 0, "") as port:
            site.origins.add(f"http://127.0.0.1:{port}")
            async with connected(f"http://127.0.0.1:{port}/") as client:
                player = TablePlayer(client)
                for revision in (0, 1, 2):
                    await player.step()
                    assert disk.after_a_cut("SELECT revision FROM games") == [(revision,)]


async def test_writes_made_during_a_sync_share_the_next(disk, opened):
    disk.ready.clear()
    waiting = []
    for player in range(50):
        await opened.write(player)
        waiting.append(opened.database.synced())
    waiting.pop().cancel()
    disk.ready.set()
    await asyncio.gather(*waiting)
    await opened.database.synced()

    assert disk.syncs == 2
    assert disk.after_a_cut("SELECT count(*) FROM players") == [(50,)]


async def test_a_failed_sync_is_told_of_and_the_next_is_tried(disk, opened, monkeypatch):
    def fail(file):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as patch:
        patch.setattr(log_sync, "flush", fail)
        await opened.write(1)
        for _ in range(2):
            with pytest.raises(StoreError, match="Input/output error; check the disk"):
                await opened.database.synced()
    await opened.database.synced()
    assert disk.after_a_cut("SELECT id FROM players") == [(1,)]


async def test_a_player_is_told_when_the_disk_fails(tmp_path, monkeypatch):
    def fail(file):
        raise OSError(errno.EIO, "Input/output error")

    async with simulate(tmp_path / "live.db", at="2026-03-10 12:00") as world:
        ada = world.person("Ada")
        board = await ada.slash("threepeaks")
        with monkeypatch.context() as patch:
            patch.setattr(log_sync, "flush", fail)
            for _ in range(2):
                assert "can't reach my saved games" in (await ada.press(board, "Draw")).text
                assert "Deck 23" in board.text
