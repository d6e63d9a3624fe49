"""From chat to the table and back, against the real process."""

import asyncio

import aiohttp
import pytest

from tests.standin.audit import query
from tests.standin.discord import StandIn, until
from tests.standin.players import Player, game_shown
from tests.standin.process import BotProcess
from tests.standin.world import Person
from tests.web.harness import connected, first_push, sign_in
from tests.web.players import TablePlayer

pytestmark = pytest.mark.asyncio(loop_scope="module")


def has_control(board):
    options = board.menu()["options"] if board.menu() else []
    return any("live table" in control["label"].lower() for control in [*options, *board.buttons])


async def climber(discord, command="threepeaks"):
    player = Player(discord, Person("Ada", await discord.add_server()), command)
    await player.open()
    return player


async def finish_at_the_table(bot, ada):
    session = await bot.session(ada.person, ada.board)
    async with connected(bot.url, session["token"]) as client:
        player = TablePlayer(client)
        player.view = (await client.ask("act", game=session["game"], verb="look"))["view"]
        await player.play_to_the_end()
    await bot.discord.press(ada.person, ada.board, ada.board.buttons[0])
    assert ada.finished


async def test_one_game_in_chat_and_at_the_table(bot, discord):
    ada = await climber(discord)
    game, revision = game_shown(ada.board)
    session = await bot.session(ada.person, ada.board)
    assert session["game"] == str(game)
    async with connected(bot.url, session["token"]) as client:
        reply = await client.ask("act", game=str(game), revision=revision, verb="draw")
        assert reply["view"]["revision"] == revision + 1
        await ada.press(ada.board.button("Draw"))  # Out of date, so it only catches up.
        assert ada.revision == revision + 1
        await ada.press(ada.board.button("Draw"))
        assert (await client.push())["game"] == str(game)


@pytest.mark.parametrize("command", ["threepeaks", "daily", "race", "zen"])
async def test_every_board_leads_to_its_game_first_and_last(bot, discord, command):
    ada = await climber(discord, command)
    game = (await bot.session(ada.person, ada.board))["game"]
    await finish_at_the_table(bot, ada)
    assert (await bot.session(ada.person, ada.board))["game"] == game


async def test_play_opens_the_game_under_way(bot, discord):
    newcomer = Person("Bo", await discord.add_server())
    assert (await bot.session(newcomer))["game"] is None
    ada = await climber(discord)
    assert (await bot.session(ada.person))["game"] == str(game_shown(ada.board)[0])


async def test_an_onlooker_gets_a_link_of_their_own(bot, discord):
    ada = await climber(discord)
    await finish_at_the_table(bot, ada)
    session = await bot.session(Person("Bo", ada.person.channel), ada.board)
    async with connected(bot.url, session["token"]) as client:
        assert (client.welcome["name"], session["game"]) == ("Bo", None)


async def test_a_preview_does_not_spend_a_link_and_the_browser_stays_signed_in(bot, discord, visit):
    link = await bot.link(discord.in_direct_messages("Ada", locale="fr"))
    async with aiohttp.ClientSession() as http:
        assert (await http.get(link)).status == 200
    page = await visit()
    for address in (link, bot.url, link):  # The last changes only the fragment.
        welcome = first_push(page)
        await page.goto(address)
        assert (await welcome).items() >= {"name": "Ada", "language": "fr"}.items()
        assert "link=" not in await page.evaluate("location.href")
    other = await visit(link)
    await other.get_by_text("That link has been used").wait_for()


async def in_a_channel(discord):
    return await discord.add_server()


async def in_a_thread(discord):
    return await discord.add_thread(await discord.add_server())


@pytest.mark.parametrize("place", [in_a_channel, in_a_thread])
async def test_a_daily_at_the_table_is_posted_where_the_link_was_made(bot, discord, place):
    channel = await place(discord)
    async with connected(bot.url, (await bot.session(Person("Ada", channel)))["token"]) as client:
        await TablePlayer(client, "daily").play_to_the_end()
    [post] = await until(lambda: channel.messages)
    assert "Ada" in post.text or "<@" in post.text


async def test_a_daily_counts_where_the_bot_cannot_post(bot, discord):
    installed = Person("Ada", await discord.add_server(has_bot=False))
    for person in (installed, discord.in_direct_messages("Bo")):
        async with connected(bot.url, (await bot.session(person))["token"]) as client:
            await TablePlayer(client, "daily").play_to_the_end()
        assert len(query(bot.database, f"SELECT 1 FROM results WHERE player = {person.id}")) == 1
        assert person.channel.messages == []


async def my_data(discord, person, *labels):
    message = (await discord.command(person, "mydata")).message
    for label in labels:
        message = (await discord.press(person, message, message.button(label))).message
    return message


@pytest.mark.parametrize("labels", [["Sign out"], ["Delete my data", "Delete everything"]])
async def test_mydata_closes_tables_and_ends_sessions_and_links(bot, discord, labels):
    ada, bo = discord.in_direct_messages("Ada"), discord.in_direct_messages("Bo")
    tokens = [(await bot.session(person))["token"] for person in (ada, ada, bo)]
    unused = (await bot.link(ada)).partition("=")[2]
    async with connected(bot.url, tokens[0]) as hers, connected(bot.url, tokens[2]) as his:
        await my_data(discord, ada, *labels)
        assert (await hers.push())["error"]["code"] == "signed_out"
        assert (await hers.socket.receive()).type is aiohttp.WSMsgType.CLOSE
        assert "now" in await his.ask("ping")
    async with connected(bot.url, tokens[1]) as later:
        assert later.welcome["error"]["code"] == "signed_out"
    assert "error" in await sign_in(bot.url, link=unused)
    kept = query(bot.database, f"SELECT 1 FROM players WHERE id = {ada.id}")
    assert bool(kept) == (labels == ["Sign out"])


@pytest.mark.parametrize("stop", ["kill", "terminate"])
async def test_a_restart_keeps_sessions_links_and_moves(bot, discord, stop):
    ada = discord.in_direct_messages("Ada")
    token, link = (await bot.session(ada))["token"], await bot.link(ada)
    async with connected(bot.url, token) as client:
        player = TablePlayer(client)
        for _ in range(4):
            await player.step()
        status, _ = await asyncio.gather(getattr(bot, stop)(), client.socket.receive())
        assert (status == 0) == (stop == "terminate")
    await bot.start()
    async with connected(bot.url, token) as client:
        reply = await client.ask("act", game=player.view["game"], verb="look")
    assert reply["view"] == player.view
    assert "token" in await sign_in(bot.url, link=link.partition("=")[2])


async def test_with_no_web_setting_there_is_no_table(tmp_path):
    async with StandIn() as discord, BotProcess(discord, tmp_path) as bot:
        await until(lambda: "threepeaks" in discord.commands)
        assert "play" not in discord.commands
        assert not has_control((await climber(discord)).board)
        assert "live table" not in bot.log
