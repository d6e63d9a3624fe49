"""Nobody at the table's port can hold it up, whatever they send or leave unsent."""

import asyncio
import base64
from contextlib import suppress

import pytest
from yarl import URL

from bot.hosting import connections
from bot.web import limits
from bot.web.messages import encode
from tests.standin.discord import until

MASK = bytes(4)
PING, PONG, UNFINISHED, MORE = (bytes([kind, 0x80]) + MASK for kind in (0x89, 0x8A, 0x01, 0x00))


async def connect(server):
    return await asyncio.open_connection("127.0.0.1", URL(server.url).port)


async def open_socket(server, token=None):
    reader, writer = await connect(server)
    writer.write(
        f"GET /socket HTTP/1.1\r\nHost: x\r\nOrigin: {URL(server.url).origin()}\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {base64.b64encode(bytes(16)).decode()}\r\n\r\n".encode()
    )
    assert b" 101 " in await reader.readuntil(b"\r\n\r\n")
    if token:
        hello = encode({"type": "hello", "token": token}).encode()
        writer.write(bytes([0x81, 0x80 + len(hello)]) + MASK + hello)
        await reader.readuntil(b'"now"')
    return reader, writer


async def until_closed(reader, writer):
    """How many bytes came first."""
    count = 0
    with suppress(ConnectionError):
        async with asyncio.timeout(20):
            while data := await reader.read(65536):
                count += len(data)
    writer.close()
    return count


@pytest.mark.parametrize("signed_in", [False, True])
@pytest.mark.parametrize(
    "flood",
    [PING * 400_000, PONG * 400_000, PING * 100, UNFINISHED + MORE * 400_000],
    ids=["pings", "pongs", "a few pings", "fragments"],
)
async def test_a_flood_of_any_frames_is_cut_off(server, monkeypatch, signed_in, flood):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 60)
    reader, writer = await open_socket(server, await server.token() if signed_in else None)
    writer.write(flood)
    assert await until_closed(reader, writer) < 300


async def test_a_ping_is_answered_and_leaving_after_one_logs_nothing(server):
    reader, writer = await open_socket(server, await server.token())
    writer.write(PING)
    await reader.readuntil(b"\x8a\x00")
    writer.write(PING * 5)
    writer.transport.abort()
    await until(lambda: server.metric("table_sockets") == 0)


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: x\r\n",
        b"POST /session HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{",
        b"GET / HTTP/1.1\r\nHost: x\r\nContent-Length: nonsense\r\n\r\n",
    ],
)
async def test_a_request_that_never_comes_whole_is_not_waited_for(server, monkeypatch, sent):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.05)
    reader, writer = await connect(server)
    writer.write(sent)
    assert await until_closed(reader, writer) < 1000


async def test_nor_is_a_second_request_on_the_same_connection(server, monkeypatch):
    reader, writer = await connect(server)
    writer.write(b"GET /activity HTTP/1.1\r\nHost: x\r\n\r\n")
    await reader.readuntil(b"}}")
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.05)
    writer.write(b"GET /act")
    assert await until_closed(reader, writer) == 0


async def test_a_message_of_the_stated_size_is_taken(server):
    async with await server.seat() as client:
        await client.socket.send_str('{"id":1,"type":"ping"}'.ljust(limits.MESSAGE_BYTES))
        assert "now" in await client.receive()
