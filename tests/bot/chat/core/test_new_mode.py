"""A mode is one class. It gets the board, the clock, settling and review, and nothing else's."""

import pytest

from bot.features import MODES
from bot.play.core.listed import ListedMode
from engine.actions import Act
from engine.rules import Rules


class Sprint(ListedMode):
    key = "sprint"
    rules = Rules({Act.UNDO: 0}, seconds=60)


@pytest.fixture
def sprint(monkeypatch):
    monkeypatch.setitem(MODES, Sprint.key, Sprint())

    async def sprint(person, wanted):
        board = await person.press_id(await person.slash("help"), f"open:0:0:sprint,{wanted}")
        return await person.press(board, "Start")

    return sprint


async def test_a_timed_mode_is_played_to_a_result_and_stays_off_the_race_boards(world, ada, sprint):
    board = await sprint(ada, "E-1")
    assert "Sprint · Easy · Deal E-1" in board.text and "Hint" not in board.labels
    await world.wait(10)
    await ada.win(board)
    assert "50 × 100 = 5,000" in board.text and world.coins(ada) > 100
    assert world.sql("SELECT kind, won FROM results") == [("sprint", 1)]
    assert "Nobody" in (await ada.slash("leaderboard", period="races")).text
    assert "Accuracy" in (await ada.press(board, "Review")).text


async def test_its_clock_ends_it_and_it_keeps_its_level(world, ada, sprint):
    board = await sprint(ada, "expert")
    await world.wait(64)
    assert "Time's up" in board.text
    assert "Sprint · Expert · Deal X-" in (await ada.press(board, "Race again")).text


async def test_an_overdue_game_of_an_unknown_mode_holds_up_no_other(world, ada, ben, sprint):
    await sprint(ada, "easy")
    await ben.press(await ben.slash("race"), "Start")
    world.sql("DELETE FROM posts")
    del MODES[Sprint.key]
    await world.restart(at="2026-03-10 12:10")
    assert world.sql("SELECT kind, ending FROM results") == [("race", "out of time")]
    MODES[Sprint.key] = Sprint()
