import pytest

import solver
from bot.art.scenes import Scene
from bot.chat.board.describe import figure
from bot.chat.parts.screen import ALT_TEXT_LIMIT
from bot.chat.parts.text import card_label
from bot.words.pictures import board_labels
from deals.campaign import STAGE_COUNT, stage
from engine import DRAW
from engine.table import table_of
from tests.simulator import BLUE, GREEN


async def reach(world, person, number):
    """As if every stage before this one had been won with Gold."""
    await person.slash("threepeaks")
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?2)"
        " INSERT INTO stage_bests SELECT ?1, i, TRUE, 3, 3, 9000 FROM n",
        *(person.id, number - 1),
    )
    world.sql(
        "UPDATE players SET stages_won = ?1, stages_passed = ?1, golds = ?1, stars = ?2",
        *(number - 1, 3 * (number - 1)),
    )
    board = await person.slash("campaign")
    await person.press(board, f"Play stage {number}:")
    return board


async def test_the_first_range(world, ada):
    await ada.press(await ada.slash("preferences"), "Motion")
    board = await ada.slash("campaign")
    assert "Pine Valley Pass" in board.text and board.files
    await ada.press(board, "Play stage 1:")
    for number in range(1, 33):
        assert f"Stage {number} · {stage(number).name}" in board.text
        await ada.win(board, solver.gold_line)
        assert "Gold" in board.text and "earned: 50 for Gold" in board.text
        finished = board.text
        await ada.press(board, "Next stage")

    assert "its backdrop is yours" in finished and stage(33).lesson in board.text
    assert "is now behind" in (await ada.pick(await ada.slash("shop"), "Backdrop", "valley")).text
    assert (
        "32 stages · 32 Gold medals · 96 stars"
        in (await ada.slash("leaderboard", period="campaign")).text
    )

    elsewhere = ada.at(world.server("Elsewhere"))
    trail = await elsewhere.slash("campaign")
    await elsewhere.pick(trail, "Another range", "1")
    await elsewhere.pick(trail, "Play a stage (17", "20")
    assert "Stage 20" in trail.text


@pytest.mark.parametrize("number", [33, 80, 97, 129, 180, 210, 256])
async def test_a_later_stage_with_every_tool(world, ada, number):
    board = await reach(world, ada, number)
    world.grant(ada, 1000)
    await ada.buy(board, "goggles")
    for label in ("Draw", "Undo"):
        await ada.press(board, label)
    await world.restart()
    while any(label.startswith("Hint") for label in board.labels):
        await ada.press(board, "Hint")
        if "Buy it" in board.labels:
            await ada.press(board, "Buy it")
        [green] = board.coloured(GREEN)
        await ada.press(board, green)
    assert "Gold" in board.text and "earned: 50 for Gold" in board.text
    assert ("Grand Master" in board.text) == (number == STAGE_COUNT)
    assert ("Grand Master" in (await ada.slash("stats")).text) == (number == STAGE_COUNT)
    assert (await ada.press(board, "Review")).files

    await ada.press(board, "Same stage again")
    await ada.strand(board)
    await ada.buy(board, "extra")
    if "piton" in board.gear:
        await ada.buy(board, "piton")
    await ada.give_up(board)
    assert "Next stage" not in board.labels and (await ada.press(board, "Review")).files
    assert world.sql("SELECT won, medal FROM stage_bests WHERE stage = ?", number) == [(1, 3)]


async def test_ice_and_locks_are_in_the_words_and_on_the_buttons(world, ada):
    board = await reach(world, ada, 129)
    assert all(word in board.alts[0] for word in ("frozen", "key X", "lock X"))
    position = (await board.saved()).game.position
    for move in solver.gold_line(position).moves:
        if move >= len(position.layout.places):
            break
        await ada.move(board, position, move)
        position = position.after(move)
    label = card_label(position.cards[move])
    await ada.press(board, card_label(position.cards[move], frozen=True))
    assert label in board.labels and f"Pile **{label}**" in board.text


