"""A link counts for its server only while its player is there."""

import time

import aiohttp
import pytest

from bot.hosting.clock import Clock
from bot.hosting.settings import Settings
from bot.play.account import sessions
from bot.service import open_services
from bot.web.activity import DiscordActivity
from bot.web.discord_api import DiscordApi
from bot.web.membership import Membership
from tests.databases import location
from tests.standin.activities import CLIENT_SECRET
from tests.standin.discord import StandIn
from tests.standin.world import APPLICATION_ID, Person

HOUR = 3600


@pytest.fixture
async def discord():
    async with StandIn() as discord, aiohttp.ClientSession() as http:
        discord.settings = Settings(
            discord.token, api_url=discord.api_url, client_secret=CLIENT_SECRET
        )
        discord.client = DiscordApi(http, discord.settings)
        yield discord


@pytest.fixture
async def server_after(discord, tmp_path):
    """Signs someone in, and gives a function that says where they count so many hours later."""
    later = [0]
    clock = Clock(lambda: time.time() + later[0])
    async with open_services(Settings(database=location(tmp_path / "t.db")), clock) as services:

        async def sign_in(person):
            place = person.channel.server.id, person.channel.id
            link = await sessions.make_link(
                services, sessions.Identity(person.id, "Ada", *place), None
            )
            token = (await sessions.follow_link(services, link)).token

            async def server(hours):
                later[0] = hours * HOUR
                ask = Membership(discord.client).is_member
                return (await sessions.identify(services, token, ask)).server

            return server

        yield sign_in


async def test_it_stops_counting_for_good_once_the_player_has_left(discord, server_after):
    ada = Person("Ada", await discord.add_server())
    home = ada.channel.server
    discord.meet(ada, home)
    server = await server_after(ada)
    assert await server(20 * 24) == home.id
    del home.members[ada.id]
    assert await server(20 * 24) is None
    discord.meet(ada, home)
    assert await server(20 * 24) is None


async def test_where_discord_cannot_say_it_counts_for_half_a_day(discord, server_after):
    ada = Person("Ada", await discord.add_server(has_bot=False))
    server = await server_after(ada)
    assert (await server(11), await server(13)) == (ada.channel.server.id, None)


@pytest.mark.parametrize("route", ["exchange", "me", "instance", "member"])
async def test_the_activitys_sign_in_waits_out_a_rate_limit(discord, route):
    discord.enable_activities()
    ada = Person("Ada", await discord.add_server())
    discord.meet(ada, ada.channel.server)
    discord.faults.inject(route, 429, retry_after=0.1)
    activity = DiscordActivity(discord.client, discord.settings, APPLICATION_ID)
    began = time.monotonic()
    found = await activity.identify(discord.activities.authorize(ada), discord.activities.join(ada))
    assert found.identity.player == ada.id and time.monotonic() - began >= 0.1
    assert not discord.faults.pending
