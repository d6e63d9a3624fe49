"""Firefox over WebDriver BiDi and WebKit over classic WebDriver, each with the same four calls."""

import asyncio
import base64
import itertools
import os
import signal
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from tests.standin.process import free_port
from tests.tools import program
from tests.web.harness import PHONE

# With its proxy at a closed port of the loopback, a browser can reach nothing but the table.
FIREFOX_PREFERENCES = """
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", {port});
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", {port});
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
"""


@asynccontextmanager
async def _running(folder, port, *command, **environment):
    """Yields an HTTP client once the command listens on the port."""
    process = await asyncio.create_subprocess_exec(
        *command,
        env={"PATH": os.environ["PATH"], "HOME": str(folder)} | environment,
        stdout=asyncio.subprocess.DEVNULL,
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    try:
        async with asyncio.timeout(60):
            while not await _listens(port):
                await asyncio.sleep(0.1)
        async with aiohttp.ClientSession() as http:
            yield http
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        await process.wait()


async def _listens(port):
    try:
        (await asyncio.open_connection("127.0.0.1", port))[1].close()
    except OSError:
        return False
    return True


def _tap(x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y)},
        *({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")),
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class Firefox:
    @classmethod
    @asynccontextmanager
    async def open(cls, folder):
        self, port = cls(), free_port()
        Path(folder, "user.js").write_text(FIREFOX_PREFERENCES.format(port=free_port()))
        flags = "--headless", "--profile", folder, f"--remote-debugging-port={port}"
        async with (
            _running(folder, port, program("firefox-esr"), *flags) as http,
            http.ws_connect(f"ws://127.0.0.1:{port}/session") as self._socket,
        ):
            self._ids = itertools.count()
            await self._ask("session.new", capabilities={})
            tab = await self._ask("browsingContext.create", type="tab")
            self._tab = {"context": tab["context"]}
            await self._ask("browsingContext.setViewport", **self._tab, viewport=PHONE)
            yield self

    async def go(self, url):
        await self._ask("browsingContext.navigate", **self._tab, url=url, wait="complete")

    async def text_of(self, expression):
        answer = await self._ask(
            "script.evaluate", expression=expression, target=self._tab, awaitPromise=False
        )
        return answer["result"]["value"]

    async def tap(self, x, y):
        await self._ask("input.performActions", **self._tab, actions=_tap(x, y))

    async def screenshot(self):
        shot = await self._ask("browsingContext.captureScreenshot", **self._tab)
        return base64.b64decode(shot["data"])

    async def _ask(self, method, **params):
        await self._socket.send_json({"id": next(self._ids), "method": method, "params": params})
        answer = await self._socket.receive_json()
        assert answer["type"] == "success", answer
        return answer["result"]


class WebKit:
    @classmethod
    @asynccontextmanager
    async def open(cls, folder):
        self, port = cls(), free_port()
        command = program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"
        async with _running(folder, port, *command) as self._http:
            self._base = f"http://127.0.0.1:{port}/session"
            self._base += "/" + (await self._ask("", capabilities={}))["sessionId"]
            await self._ask("/window/rect", width=PHONE["width"], height=PHONE["height"] + 100)
            yield self

    async def go(self, url):
        await self._ask("/url", url=url)

    async def text_of(self, expression):
        return await self._ask("/execute/sync", script=f"return {expression}", args=[])

    async def tap(self, x, y):
        await self._ask("/actions", actions=_tap(x, y))

    async def screenshot(self):
        return base64.b64decode(await self._ask("/screenshot"))

    async def _ask(self, path, **body):
        method = "POST" if body else "GET"
        async with self._http.request(method, self._base + path, json=body or None) as answer:
            assert answer.ok, await answer.text()
            return (await answer.json())["value"]
