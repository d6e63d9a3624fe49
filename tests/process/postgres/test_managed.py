"""PostgreSQL as its hosts give it: behind a real PgBouncer, and with psql's options."""

import asyncio
import os
import subprocess
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.store.address import Address
from bot.store.database import open_database
from bot.store.errors import StoreError
from bot.store.maintenance.postgres import connected, describe
from tests.postgres import Cluster
from tests.standin.discord import until
from tests.standin.players import Player
from tests.standin.process import BotProcess, free_port
from tests.tools import program

CONFIG = """
[databases]
postgres = host=127.0.0.1 port={cluster.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = scram-sha-256
auth_file = {folder}/users
logfile = {folder}/log
"""


@pytest.fixture
def folder():
    """The servers run as another user if we are root, and must be able to use it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        yield Path(name)


@asynccontextmanager
async def pooler(cluster, folder, *lines):
    port, log = free_port(), folder / "log"
    (folder / "users").write_text(f'"peaks" "{cluster.password}"\n')
    config = CONFIG.format(cluster=cluster, port=port, folder=folder)
    (folder / "ini").write_text(config + "\n".join(lines))
    user = ["--user=nobody"] if os.geteuid() == 0 else []
    process = await asyncio.create_subprocess_exec(
        program("pgbouncer"), "--quiet", *user, folder / "ini"
    )
    try:
        await until(lambda: log.exists() and "process up" in log.read_text())
        yield Address(cluster.url.replace(f":{cluster.port}/", f":{port}/"))
    finally:
        process.kill()
        await process.wait()


async def test_a_game_is_played_through_pgbouncer_as_it_comes(discord, cluster, folder):
    async with (
        pooler(cluster, folder) as address,
        BotProcess(discord, folder, database=address, THREEPEAKS_PRESS_RATE=1000) as bot,
    ):
        await Player(discord, discord.in_direct_messages("Ada")).play_to_the_end()
        assert (await bot.cli("doctor"))[0] == 0 and bot.complaints == []


async def test_behind_pgbouncer_settings_hold_and_only_others_are_heard(cluster, folder):
    async with pooler(cluster, folder) as address:
        database = await open_database(address)
        assert await database.writer.value("SHOW lock_timeout") == "2s"
        ends, heard, ready = [database.notices(), database.notices()], ([], []), []
        running = [
            asyncio.create_task(end.run(lines.append, lambda: ready.append(True)))
            for end, lines in zip(ends, heard, strict=True)
        ]
        await until(lambda: len(ready) == 2)
        ends[0].send("first")
        await until(lambda: heard[1])
        ends[1].send("second")
        await until(lambda: "second" in heard[0])
        for task in running:
            task.cancel()
        await asyncio.wait(running)
        await database.close()
    assert heard == (["second"], ["first"])


@pytest.mark.parametrize("round_robin", [0, 1])
async def test_transaction_mode_is_refused_with_the_address_to_use(cluster, folder, round_robin):
    lines = "pool_mode = transaction", f"server_round_robin = {round_robin}"
    async with pooler(cluster, folder, *lines) as address:
        async with connected(address) as one, connected(address) as other:
            await asyncio.gather(*(each.execute("SELECT pg_sleep(0.2)") for each in (one, other)))
        for start in (open_database, describe):
            with pytest.raises(StoreError, match=r"transaction mode.*remove -pooler"):
                await start(address)


@pytest.fixture
def secure(folder):
    """A cluster whose certificate, for 127.0.0.1, is `folder / "crt"`."""
    subprocess.run(
        [
            *(program("openssl"), "req", "-x509", "-nodes", "-newkey", "rsa:2048"),
            *("-subj", "/CN=peaks", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "key", "-out", "crt"),
        ],
        cwd=folder,
        user="nobody" if os.geteuid() == 0 else None,
        capture_output=True,
        check=True,
    )
    with Cluster(ssl="on", ssl_cert_file=folder / "crt", ssl_key_file=folder / "key") as cluster:
        yield cluster


@pytest.mark.parametrize(
    "options", ["sslmode=require&channel_binding=require", "sslrootcert=system"]
)
async def test_an_address_that_asks_for_proof_gets_it(secure, folder, monkeypatch, options):
    with pytest.raises(StoreError, match="certificate cannot be verified"):
        await open_database(Address(f"{secure.url}?{options}"))
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "crt"))
    database = await open_database(Address(f"{secure.url}?{options}&connect_timeout=10"))
    assert await database.reader.value("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    await database.close()


async def test_an_option_that_cannot_be_honoured_is_named(cluster, caplog):
    harmless = "keepalives_idle=30&gssencmode=disable&channel_binding=prefer&connect_timeout=0"
    await describe(Address(f"{cluster.url}?{harmless}"))
    assert len(caplog.messages) == 1 and "keepalives_idle" in caplog.text
    for option in ("gssencmode=require", "require_auth=scram-sha-256", "connect_timeout=soon"):
        with pytest.raises(StoreError, match=option.partition("=")[0]):
            await describe(Address(f"{cluster.url}?{option}"))
    with pytest.raises(StoreError, match="is not valid"):
        await describe(Address(f"{cluster.url}?sslmode:require"))
    with pytest.raises(StoreError, match="SSL"):
        await describe(Address(f"{cluster.url}?channel_binding=require"))
