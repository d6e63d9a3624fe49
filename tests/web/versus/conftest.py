import time

import pytest_asyncio

from bot import features, service
from bot.hosting.clock import Clock
from bot.hosting.listening import listening
from bot.hosting.settings import Settings
from bot.play.account import sessions
from bot.play.account.sessions import Identity
from bot.web.server import build
from bot.web.site import Site
from tests.web.harness import connected

SERVER, CHANNEL = 500, 600


class Room:
    """The table's server in this process, with a clock that a test can put forward."""

    skipped = 0

    def seconds(self):
        return time.time() + self.skipped

    async def link(self, player, name, channel=CHANNEL):
        identity = Identity(player, name, SERVER, channel)
        return await sessions.make_link(self.services, identity, None)

    async def seat(self, player, name, channel=CHANNEL):
        link = await self.link(player, name, channel)
        return connected(self.url, (await sessions.follow_link(self.services, link)).token)

    async def address(self, player, name):
        return f"{self.url}#link={await self.link(player, name)}"


@pytest_asyncio.fixture(loop_scope="module")
async def room(tmp_path, caplog):
    room, settings = Room(), Settings(database=tmp_path / "table.db")
    async with service.open_services(settings, Clock(room.seconds)) as room.services:
        site = Site(room.services, features.WEB)
        async with listening(await build(site), "127.0.0.1", 0, "") as port:
            site.origins.add(f"http://127.0.0.1:{port}")
            room.url = f"http://127.0.0.1:{port}/"
            yield room
    assert [record.getMessage() for record in caplog.get_records("call")] == []
