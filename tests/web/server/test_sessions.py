import asyncio
import json

import pytest

from bot.play.account import privacy, retention, sessions
from bot.web import limits
from tests.databases import sqlite_only
from tests.web.harness import connected, sign_in

MINUTE = 60_000
DAY = 24 * 60 * MINUTE


@pytest.fixture
def wait(server, monkeypatch):
    """Stops the clock, and moves it on."""
    time = [server.services.clock.now()]
    monkeypatch.setattr(server.services.clock, "now", lambda: sum(time))
    return time.append


async def is_signed_in(server, token):
    async with connected(server.url, token) as client:
        return client.welcome["type"] == "welcome"


async def test_of_many_who_follow_one_link_at_once_one_gets_in(server):
    link = await server.link()
    replies = await asyncio.gather(*(sign_in(server.url, link=link) for _ in range(10)))
    assert sum("token" in reply for reply in replies) == 1
    assert {reply["error"]["code"] for reply in replies if "error" in reply} == {"link_spent"}


async def test_a_link_lasts_ten_minutes_and_its_session_thirty_days(server, wait):
    early, late = await server.link(), await server.link()
    wait(10 * MINUTE - 1)
    token = (await sign_in(server.url, link=early))["token"]
    wait(1)
    assert "error" in await sign_in(server.url, link=late)
    wait(30 * DAY - 2)
    assert await is_signed_in(server, token)
    wait(1)
    assert not await is_signed_in(server, token)

    await retention.forget_old_data(server.services, server.services.clock.now())
    assert await server.services.database.reader.value("SELECT count(*) FROM web_tokens") == 0


async def test_a_link_is_no_session_and_a_session_is_no_link(server):
    assert not await is_signed_in(server, await server.link())
    assert "error" in await sign_in(server.url, link=await server.token())


async def test_a_launch_cannot_be_used_as_either(server):
    await sessions.note_launch(server.services, sessions.Identity(1, "Ada", None, 5), 7)
    assert not await is_signed_in(server, "launch 1 5")
    assert "error" in await sign_in(server.url, link="launch 1 5")


async def test_an_open_table_does_not_outlast_its_session(server, wait, monkeypatch):
    monkeypatch.setattr(limits, "RECHECK_SECONDS", -1)
    async with await server.seat() as client:
        assert "now" in await client.ask("ping")
        wait(30 * DAY)
        await client.socket.send_json({"id": 9, "type": "ping"})
        assert (await client.receive())["error"]["code"] == "signed_out"


async def test_the_twenty_first_session_ends_the_first(server, wait):
    tokens = []
    for _ in range(21):
        tokens.append(await server.token())
        wait(1)
    assert [await is_signed_in(server, token) for token in tokens[:2]] == [False, True]


@sqlite_only
async def test_no_token_is_in_the_database(server, tmp_path):
    tokens = [await server.link(), await server.token()]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("table.db*"))
    assert b"Player 1" in stored
    assert not any(token.encode() in stored for token in tokens)


async def test_an_export_lists_sessions_and_nothing_that_finds_one(server):
    await server.token()
    caller = sessions.Identity(1, "Ada").calling(server.services.clock.now())
    [row] = json.loads(await privacy.export(server.services, caller))["web_tokens"]
    assert (row["kind"], row["name"]) == ("session", "Player 1")
    assert "digest" not in row
