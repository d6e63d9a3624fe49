"""The process ends, one way or another, and old buttons carry on."""

import asyncio
import random
import sys
import time

import pytest

from bot.store.maintenance.files import claim
from tests.standin.audit import audit, query
from tests.standin.crashes import play_until_killed
from tests.standin.discord import until
from tests.standin.players import Player, crowd, said_busy
from tests.standin.world import Person

DAY = 24 * 60 * 60


async def test_kills_under_load_lose_nothing(discord, bot):
    bot.settings["THREEPEAKS_PRESS_RATE"] = 1000
    players = await crowd(discord, 8)
    moments = random.Random(0)
    for _ in range(3):
        await bot.start()
        await asyncio.gather(*(player.step() for player in players))
        await play_until_killed(bot, players, moments.uniform(0.3, 0.9))
    assert any(player.receipts for player in players)
    audit(bot.database, players)

    await bot.start()
    days_later = await players[0].step(at=time.time() + 3 * DAY)
    assert days_later.message.files
    assert "Traceback" not in bot.log


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
async def test_sigterm_finishes_what_is_under_way_and_waits_for_nothing_stuck(discord, bot):
    slow, stuck, late = await crowd(discord, 3)
    await bot.start()
    for player in (slow, stuck, late):
        await player.open()
    discord.faults.inject("callback", None)
    discord.faults.inject("callback", 500)  # Tried again a second later.
    never = asyncio.create_task(stuck.step())
    await until(lambda: discord.faults.pending == 1)
    under_way = asyncio.create_task(slow.step())
    await until(lambda: not discord.faults.pending)

    asked = time.monotonic()
    bot.process.terminate()
    await until(lambda: "Stopping" in bot.log)
    assert said_busy(await late.step())
    assert await bot.exit_status() == 0
    assert time.monotonic() - asked < 5
    assert (await under_way).message is slow.board
    assert not (await never).answered
    assert "Traceback" not in bot.log
    audit(bot.database, [slow, stuck, late])


async def test_damage_is_reported_refused_and_put_right_by_a_restore(discord, bot):
    bot.settings["THREEPEAKS_BACKUP_DAYS"] = 0
    channel = await discord.add_server()
    early, later = (Player(discord, Person(name, channel)) for name in ("Ada", "Bo"))
    await bot.start()
    await early.open()
    await early.step()
    assert (await bot.cli("backup", "good.db"))[0] == 0
    await later.open()

    [(page,)] = query(bot.database, "SELECT rootpage FROM sqlite_master WHERE name = 'games'")
    query(bot.database, "PRAGMA wal_checkpoint(TRUNCATE)")
    with bot.database.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "can't reach my saved games" in (await early.step()).message.text
    assert "restore a backup" in bot.complaints[-1]
    await bot.kill()
    status, _, errors = await bot.cli("run")
    assert (status, len(errors.splitlines())) == (74, 1)
    assert "damaged" in errors

    assert (await bot.cli("restore", "good.db"))[0] == 0
    await bot.start()
    await early.step()
    assert early.revision == 2
    # To the restored database, this button is another database's.
    assert "no longer exists" in (await later.step()).message.text
    audit(bot.database, [early, later])


NEXT_RELEASE = """
from bot.cli.main import main
from bot.store.maintenance import migrate
faulty = migrate.Migration(9999, "DROP TABLE games; SELECT * FROM nowhere;")
migrations = [*migrate.shipped(), faulty]
migrate.shipped = lambda: migrations
raise SystemExit(main())
"""


async def test_a_failed_upgrade_and_a_newer_database_stop_the_start(bot):
    claim(bot.database).release()
    this_release, bot.program = bot.program, ("-c", NEXT_RELEASE)
    status, _, errors = await bot.cli("run")
    [backup] = bot.folder.glob("backups/*.db")
    assert status == 74
    assert "rolled back" in errors.splitlines()[-1]
    assert audit(bot.database) == audit(backup) == {}

    query(bot.database, "PRAGMA user_version = 9999")
    before, bot.program = bot.database.read_bytes(), this_release
    status, _, errors = await bot.cli("run")
    assert (status, len(errors.splitlines())) == (74, 1)
    assert "newer version" in errors
    assert bot.database.read_bytes() == before
