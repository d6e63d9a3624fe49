"""The end of a race goes to the board that showed it, and to no other message."""

import asyncio

from bot.chat.board import presses


async def test_a_race_given_up_from_another_message_does_not_keep_its_clock(world, ada):
    finished = await ada.press(await ada.slash("race"), "Start")
    await ada.give_up(finished)
    running = await ada.press(await ada.slash("race"), "Start")
    await ada.press(await ada.press(finished, "Race again"), "Give it up and deal")
    await world.wait(95)
    assert "Race again" in running.labels


async def test_a_slow_press_on_a_public_board_does_not_bring_a_private_end_to_it(
    monkeypatch, world, ada
):
    public = await ada.press(await ada.slash("race"), "Start")
    world.sql("UPDATE games SET private = TRUE")  # As `/race` does in a quiet server.
    submit = presses.submit

    async def slowly(*arguments):
        await asyncio.sleep(0.2)
        return await submit(*arguments)

    monkeypatch.setattr(presses, "submit", slowly)
    monkeypatch.setattr("bot.chat.core.serving.LATE_SECONDS", 0.01)
    await ada.press_id(public, public.button("Draw")["custom_id"])
    assert ada.followups[0].private and "Deck 22" in ada.followups[0].text
    await world.wait(95)
    assert "Time's up" not in public.text
