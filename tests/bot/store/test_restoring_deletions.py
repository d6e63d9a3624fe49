import asyncio
from datetime import UTC, datetime

from bot.cli.restore import restore_keeping_deletions
from bot.hosting.settings import Settings
from bot.play.account import privacy
from bot.service import open_services
from bot.store.maintenance import backups
from tests.bot.play.playing import Climber
from tests.databases import query
from tests.process.make_fixture import load


async def restore(backup, live):
    return await asyncio.to_thread(restore_keeping_deletions, backup, live, datetime.now(UTC))


async def test_whoever_deleted_their_data_since_the_backup_stays_deleted(tmp_path):
    live, older, newer = (tmp_path / name for name in ("live.db", "older.db", "newer.db"))
    async with open_services(Settings(database=live)) as services:
        stays, goes, returns = climbers = [Climber(services, player) for player in (1, 2, 3)]
        for climber in climbers:
            await climber.deal("classic")
        backups.copy(live, older)
        await privacy.delete(services, returns.caller)
        await returns.deal("classic")
        backups.copy(live, newer)
        await privacy.delete(services, goes.caller)

    assert (await restore(newer, live)).deleted_again == 1
    assert query(live, "SELECT player FROM games ORDER BY player") == [(1,), (3,)]
    assert (await restore(older, live)).deleted_again == 2  # The record survived the first.
    assert query(live, "SELECT id FROM players") == [(stays.caller.player,)]
    assert not list(tmp_path.glob("*incoming*"))


async def test_so_they_do_in_a_backup_of_an_older_format(tmp_path):
    live, backup = tmp_path / "live.db", tmp_path / "backup.db"
    for file in (live, backup):
        load(9, file)
    [(player,), *others] = query(backup, "SELECT id FROM players ORDER BY id")
    async with open_services(Settings(database=live)) as services:
        await privacy.delete(services, Climber(services, player).caller)
    await restore(backup, live)
    assert query(live, "SELECT id FROM players ORDER BY id") == others

    live.write_bytes(b"damaged" * 1000)
    assert (await restore(backup, live)).deleted_again is None
