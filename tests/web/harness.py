"""The real `threepeaks play` as a child process, and ways to sit at its table."""

import asyncio
import itertools
import json
import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp
from playwright.async_api import async_playwright
from yarl import URL

from tests.standin.discord import until
from tests.standin.process import BotProcess, free_port
from tests.tools import ROOT, node_package, program

PHONE = {"width": 360, "height": 640}
DESKTOP = {"width": 1280, "height": 800}
PATIENCE = 30


class LocalTable:
    """`async with LocalTable(folder) as table`. After `stop`, `start` takes the same port."""

    def __init__(self, folder, program=("-m", "bot")):
        self._program = program
        self.database = Path(folder, "threepeaks-play.db")
        self.url = None
        self._log = Path(folder, "play.log")

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    async def start(self):
        port = URL(self.url).port if self.url else 0
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, *self._program, "play", "--no-browser", "--port", str(port)),
                cwd=self.database.parent,
                env=os.environ | {"PYTHONPATH": str(ROOT)},
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )
        line = (await self.process.stdout.readline()).decode()
        assert line.startswith("Play at http://127.0.0.1:"), self.log
        self.url = line.split()[-1]

    async def stop(self):
        """With no warning, as a crash would."""
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()


class HostedTable(BotProcess):
    """`threepeaks run` with its table on, beside a stand-in for Discord."""

    def __init__(self, discord, folder, **settings):
        port = free_port()
        web = {"THREEPEAKS_WEB_PORT": port, "THREEPEAKS_WEB_URL": f"http://127.0.0.1:{port}"}
        super().__init__(discord, folder, **web | settings)
        self.url = f"http://127.0.0.1:{port}/"
        self.secrets = []  # Every token that it has handed out.

    async def ask_for_table(self, person, board=None):
        """The answer to `/play`, or to a board's control."""
        if board is None:
            await until(lambda: "play" in self.discord.commands)
            asked = await self.discord.command(person, "play")
        elif menu := board.menu():
            asked = await self.discord.pick(person, board, menu, "table")
            if asked.message is board:  # Redrawn, to clear the menu.
                asked.message = (await until(lambda: asked.followups))[0]
        else:
            asked = await self.discord.press(person, board, board.button("🏔️ Play full screen"))
        assert asked.message.private
        return asked.message

    async def link(self, person, board=None):
        [link] = (await self.ask_for_table(person, board)).links.values()
        self.secrets.append(link.partition("#link=")[2])
        return link

    async def session(self, person, board=None):
        """Its `token` and `game`."""
        session = await sign_in(self.url, link=(await self.link(person, board)).partition("=")[2])
        self.secrets.append(session["token"])
        return session


class Client:
    """Speaks the socket's protocol with no browser."""

    def __init__(self, socket):
        self.socket = socket
        self.welcome = None
        self.pushes = []
        self._ids = itertools.count(1)

    async def ask(self, type, **fields):
        number = next(self._ids)
        await self.socket.send_json({**fields, "id": number, "type": type})
        while (message := await self.receive()).get("id") != number:
            self.pushes.append(message)
        return message

    async def push(self):
        return self.pushes.pop(0) if self.pushes else await self.receive()

    async def receive(self):
        return await self.socket.receive_json(timeout=PATIENCE)


async def sign_in(url, origin=None, **proof):
    """What the server answers to a `link`, or to an Activity's `code` and `instance`."""
    address = URL(url)
    async with (
        aiohttp.ClientSession(headers={"Origin": origin or str(address.origin())}) as http,
        http.post(address / "session", json=proof) as response,
    ):
        return await response.json()


@asynccontextmanager
async def connected(url, token=None, origin=None, **hello):
    """A `Client` that has said hello. Its `welcome` is whatever came back."""
    address = URL(url)
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(address / "socket", origin=origin or str(address.origin())) as socket,
    ):
        client = Client(socket)
        await socket.send_json({"type": "hello", "token": token, **hello})
        client.welcome = await client.receive()
        yield client


@asynccontextmanager
async def chromium():
    """It can resolve no name but `localhost`."""
    path = program("chromium")
    rules = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=path, args=[rules]) as browser,
    ):
        yield browser


def watch(page, problems):
    """Adds the page's uncaught errors, and breaches of its security policy, to `problems`."""

    def note(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    page.on("pageerror", lambda error: problems.append(error.stack or error.message))
    page.on("console", note)


def first_push(page):
    """To be awaited: what the server first says on the page's next socket."""
    said = asyncio.get_running_loop().create_future()

    def listen(socket):
        socket.once("framereceived", lambda text: said.set_result(json.loads(text)))

    page.once("websocket", listen)
    return asyncio.wait_for(said, PATIENCE)


async def serious_findings(page):
    """What axe finds, of serious or critical impact."""
    await page.evaluate((node_package("axe-core") / "axe.min.js").read_text(encoding="utf-8"))
    found = await page.evaluate("axe.run().then((results) => results.violations)")
    return [
        (finding["id"], [node["html"] for node in finding["nodes"]])
        for finding in found
        if finding["impact"] in ("serious", "critical")
    ]
