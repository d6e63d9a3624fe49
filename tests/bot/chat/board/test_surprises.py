"""Nothing costs coins, a rank, a prize or a game unless the player has been told."""

import re

import pytest


async def test_no_button_of_a_board_or_its_questions_buys_gear(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.strand(board)
    for label in ("Rewind", "Rewind"):
        assert not re.search("goggles|piton|extra", str(board.buttons))
        await ada.press_id(
            board, [b for b in board.buttons if b["label"] == label][-1]["custom_id"]
        )
    assert "You went back" in board.text and world.coins(ada) == 100


@pytest.mark.parametrize(
    ("first", "assisted"), [(None, False), ("card", False), ("Draw", True), ("Hint", True)]
)
async def test_a_deal_is_seen_once_a_deck_card_or_a_hint_is_shown(ada, first, assisted):
    board = await ada.slash("threepeaks", deal="E-1")
    if first == "card":
        await ada.play(board, (await board.saved()).game.position.fitting_places()[:1])
    elif first:
        await ada.press(board, first)
    await ada.press(await ada.use(board, "end"), "Restart")
    assert (await board.saved()).row.dealt_before == assisted


async def test_the_review_of_a_game_with_no_draw_shows_the_deck_and_counts_as_seeing_it(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.play(board, (await board.saved()).game.position.fitting_places()[:1])
    await ada.give_up(board)
    await ada.press(board, "Review")
    assert (await (await ada.press(board, "Same deal again")).saved()).row.dealt_before


async def test_zen_cannot_scout_a_deal_that_is_being_played_fresh(ada):
    zen = await ada.press_id(await ada.slash("help"), "open:0:0:zen,E-1")
    await ada.give_up(zen)
    assert "Assisted" not in (await ada.slash("threepeaks", deal="E-1")).text
    assert "Finish your own game" in (await ada.press(zen, "Same deal again")).text


async def test_an_old_restart_button_asks_before_it_records_a_loss(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.strand(board)
    row = (await board.saved()).row
    await ada.press_id(board, f"deal:{row.id:x}:{row.revision}:classic,E-1")
    assert "counts as a loss" in board.text and not world.sql("SELECT * FROM results")
    await ada.press(board, "Restart")
    assert "Your last game:" in board.text and "Deck 23" in board.text


async def test_backing_out_leaves_a_finished_board_as_it_was(ada):
    finished = await ada.slash("threepeaks", deal="E-1")
    await ada.give_up(await ada.press(finished, "Draw"))
    before = finished.text, finished.labels
    await ada.press(await ada.slash("threepeaks", deal="E-2"), "Draw")
    question = await ada.press(finished, "Same deal again")
    assert "E-2" in (await ada.press(question, "Back to it")).text
    assert (finished.text, finished.labels) == before


async def test_a_question_about_a_deleted_game_does_not_stay_live(world, ada):
    board = await ada.use(await ada.press(await ada.slash("threepeaks"), "Draw"), "end")
    await ada.press(await ada.press(await ada.slash("mydata"), "Delete my"), "Delete everything")
    await ada.press(board, "Give up")
    assert "no longer exists" in board.text and board.labels == ["Play my own game"]


async def test_zens_undo_is_endless(monkeypatch, ada):
    monkeypatch.setattr("bot.play.core.submit.MOST_ACTIONS", 4)
    board = await ada.press(await ada.slash("zen"), "Draw")
    for _ in range(6):
        await ada.press(await ada.press(board, "Draw"), "Undo")
        assert "Deck 22" in board.text
    assert len((await board.saved()).game.actions) <= 5


async def test_a_finished_game_offers_the_daily_until_that_is_played(ada):
    board = await ada.slash("threepeaks")
    await ada.give_up(board)
    assert "Play today's daily" in board.labels
    assert "Play another deal" in (await ada.short_daily()).labels
    await ada.give_up(await ada.press(board, "New deal"))
    assert "Play today's daily" not in board.labels
