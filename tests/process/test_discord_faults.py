"""Discord misbehaves, or a server changes under the bot."""

import asyncio

import pytest

from tests.standin.audit import query
from tests.standin.discord import until
from tests.standin.players import game_shown, said_busy
from tests.standin.world import ATTACH_FILES, USUAL, Person

SETTINGS = {"THREEPEAKS_PRESS_RATE": None}


@pytest.mark.parametrize("status", [429, 500, 503])
async def test_a_reply_is_tried_again(stage, status):
    player = await stage.player()
    stage.discord.faults.inject("callback", status)
    assert (await player.step()).answered
    assert player.revision == 1
    assert player.board.files


@pytest.mark.parametrize(
    ("status", "fault", "logged"),
    [
        (404, {"code": 10062}, "10062"),
        (502, {"times": 2}, "10062"),
    ],
)
async def test_a_move_stands_when_its_reply_is_lost(stage, status, fault, logged):
    player, other = await stage.player(), await stage.player()
    stage.discord.faults.inject("callback", status, **fault)
    lost = asyncio.create_task(player.press(player.board.button("Draw")))
    await until(lambda: not stage.discord.faults.pending)
    assert (await other.step()).answered
    [line] = await until(lambda: stage.complaints)
    assert logged in line
    assert player.revision == 0
    lost.cancel()

    await stage.discord.press(player.person, player.board, player.board.button("Draw"))
    assert player.revision == 1
    assert "Deck 22" in player.board.text


async def test_a_dropped_gateway_is_resumed_with_what_it_missed(stage):
    player, gateway = await stage.player(), stage.discord.gateway
    logins = gateway.logins
    _, missed = await asyncio.gather(gateway.drop(), player.step())
    assert missed.answered
    assert (player.revision, gateway.resumes, gateway.logins) == (1, 1, logins)


async def test_an_interaction_delivered_twice_is_handled_once(stage):
    player = await stage.player()
    await player.step(deliveries=2)
    await player.step()
    assert (player.revision, player.board.edits) == (2, 2)
    assert (stage.discord.http.statuses["callback", 400], stage.complaints) == (0, [])


@pytest.mark.parametrize("gone", ["message", "channel"])
async def test_a_game_outlives_its_message(stage, gone):
    player = await stage.player()
    if gone == "message":
        stage.discord.delete_message(player.board)
    else:
        await stage.discord.delete_channel(player.person.channel)
    lost = asyncio.create_task(player.press(player.board.button("Draw")))
    [line] = await until(lambda: [each for each in stage.complaints if "draw:" in each])
    assert f"Unknown {gone.title()}" in line
    lost.cancel()

    player.person.channel = await stage.discord.add_server()
    await player.open()
    assert "Deck 22" in player.board.text


async def test_a_reply_needs_no_permission_to_attach(stage):
    player = await stage.player()
    await stage.discord.set_permissions(player.person.channel, USUAL & ~ATTACH_FILES)
    await player.step()
    assert player.revision == 1 and player.board.files


async def test_a_refused_upload_is_sent_again_in_words(stage):
    player = await stage.player()
    stage.discord.faults.inject("callback", 403, code=50013)
    await player.step()
    # Earlier tests' deleted messages are given up on whenever the posts' timer next runs.
    [line] = [each for each in stage.complaints if "retired post" not in each]
    assert (player.revision, player.board.files, "refused a file" in line) == (1, {}, True)


@pytest.mark.parametrize(
    "custom_id",
    [
        "?",
        "play",
        "fly:{game}:0:",
        "play:{game}:0:",
        "play:{game}:0:-1",
        "play:{game}:x:3",
        "play:ffffffffffffffff:0:18",
        "deal:{game}:0:nonsense",
        "ranks:0:0:today,never,0",
        "two\nlines",
    ],
)
async def test_a_malformed_button_changes_nothing(stage, custom_id):
    player = await stage.player()
    game, _ = game_shown(player.board)
    button = {"custom_id": custom_id.replace("{game}", f"{game:x}")}
    reply = (await stage.discord.press(player.person, player.board, button)).message
    assert reply.private
    assert "out of date" in reply.text
    assert (stage.complaints, stage.audit()[game].actions) == ([], ())


async def test_another_players_button_changes_nothing(stage):
    player = await stage.player()
    stranger = Person("Bo", player.person.channel)
    reply = (await stage.discord.press(stranger, player.board, player.board.button("Draw"))).message
    assert reply.private
    assert "someone else's" in reply.text
    assert stage.audit()[game_shown(player.board)[0]].actions == ()


async def test_a_button_of_a_deleted_game_offers_a_new_one(stage):
    player = await stage.player()
    query(stage.bot.database, "DELETE FROM games WHERE id = ?", game_shown(player.board)[0])
    reply = (await player.step()).message
    assert reply is player.board and len(reply.buttons) == 1
    assert "no longer exists" in reply.text
    assert (await stage.discord.press(player.person, reply, reply.buttons[0])).message.files


async def test_a_flooder_is_told_that_the_bot_is_busy_and_nobody_else_is(stage):
    flooder, other = await stage.player(), await stage.player()
    draw = flooder.board.button("Draw")
    flood = [stage.discord.press(flooder.person, flooder.board, draw) for _ in range(100)]
    *flood, bystander = await asyncio.gather(*flood, other.step())
    assert all(press.answered for press in flood)
    assert sum(map(said_busy, flood)) > 50
    assert bystander.message is other.board
    await asyncio.sleep(0.3)
    assert (await flooder.step()).message is flooder.board


async def test_settings_work_before_discord_has_described_the_server(stage):
    channel = await stage.discord.add_server(has_bot=False)
    channel.server.has_bot = True
    admin = Person("Mod", channel, manager=True)
    answer = await stage.discord.command(admin, "settings", timezone="tokyo", channel=channel)
    assert "Tokyo (Japan)" in answer.message.text
    assert "can't check my permissions" in answer.message.text
