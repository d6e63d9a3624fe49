from contextlib import AsyncExitStack
from functools import partial

import pytest

from bot.play.account import sessions
from bot.play.account.sessions import Identity
from tests.databases import location, query
from tests.web.harness import connected


@pytest.fixture
async def join(server):
    """`await join(player, name, guild)` gives that player's `Client`."""
    async with AsyncExitStack() as sockets:

        async def join(player=1, name="Ada", guild=None):
            link = await sessions.make_link(server.services, Identity(player, name, guild), None)
            token = (await sessions.follow_link(server.services, link)).token
            return await sockets.enter_async_context(connected(server.url, token))

        yield join


@pytest.fixture
def sql(server, tmp_path):
    return partial(query, location(tmp_path / "table.db"))
