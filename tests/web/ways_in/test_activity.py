"""Who and where the player is comes from Discord's API."""

import asyncio

import aiohttp
import pytest

from tests.standin.audit import query
from tests.standin.discord import until
from tests.standin.players import Player, game_shown
from tests.standin.world import APPLICATION_ID, Person
from tests.web.harness import connected, sign_in

pytestmark = pytest.mark.asyncio(loop_scope="module")

PROXY = f"https://{APPLICATION_ID}.discordsays.com"


async def enter(bot, person, instance, **claims):
    code = bot.discord.activities.authorize(person)
    return await sign_in(bot.url, PROXY, code=code, instance=instance, **claims)


def sessions_of(bot, person):
    sql = "SELECT name, server, channel, language FROM web_tokens WHERE kind = 'activity'"
    return query(bot.database, f"{sql} AND player = {person.id}")


async def test_from_the_launcher_and_whatever_the_page_claims(bot, discord):
    channel = await discord.add_server()
    ada = Person("Ada", channel, nickname="<b>Ace</b>", locale="de")
    discord.meet(ada, channel.server)
    reply = await enter(bot, ada, discord.activities.join(ada), user="1", guild_id="2", name="Eve")
    assert sessions_of(bot, ada) == [("<b>Ace</b>", channel.server.id, channel.id, "de")]
    assert discord.activities.access_tokens[reply["accessToken"]] is ada
    async with connected(bot.url, reply["token"], PROXY) as client:
        assert (client.welcome["name"], reply["game"]) == ("<b>Ace</b>", None)


async def test_in_a_direct_message_and_in_a_server_without_the_bot(bot, discord):
    channel = await discord.add_server(has_bot=False)
    ada, bo = discord.in_direct_messages("Ada"), Person("Bo", channel)
    for person in (ada, bo):
        await enter(bot, person, discord.activities.join(person))
    assert sessions_of(bot, ada) == [("Ada", None, ada.channel.id, "en-GB")]
    assert sessions_of(bot, bo) == [("Bo", channel.server.id, channel.id, "en-GB")]


async def test_from_a_board_it_opens_that_game_once_and_for_its_player_only(bot, discord):
    channel = await discord.add_server()
    ada, bo = Player(discord, Person("Ada", channel)), Person("Bo", channel)
    await ada.open()
    offer = await bot.ask_for_table(ada.person, ada.board)
    launch = await discord.press(ada.person, offer, offer.button("Open in Discord"))
    discord.activities.join(bo)
    games = [
        (await enter(bot, who, launch.instance))["game"] for who in (bo, ada.person, ada.person)
    ]
    assert games == [None, str(game_shown(ada.board)[0]), None]


async def test_a_player_whom_discord_lists_late_gets_in(bot, discord):
    ada = discord.in_direct_messages("Ada")
    instance = discord.activities.join(Person("Bo", ada.channel))
    asked = discord.http.statuses["instance", 200]
    entering = asyncio.create_task(enter(bot, ada, instance))
    await until(lambda: discord.http.statuses["instance", 200] > asked)
    discord.activities.join(ada)
    assert "token" in await entering


async def test_no_session_without_discords_word(bot, discord):
    eve, ada = discord.in_direct_messages("Eve"), Person("Ada", await discord.add_server())
    own, anothers = discord.activities.join(eve), discord.activities.join(ada)
    replies = await asyncio.gather(
        enter(bot, eve, anothers),
        enter(bot, eve, "i-made-up"),
        enter(bot, eve, f"../activity-instances/{own}"),
        sign_in(bot.url, PROXY, code="made-up", instance=own),
    )
    assert [reply["error"]["code"] for reply in replies] == ["not_confirmed"] * 4
    assert query(bot.database, f"SELECT * FROM players WHERE id = {eve.id}") == []


@pytest.mark.parametrize(
    ("route", "status", "code", "complaint"),
    [
        ("exchange", 401, "not_confirmed", "Discord refused DISCORD_CLIENT_SECRET"),
        ("instance", 500, "unavailable", "sign-in: 500"),
    ],
)
async def test_trouble_is_told_to_player_and_host(bot, discord, route, status, code, complaint):
    ada = discord.in_direct_messages("Ada")
    discord.faults.inject(route, status)
    assert (await enter(bot, ada, discord.activities.join(ada)))["error"]["code"] == code
    assert complaint in bot.complaints[-1]


async def test_another_applications_frame_gets_no_socket(bot):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        async with connected(bot.url, origin="https://1.discordsays.com"):
            pass


async def test_the_launchers_command_outlives_our_registering(discord):
    await until(lambda: "play" in discord.commands)
    assert discord.commands["launch"]["handler"] == 2


async def test_if_activities_are_off_in_the_portal_the_link_is_offered(bot, discord, monkeypatch):
    ada = discord.in_direct_messages("Ada")
    offer = await bot.ask_for_table(ada)
    monkeypatch.delitem(discord.commands, "launch")
    pressed = await discord.press(ada, offer, offer.button("Open in Discord"))
    assert "Use the link" in pressed.message.text
    assert "Is it enabled?" in bot.complaints[-1]
