import asyncio

import pytest

import solver
from bot.chat.board import presses
from bot.chat.parts.text import card_label
from engine import DRAW
from engine.actions import Act


async def start_race(person):
    board = await person.slash("race")
    await person.press(board, "Start")
    return board


async def test_a_race_is_covered_until_start_and_pays_for_seconds(world, ada):
    board = await ada.slash("race")
    deal = (await board.saved()).game.deal
    assert board.labels == ["Start"] and solver.no_plan_odds(deal.start()) >= 0.6
    assert not any(card_label(card) in board.text + board.alts[0] for card in deal.cards)

    await world.wait(100)
    await ada.press(board, "Start")
    await world.wait(30.5)
    await ada.win(board)
    assert "59 × 100 = 5,900" in board.text and "personal best" in board.text
    assert "Best possible, without the time bonus" in board.text
    for command, options in (("leaderboard", {"period": "races-week"}), ("stats", {})):
        assert "59 s left" in (await ada.slash(command, **options)).text

    await world.restart(at="2026-03-16 00:00")
    assert "Nobody" in (await ada.slash("leaderboard", period="races-week")).text
    assert "Ada" in (await ada.slash("leaderboard", period="races")).text


async def test_a_race_has_no_hint_and_draws_are_final(world, ada):
    board = await start_race(ada)
    await world.wait(10)
    await ada.press(board, "Draw")
    assert "80 s left" in board.text and "<t:" not in board.text
    assert not {"Hint", "Undo"} & set(board.labels)
    await ada.strand(board)
    assert "Only a won race pays" in board.text
    assert (
        "No moves left" in board.text and "Race again" in board.labels and world.coins(ada) == 100
    )


@pytest.mark.parametrize(("seconds", "counts"), [(89.9, True), (90.1, False)])
async def test_a_press_is_judged_by_its_own_time(world, ada, seconds, counts):
    board = await start_race(ada)
    await world.wait(seconds)
    await ada.press(board, "Draw")
    assert ("Time's up" not in board.text) == counts
    assert ((await board.saved()).game.actions[-1].kind is Act.DRAW) == counts


async def test_a_race_ends_with_no_press(world, ada):
    board = await start_race(ada)
    await ada.move(board, None, DRAW)
    await world.wait(89)
    assert "Time's up" not in board.text
    await world.wait(5)
    assert "Time's up" in board.text


async def test_a_race_is_settled_after_a_restart(world, ada):
    board = await start_race(ada)
    await ada.press(board, "Draw")
    await world.restart(at="2026-03-10 12:10")
    assert world.sql("SELECT ending, won FROM results") == [("out of time", 0)]
    await world.wait(2)
    assert "Time's up" in board.text


async def test_a_player_who_takes_1_3_seconds_a_press_finishes_in_time(world, ada):
    board = await start_race(ada)
    position = (await board.saved()).game.position
    while not position.won:
        await world.wait(0.6 + 0.7)
        move = solver.winning_move(position)
        await ada.move(board, position, move)
        position = position.after(move)
    assert "You won!" in board.text


async def test_a_slow_start_still_turns_the_table_over(monkeypatch, world, ada):
    board = await ada.slash("race")
    act = presses.submit

    async def slowly(*arguments, **options):
        await asyncio.sleep(0.2)
        return await act(*arguments, **options)

    monkeypatch.setattr(presses, "submit", slowly)
    monkeypatch.setattr("bot.chat.core.serving.LATE_SECONDS", 0.01)
    await ada.press(board, "Start")
    assert "Deck 23" in board.text and world.env.http_requests[-1].method == "PATCH"
    await world.wait(95)
    assert "Time's up" in board.text
