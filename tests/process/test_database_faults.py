"""Trouble with the database under a running bot, and the operator's commands beside it."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from tests.standin.audit import audit, query
from tests.standin.discord import until
from tests.standin.players import game_shown


def complaints_about(stage, player):
    """A timed job that meets the same trouble adds a line of its own."""
    return [line for line in stage.complaints if str(player.person.id) in line]


async def test_a_locked_database_is_said_in_time_and_recovered_from(stage):
    player = await stage.player()
    await until(lambda: query(stage.bot.database, "SELECT 1 FROM live_boards"))  # Its last write.
    with closing(sqlite3.connect(stage.bot.database)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        reply = (await player.step()).message
    assert "can't reach my saved games" in reply.text
    [line] = complaints_about(stage, player)
    assert "locked" in line
    await player.step()
    assert player.revision == 1


async def test_a_full_disk_loses_no_move_and_no_coin(stage):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit the files of a running process")
    player = await stage.player()
    await player.step()
    draw, game = player.board.button("Draw"), game_shown(player.board)[0]
    goggles = {"custom_id": f"goggles:{game:x}:1:yes"}
    # No file may grow past the size of the write-ahead log, which leaves the bot's own log room.
    pid, limit = stage.bot.process.pid, resource.RLIMIT_FSIZE
    size = stage.bot.database.with_suffix(".db-wal").stat().st_size
    before = resource.prlimit(pid, limit)
    resource.prlimit(pid, limit, (size, before[1]))
    try:
        refused = [await player.press(each) for each in (draw, goggles)]
    finally:
        resource.prlimit(pid, limit, before)
    assert all("can't reach my saved games" in press.message.text for press in refused)
    assert ["free space" in line for line in complaints_about(stage, player)] == [True, True]
    await player.press(goggles)
    assert player.revision == 2


async def test_a_second_bot_and_a_restore_are_refused(stage):
    bot = stage.bot
    assert (await bot.cli("backup", "spare.db"))[0] == 0
    for words in (["run"], ["restore", "spare.db"]):
        status, _, errors = await bot.cli(*words)
        [line] = errors.splitlines()
        assert status == 74
        assert "already running" in line
    assert stage.discord.gateway.logins == 1


async def test_a_backup_made_during_play_is_whole(stage):
    player = await stage.player()
    await player.step()
    backing_up = asyncio.create_task(stage.bot.cli("backup"))
    while not backing_up.done():
        await player.step()
    status, output, _ = backing_up.result()
    assert status == 0
    assert audit(stage.bot.folder / output.strip())[player.receipts[0].game].actions


async def test_doctor_passes_and_then_names_what_is_wrong(stage, monkeypatch):
    status, output, errors = await stage.bot.cli("doctor")
    assert (status, errors, "FAIL" in output) == (0, "", False)
    assert "oauth2/authorize" in output

    monkeypatch.delitem(stage.discord.commands, "zen")
    status, output, _ = await stage.bot.cli("doctor", THREEPEAKS_DB="bot.log")
    failures = [line for line in output.splitlines() if line.startswith("FAIL")]
    assert status == 1
    assert "not a database" in failures[0]
    assert "/zen" in failures[1]


async def test_doctor_names_a_folder_that_cannot_take_backups(stage):
    status, output, _ = await stage.bot.cli(
        "doctor", THREEPEAKS_BACKUP_DIR="bot.log/copies", THREEPEAKS_BACKUP_DAYS=7
    )
    [failure] = [line for line in output.splitlines() if line.startswith("FAIL")]
    assert status == 1 and "backups" in failure and "bot.log is not a folder" in failure


async def test_a_backups_target_that_ends_in_a_slash_is_a_folder(stage):
    status, output, _ = await stage.bot.cli("backup", "2026.12.25/")
    [copy] = (stage.bot.folder / "2026.12.25").iterdir()
    assert status == 0 and output.strip().endswith(copy.name)