async def test_undo_and_hint_have_prices(world, ada):
    board = await reach(world, ada, 2)
    await ada.play(board, [DRAW] * 5)
    for left in (3, 2, 1):
        assert f"{left} free Undo" in board.text
        await ada.press(board, "Undo")
    assert world.coins(ada) == 100 and "0 free Undos" in board.text
    await ada.buy(board, "Undo")
    await ada.reach_a_choice(board)
    await ada.buy(board, "Hint")
    await ada.press(board, "Hint")
    assert world.coins(ada) == 85


async def test_what_is_locked_says_what_opens_it(ada, ben):
    assert "winning stage 4 opens it" in (await ada.slash("campaign", stage=5)).text
    assert f"run from 1 to {STAGE_COUNT}" in (await ada.slash("campaign", stage=999)).text
    trail = await ada.slash("campaign")
    await ada.pick(trail, "Another range", "2")
    assert "winning stage 32 opens it" in ada.followups[0].text
    assert "someone else's" in (await ben.press(trail, "Play stage")).text


def test_every_stage_fits_its_alt_text():
    for number in range(1, STAGE_COUNT + 1):
        start = stage(number).deal.start()
        scene = Scene(
            table_of(start), board_labels(), compass=True, revealed=start.deck[:3], outline=DRAW
        )
        assert len(figure(scene).alt) <= ALT_TEXT_LIMIT


async def test_a_stage_can_be_started_by_its_number(ada):
    board = await ada.slash("campaign", stage=1)
    assert "Stage 1 ·" in board.text and "Draw" in board.labels


async def test_hint_never_charges_for_nothing(world, ada):
    board = await reach(world, ada, 200)
    await ada.reach_a_choice(board)
    await ada.buy(board, "Hint")
    await ada.press(board, *board.coloured(GREEN))
    await ada.press(board, "Undo")
    await ada.press(board, "Hint")
    assert "Hint:" in board.text and world.coins(ada) == 90

    while (await board.saved()).game.position.fitting_places():
        await ada.press(board, "Draw")
    await ada.press(board, "Hint")
    assert "only move" in board.text and board.coloured(GREEN) == ["Draw"]

    await ada.strand(board)
    await ada.buy(board, "extra")
    await ada.reach_a_choice(board)
    await ada.press(board, "Hint")
    assert "Rewind" not in board.labels and world.coins(ada) == 60


async def lose(person, board):
    """Clear a card, and then draw the whole deck."""
    await person.reach_a_choice(board)
    await person.press(board, board.coloured(BLUE)[0])
    await person.strand(board)
    await person.press(board, "See result")


async def test_the_par_game_costs_coins_until_the_stage_has_gold(world, ada):
    board = await reach(world, ada, 200)
    await lose(ada, board)
    review = await ada.press(board, "Review")
    await ada.press(review, "With hindsight")
    assert "Best possible game · 200 coins (you have 100)" in review.labels
    old_button = f"par:{(await board.saved()).row.id:x}:0:0"
    assert "costs 200" in (await ada.press_id(review, old_button)).text

    world.grant(ada, 150)
    tap = (await ada.press(review, "Best possible game")).button("Buy it")["custom_id"]
    assert world.coins(ada) == 250
    for _ in range(2):
        assert "Best possible game · Score" in (await ada.press_id(review, tap)).text
    assert world.coins(ada) == 50

    won = await ada.slash("campaign", stage=1)
    await ada.give_up(await ada.press(won, "Draw"))
    assert (
        "Best possible game"
        in (await ada.press(await ada.press(won, "Review"), "With hindsight")).labels
    )


async def test_three_real_losses_let_coins_open_the_next_stage(world, ada):
    board = await reach(world, ada, 200)
    for _ in range(3):
        await ada.give_up(await ada.press(board, "Draw"))
        await ada.press(board, "Same stage again")
    for losses in range(1, 4):
        await lose(ada, board)
        assert any(label.startswith("Skip it") for label in board.labels) == (losses == 3)
        if losses < 3:
            await ada.press(board, "Same stage again")
    coins = world.coins(ada)
    question = await ada.press(board, "Skip it")
    tap = question.button("Skip it")["custom_id"]
    for _ in range(2):
        assert "Stage 201" in (await ada.press_id(question, tap)).text
    assert world.coins(ada) == coins - 30
    assert world.sql("SELECT stages_won, stages_passed FROM players") == [(199, 200)]
