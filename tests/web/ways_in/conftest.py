"""The real bot with its table on, beside the stand-in for Discord. A module's tests share both."""

import pytest
import pytest_asyncio

from tests.standin.activities import ACCESS_PREFIX, CLIENT_SECRET
from tests.standin.discord import StandIn
from tests.web.harness import HostedTable


@pytest_asyncio.fixture(loop_scope="module")
async def running_bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    async with StandIn() as discord:
        discord.enable_activities()
        settings = {"DISCORD_CLIENT_SECRET": CLIENT_SECRET, "THREEPEAKS_LOG_LEVEL": "debug"}
        async with HostedTable(discord, folder, **settings) as bot:
            yield bot


@pytest.fixture
def bot(running_bot):
    yield running_bot
    assert running_bot.discord.violations == []
    for secret in ("Traceback", CLIENT_SECRET, ACCESS_PREFIX, *running_bot.secrets):
        assert secret not in running_bot.log


@pytest.fixture
def discord(bot):
    return bot.discord
