"""Seeded nonsense gets an error that names its cause, and never a fault or a closed socket."""

import json
import random
import re

import aiohttp
import pytest

from bot import features
from bot.hosting import connections
from bot.web import limits
from tests.tools import ROOT

# Every field that any handler reads, and every word that one may expect.
_SOURCE = "".join(path.read_text("utf-8") for path in sorted((ROOT / "bot/web").rglob("*.py")))
FIELDS = sorted(
    set(re.findall(r'\.(?:has|text|choice|whole|flag|identifier)\(\s*"(\w+)"', _SOURCE))
)
WORDS = ["classic", "daily", "race", "zen", "campaign", "easy", "play", "draw", "undo", "M-417"]
ODD = [None, True, False, 0, 1, -1, 27, 2**31 - 1, 2**63, 10**400, 0.5, float("nan"), [], {}, [[1]]]
ODD += [
    "",
    " ",
    "0",
    "1",
    "-1",
    "²",
    "٣",
    str(2**63 - 1),
    "9" * 30,
    "\0",
    "\ud800",
    "{x}",
    "x" * 300,
]
TYPES = sorted(kind for feature in features.WEB for kind in feature.requests)
BROKEN = ["", "null", "[]", "1", '"x"', "{", "[" * 4000, '{"id":' * 600, '{"id":1e999}', "\ufeff{}"]


def nonsense(rng):
    kind = rng.random()
    if kind < 0.1:
        return rng.randbytes(rng.randrange(40))
    if kind < 0.15:
        return rng.choice(BROKEN)
    fields = {name: rng.choice(ODD + WORDS) for name in rng.sample(FIELDS, min(6, len(FIELDS)))}
    if kind > 0.25:
        fields |= {"id": rng.randrange(1000), "type": rng.choice(TYPES)}
    text = json.dumps(fields)
    cut = rng.randrange(len(text))
    return (
        text if kind > 0.35 or kind < 0.2 else text[:cut] + rng.choice('"{}\\,0') + text[cut + 1 :]
    )


@pytest.mark.parametrize("seed", [1, 2])
async def test_the_socket(server, monkeypatch, seed):
    monkeypatch.setattr(limits, "REQUESTS_AT_ONCE", 10**6)
    monkeypatch.setattr(connections, "BYTES_AT_ONCE", 10**9)
    rng, codes = random.Random(seed), set()
    async with await server.seat(1) as client, await server.seat(2) as bystander:
        for _ in range(1500):
            message = nonsense(rng)
            binary = isinstance(message, bytes)
            await (client.socket.send_bytes if binary else client.socket.send_str)(message)
            while "id" not in (reply := await client.receive()):
                assert reply["type"] != "closing", message
            error = reply.get("error", {"code": None, "message": "None."})
            assert error["code"] != "failed" and error["message"], message
            codes.add(error["code"])
        assert "now" in await bystander.ask("ping")
        assert bystander.pushes == []
    assert {None, "malformed"} <= codes


async def test_the_greeting_and_the_sign_in(server):
    rng, origin = random.Random(3), server.url.rstrip("/")
    async with aiohttp.ClientSession(headers={"Origin": origin}) as http:
        for odd in ODD:
            async with http.ws_connect(server.url + "socket") as socket:
                await socket.send_json({"type": "hello", "token": odd, "language": rng.choice(ODD)})
                assert (await socket.receive_json())["error"]["code"] in ("malformed", "signed_out")
        proofs = [
            json.dumps({name: odd, "instance": odd}) for odd in ODD for name in ("link", "code")
        ]
        for body in proofs + [nonsense(rng) for _ in range(100)]:
            async with http.post(server.url + "session", data=body) as response:
                assert response.status in (400, 403), body
                assert (await response.json())["error"]["message"]
