"""What the server hands out, and to whom."""

import gzip
import re

import aiohttp
import pytest
from yarl import URL

from tests.web.harness import connected

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def fetch(url, method="GET", **options):
    async with (
        aiohttp.ClientSession(auto_decompress=False) as http,
        http.request(method, URL(url, encoded=True), **options) as response,
    ):
        return response.status, response.headers, await response.read()


async def static_folder(table):
    *_, page = await fetch(table.url)
    return table.url + re.search(r"static/\w+/", gzip.decompress(page).decode())[0]


async def test_the_page_is_never_cached_and_its_files_are_for_good(table):
    _, headers, _ = await fetch(table.url)
    assert headers["Cache-Control"] == "no-store"
    folder = await static_folder(table)
    for name, kind in [("main.js", "text/javascript"), ("assets/ambience.mp3", "audio/mpeg")]:
        status, headers, _ = await fetch(folder + name, "HEAD")
        assert (status, headers["Content-Type"].split(";")[0]) == (200, kind)
        assert "immutable" in headers["Cache-Control"]


async def test_text_is_compressed_only_for_those_who_ask(table):
    address = await static_folder(table) + "connection/socket.js"
    *_, zipped = await fetch(address)
    *_, plain = await fetch(address, headers={"Accept-Encoding": "identity"})
    assert gzip.decompress(zipped) == plain
    assert b"class Socket" in plain


@pytest.mark.parametrize("name", ["../server.py", "%2e%2e/server.py", "assets/../scenes.py", "%00"])
async def test_nothing_else_is_served(table, name):
    assert (await fetch(await static_folder(table) + name))[0] == 404


@pytest.mark.parametrize("path", ["", "missing", "?frame_id=1"])
async def test_the_policy_names_no_other_host_and_nothing_inline(table, path):
    _, headers, _ = await fetch(table.url + path)
    policy = {w[0]: w[1:] for w in map(str.split, headers["Content-Security-Policy"].split(";"))}
    assert policy["object-src"] == policy["frame-ancestors"] == ["'none'"]
    assert policy["default-src"] == ["'self'"]  # Older Firefoxes judge a <use> by it.
    assert set().union(*policy.values()) <= {"'none'", "'self'", "data:", "blob:"}


@pytest.mark.parametrize("origin", ["http://other.test", "http://127.0.0.1:1", "null"])
async def test_another_site_gets_no_socket_and_no_session(table, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        async with connected(table.url, origin=origin):
            pass
    status, _, text = await fetch(table.url + "session", "POST", headers={"Origin": origin})
    assert (status, text) == (403, b"This table answers only its own page.")


async def test_a_name_that_was_pointed_at_loopback_gets_nothing(table):
    port = URL(table.url).port
    assert (await fetch(table.url, headers={"Host": f"other.test:{port}"}))[0] == 403
    assert (await fetch(table.url, headers={"Host": f"localhost:{port}"}))[0] == 200
