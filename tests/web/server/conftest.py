import pytest

from bot import features
from bot.hosting.listening import listening
from bot.hosting.metrics import Metrics
from bot.play.account import sessions
from bot.play.account.sessions import Identity
from bot.play.context import Services
from bot.store.database import open_database
from bot.web.server import build
from bot.web.site import Site
from tests.databases import location
from tests.web.harness import connected


class Server:
    """The table's server in this process, where a test can lower its limits and move its clock."""

    def __init__(self, site, url):
        self.site = site
        self.services = site.services
        self.url = url

    async def link(self, player=1):
        identity = Identity(player, f"Player {player}")
        return await sessions.make_link(self.services, identity, None)

    async def token(self, player=1):
        return (await sessions.follow_link(self.services, await self.link(player))).token

    async def seat(self, player=1):
        return connected(self.url, await self.token(player))

    def metric(self, name):
        return self.services.metrics.registry.get_sample_value(f"threepeaks_{name}")


@pytest.fixture
async def server(tmp_path, caplog):
    database = await open_database(location(tmp_path / "table.db"))
    services = Services(database, Metrics(), features.MODES)
    site = Site(services, features.WEB)
    try:
        async with listening(await build(site), "127.0.0.1", 0, "") as port:
            site.origins.add(f"http://127.0.0.1:{port}")
            yield Server(site, f"http://127.0.0.1:{port}/")
    finally:
        services.workers.close()
        await services.database.close()
    assert [record.getMessage() for record in caplog.get_records("call")] == []
