"""The operator's commands, on PostgreSQL."""

import re

import pytest

from bot.cli.statuses import BAD_DATABASE
from bot.store.address import Address
from bot.store.database import open_database
from bot.store.errors import StoreError
from tests.databases import needs_postgres, query
from tests.process.make_fixture import FIXTURES, load
from tests.standin.audit import audit
from tests.standin.players import Player
from tests.standin.process import BotProcess, free_port
from tests.standin.world import Message, Person

pytestmark = needs_postgres

RELEASED = sorted(int(file.stem.removeprefix("format-")) for file in FIXTURES.glob("format-*.sql"))


@pytest.fixture
async def bot(discord, cluster, tmp_path):
    bot = BotProcess(discord, tmp_path, database=Address(cluster.url))
    yield bot
    await bot.kill()


@pytest.mark.parametrize("number", RELEASED)
async def test_old_buttons_work_after_a_copy(discord, bot, number):
    load(number, file := bot.folder / "old.db")
    before = file.read_bytes()
    status, output, errors = await bot.cli("copy", file)
    assert (status, errors) == (0, "")
    assert "read back the same" in output
    assert file.read_bytes() == before
    for sql in ("SELECT * FROM secrets", "SELECT id, cards, actions FROM games ORDER BY id"):
        assert query(bot.database, sql) == query(file, sql) != []

    await bot.start()
    [(game, owner, revision)] = query(
        file, "SELECT id, player, revision FROM games WHERE open AND mode = 'classic'"
    )
    player = Player(discord, Person("Bo", await discord.add_server(), id=owner))
    player.board = Message(player.person.channel)
    await player.press({"custom_id": f"draw:{game:x}:{revision}:"})
    assert player.receipts[0][:2] == (game, revision)
    await Player(discord, Person("New", player.person.channel)).open()  # It adds to the ledger.
    assert len(audit(bot.database, [player])) == len(query(file, "SELECT id FROM games")) + 1

    status, _, errors = await bot.cli("copy", file)
    assert (status, "is not empty" in errors) == (BAD_DATABASE, True)


async def test_a_wrong_address_gets_one_line_with_no_password(bot, cluster):
    wrong = {
        "the user or the password is wrong": cluster.url.replace(
            ":" + cluster.password, ":hunter2"
        ),
        "nothing answers there": cluster.url.replace(f":{cluster.port}/", f":{free_port()}/"),
        'database "postgres2" does not exist': f"{cluster.url}2",
        "an option after ?": f"{cluster.url}?sslmode=hunter2",
        "after ?, is not valid": f"{cluster.url}?work_mem=hunter2",
        "its host, or an option": f"{cluster.url}?options=hunter2",
    }
    for cause, url in wrong.items():
        with pytest.raises(StoreError, match=re.escape(cause)) as refusal:
            await open_database(Address(url))
        assert not re.search(f"{cluster.password}|hunter2|\n", str(refusal.value))

    status, output, errors = await bot.cli("run", THREEPEAKS_DB=next(iter(wrong.values())))
    [line] = (output + errors).splitlines()
    assert status == BAD_DATABASE
    assert line.endswith(f"{bot.database}: the user or the password is wrong.")


async def test_doctor_checks_it_and_the_backup_commands_name_the_tool(bot, cluster):
    status, report, _ = await bot.cli("doctor")
    assert (status, "is empty" in report) == (0, True), report
    assert query(bot.database, "SELECT 1 FROM pg_tables WHERE schemaname = 'public'") == []

    query(bot.database, "ALTER ROLE peaks SET synchronous_commit = off")
    status, unwell, _ = await bot.cli("doctor")
    assert (status, "a power cut would lose moves" in unwell) == (1, True)

    _, _, backup = await bot.cli("backup")
    _, _, restore = await bot.cli("restore", "file")
    assert "pg_dump" in backup and "pg_restore" in restore
    assert cluster.password not in report + unwell + backup + restore
