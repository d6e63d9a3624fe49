"""What only real time and a real connection show."""

import asyncio
import time

import pytest

from tests.standin.audit import query
from tests.standin.discord import until
from tests.standin.players import crowd, game_shown
from tests.standin.world import Person


async def test_a_double_tap_acts_once(stage):
    player = await stage.player()
    goggles = {"custom_id": f"goggles:{game_shown(player.board)[0]:x}:0:yes"}
    taps = [stage.discord.press(player.person, player.board, goggles) for _ in range(5)]
    assert all(tap.message is player.board for tap in await asyncio.gather(*taps))
    assert player.revision == 1
    assert query(stage.bot.database, "SELECT min(coins) FROM players") == [(85,)]  # Charged once.


async def test_of_two_moves_at_once_on_two_devices_one_counts(stage):
    phone = await stage.player()
    desktop = await stage.player(person=phone.person)
    presses = [(phone, "Draw"), (desktop, "Draw")]
    await asyncio.gather(
        *(stage.discord.press(p.person, p.board, p.board.button(label)) for p, label in presses)
    )
    game, revision = game_shown(phone.board)
    assert (phone.board.alt_text, revision) == (desktop.board.alt_text, 1)
    assert "no move was made" in phone.board.text + desktop.board.text
    assert len(stage.audit()[game].actions) == 1


async def test_a_press_on_an_old_private_copy_only_brings_it_up_to_date(stage):
    old = await stage.player()
    await old.open(private=True)
    new = await stage.player(person=old.person)
    for _ in range(3):
        await new.step()
    await old.press(old.board.button("Draw"))
    assert (old.revision, old.board.alt_text) == (3, new.board.alt_text)


@pytest.mark.parametrize("where", ["user install", "direct message"])
async def test_a_daily_is_won_where_the_bot_is_no_member(stage, where):
    if where == "user install":
        person = Person("Ada", await stage.discord.add_server(has_bot=False))
    else:
        person = stage.discord.in_direct_messages("Ada")
    player = await stage.player("daily", person=person, hints=1)
    await player.play_to_the_end()
    assert "You won!" in player.board.text
    [result] = await until(lambda: person.channel.messages)
    assert "**Won**" in result.text
    assert (stage.discord.http.count(403), stage.complaints) == (0, [])


async def test_a_crowd_plays_every_mode_at_once(stage):
    stage.players += await crowd(stage.discord, 8)

    async def play(player):
        await player.play_to_the_end()
        review = await player.press(player.board.button("Review"))
        assert review.message.files

    await asyncio.gather(*map(play, stage.players))
    modes = query(stage.bot.database, "SELECT DISTINCT mode FROM games WHERE NOT open")
    assert len(modes) == 5


async def test_slow_work_is_deferred_and_then_uploaded(stage):
    player = await stage.player("zen")
    await player.step()
    await stage.discord.pick(player.person, player.board, "More", "end")
    await player.press(player.board.button("Give up"))
    ambience = await player.press(player.board.button("🎧"))
    replay = await player.press(player.board.button("Watch replay"))
    for slow in (ambience, replay):
        assert slow.message.private
        assert (slow.message.edits, len(slow.message.files)) == (1, 1)


async def test_a_race_press_counts_by_when_discord_received_it(stage):
    start = time.time() - 60
    player = await stage.player("race", at=start - 1)
    await player.step(at=start)
    await player.press(player.board.button("Draw"), at=start + 89.9)
    assert player.revision == 2
    await player.press(player.board.button("Draw"), at=start + 90.1)
    assert "Time's up" in player.board.text
    assert stage.audit()[game_shown(player.board)[0]].position.drawn == 1


async def test_a_race_press_made_in_time_counts_after_a_later_one_has_ended_it(stage):
    start = time.time() - 60
    player = await stage.player("race", at=start - 1)
    await player.step(at=start)
    draw = player.board.button("Draw")
    await player.press(draw, at=start + 90.1)
    await player.press(draw, at=start + 89.9)
    assert stage.audit()[game_shown(player.board)[0]].position.drawn == 1


async def test_a_race_left_alone_turns_into_its_result(stage):
    start = time.time() - 89.8
    player = await stage.player("race", at=start - 1)
    await player.step(at=start)
    await until(lambda: "Time's up" in player.board.text)
