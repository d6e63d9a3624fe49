import asyncio
from contextlib import AsyncExitStack

import aiohttp
import pytest

from bot.web import limits
from tests.standin.discord import until
from tests.web.harness import connected


def code(message):
    return message.get("error", {}).get("code")


async def test_requests_are_answered_in_order_however_long_each_takes(server):
    async def wait(request):
        await asyncio.sleep(request.whole("ms") / 1000)
        return {}

    server.site.handlers["wait"] = wait
    async with await server.seat() as client:
        for number, ms in enumerate([30, 0, 10, 0]):
            await client.socket.send_json({"id": number, "type": "wait", "ms": ms})
        assert [await client.receive() for _ in range(4)] == [{"id": n} for n in range(4)]
    assert server.metric("table_request_seconds_count") == 4


async def test_a_fault_is_logged_and_not_shown_and_the_socket_lives(server, caplog):
    async def fail(_):
        raise KeyError("private")

    server.site.handlers["fail"] = fail
    async with await server.seat() as client:
        reply = await client.ask("fail")
        assert code(reply) == "failed"
        assert "private" not in str(reply)
        assert not code(await client.ask("ping"))
    assert "private" in caplog.text
    caplog.clear()


async def test_too_long_a_message_closes_only_its_own_socket(server):
    async with await server.seat(1) as long, await server.seat(1) as other:
        assert not code(await long.ask("ping", padding="x" * 4000))
        await long.socket.send_str("x" * 4097)
        assert (await long.socket.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert not code(await other.ask("ping"))


async def test_a_flood_is_refused_and_then_cut_off_and_reconnecting_does_not_help(
    server, monkeypatch
):
    monkeypatch.setattr(limits, "REQUESTS_PER_SECOND", 0)
    async with await server.seat(1) as flooder, await server.seat(2) as other:
        codes = [code(await flooder.ask("ping")) for _ in range(250)]
        assert codes == [None] * 200 + ["too_fast"] * 50
        await flooder.socket.send_str("{}")
        assert (await flooder.receive())["type"] == "closing"
        assert not code(await other.ask("ping"))
    async with await server.seat(1) as again:
        assert code(await again.ask("ping")) == "too_fast"
    assert server.metric("table_refusals_total") == 52


async def test_a_player_has_eight_tables_at_most(server):
    token = await server.token()
    async with AsyncExitStack() as stack:
        tables = [await stack.enter_async_context(connected(server.url, token)) for _ in range(9)]
        assert [code(each.welcome) for each in tables] == [None] * 8 + ["too_many_tables"]
        await tables[0].socket.close()
        async with connected(server.url, token) as next_one:
            assert next_one.welcome["type"] == "welcome"


async def test_a_full_server_refuses_until_a_silent_socket_is_dropped(server, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS", 1)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.5)
    seat, origin = await server.seat(), server.url.rstrip("/")
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(server.url + "socket", origin=origin) as silent,
    ):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await http.ws_connect(server.url + "socket", origin=origin)
        assert server.metric("table_sockets") == 1
        assert code(await silent.receive_json()) == "no_hello"
    await until(lambda: server.metric("table_sockets") == 0)
    async with seat as client:
        assert client.welcome["type"] == "welcome"


async def test_a_table_that_stops_reading_is_dropped(server):
    async def shout(_):
        return {"text": "x" * 500_000}

    server.site.handlers["shout"] = shout
    async with await server.seat() as deaf:
        for number in range(100):
            await deaf.socket.send_json({"id": number, "type": "shout"})
        await until(lambda: server.metric("table_sockets") == 0)


async def test_past_capacity_a_request_is_told_at_once_and_later_served(server, monkeypatch):
    begun, release = asyncio.Event(), asyncio.Event()

    async def hold(_):
        begun.set()
        await release.wait()
        return {}

    server.site.handlers["hold"] = hold
    monkeypatch.setattr(limits, "UNDER_WAY", 1)
    async with await server.seat(1) as first, await server.seat(2) as second:
        holding = asyncio.create_task(first.ask("hold"))
        await begun.wait()
        assert code(await second.ask("ping")) == "busy"
        release.set()
        await holding
        assert not code(await second.ask("ping"))
