import json

import pytest

from bot.chat.parts.text import card_label
from bot.play.context import Caller
from bot.play.puzzles import sharing
from deals.puzzles import lists
from engine import DRAW
from tests.puzzles import lost_deal, serve, turns_of, with_choices

NUMBER = with_choices(2)
TURNS = turns_of(lists.numbered_puzzle(NUMBER).start)


@pytest.fixture(autouse=True)
def first_puzzle(monkeypatch):
    serve(monkeypatch, NUMBER)


async def press(person, board, label):
    await person.world.wait(1)
    return await person.press(board, label)


def label_of(turn, move):
    return "Draw" if move == DRAW else card_label(turn.before.cards[move])


async def solve(person, board, turns=TURNS):
    for turn in turns:
        await press(person, board, label_of(turn, turn.move))
    return board


async def fail(person, board):
    return await press(person, board, label_of(TURNS[0], TURNS[0].wrong_moves[0]))


async def test_a_puzzle_from_its_face_up_deck_to_the_next(world, ada):
    board = await ada.slash("puzzle")
    start = TURNS[0].before
    assert board.private and "only one move wins" in board.text
    assert " ".join(map(card_label, start.deck)) in board.alts[0]
    assert set(board.labels) == {"?", *(label_of(TURNS[0], move) for move in start.legal_moves())}

    await solve(ada, board, TURNS[:1])
    assert "Right:" in board.text
    await world.restart()
    await solve(ada, board, TURNS[1:])
    assert "Solved!" in board.text and "Your rating rises by" in board.text
    assert "the hardest choice again:" in board.text
    await press(ada, board, "Next puzzle")
    assert f"Puzzle {NUMBER}*" not in board.text and "only one move wins" in board.text


async def test_a_wrong_move_shows_where_it_sticks_and_offers_another_try(ada):
    board = await fail(ada, await ada.slash("puzzle"))
    assert "You then get stuck" in board.text and "Nothing fits" in board.alts[0]
    assert "Your rating falls by" in board.text and board.text.count("||") == 2
    await press(ada, board, "Try again")
    assert "Only the first try" in board.text
    await fail(ada, board)
    await press(ada, board, "Solution")
    assert all(label_of(turn, turn.move).lower() in board.text.lower() for turn in TURNS)


@pytest.mark.parametrize("missed", [0, 1])
async def test_a_failure_explains_the_choice_that_was_missed(ada, missed):
    board, turn = await solve(ada, await ada.slash("puzzle"), TURNS[:missed]), TURNS[missed]
    await press(ada, board, label_of(turn, turn.wrong_moves[0]))
    assert label_of(turn, turn.move) in " ".join(board.text.split("||")[1].split()[:2])


async def test_a_double_tap_or_an_old_board_makes_no_move(world, ada):
    board, older = await ada.slash("puzzle"), await ada.slash("puzzle")
    await solve(ada, board, TURNS[:1])
    await ada.press(board, label_of(TURNS[1], TURNS[1].wrong_moves[0]))
    assert "double tap" in board.text
    await fail(ada, older)
    assert "older board" in older.text and not world.sql("SELECT * FROM puzzlers")

    await solve(ada, board, TURNS[1:])
    await ada.press(board, "Next puzzle")
    assert "Solved!" in board.text and "double tap" in board.text


async def test_the_text_board_has_all_that_a_puzzle_needs(world, ada):
    await ada.slash("puzzle")
    world.sql("UPDATE players SET text_board = TRUE")
    board, start = await ada.slash("puzzle"), TURNS[0].before
    held = [card for place, card in enumerate(start.cards) if start.holds(place)]
    assert not board.files
    assert all(card_label(card) in board.text for card in (*held, start.pile, *start.deck))


async def test_a_shared_puzzle_is_tried_in_private_and_counts_first_tries(world, ada, ben, admin):
    board = await solve(ada, await ada.slash("puzzle"))
    post = await press(ada, board, "Share")
    assert not post.private and post.files and "1 of 1 player" in post.text
    assert "shared in this server already" in (await press(ada, board, "Share")).text

    await ben.press(post, "Try this puzzle")
    [own] = ben.followups
    await solve(ben, await press(ben, await fail(ben, own), "Try again"))
    assert own.private and "does not change your rating" in own.text and "Share" not in own.labels
    await admin.press(post, "Try this puzzle")
    await solve(admin, admin.followups[0])
    await world.wait(3)
    assert "2 of 3 players" in post.text and "**Ada** and **Mod**" in post.text
    assert len(world.sql("SELECT * FROM puzzlers")) == 1

    await admin.slash("settings", hide=ben)
    await world.wait(3)
    assert "2 of 2 players" in post.text
    await ada.press(await ada.press(await ada.slash("mydata"), "Delete my data"), "Delete every")
    await world.wait(3)
    assert "Ada" not in post.text and "1 of 1 player" in post.text


async def test_a_puzzle_shared_at_the_table_is_posted_with_its_picture(world, ada):
    await solve(ada, await ada.slash("puzzle"))
    [(opened,)] = world.sql("SELECT id FROM player_puzzles")
    where = world.channel.guild.id, world.channel.id
    await sharing.share(world.services, Caller(ada.id, "Ada", *where, 0, tapped=True), opened)
    await world.wait(2)
    [post] = world.posts(containing=f"Puzzle {NUMBER}")
    assert post.files and post.labels == ["Try this puzzle"]


async def test_a_puzzle_whose_post_was_deleted_can_be_shared_again(world, ada, ben):
    board = await solve(ada, await ada.slash("puzzle"))
    post = await press(ada, board, "Share")
    await ben.press(post, "Try this puzzle")
    world.env.backend.delete_message(post.channel_id, post.id)
    await solve(ben, ben.followups[0])
    await world.wait(3)
    assert "2 of 2 players" in (await press(ada, board, "Share")).text


async def test_a_hidden_player_shares_nothing_and_nor_does_a_direct_message(world, ada, ben, admin):
    await admin.slash("settings", hide=ada)
    board = await solve(ada, await ada.slash("puzzle"))
    assert "hidden" in (await press(ada, board, "Share")).text
    assert not world.posts(containing="Puzzle")
    alone = ben.at(None)
    assert "Share" not in (await solve(alone, await alone.slash("puzzle"))).labels


async def test_the_leaderboard_ranks_those_with_ten_puzzles(world, ada, ben):
    await solve(ada, await ada.slash("puzzle"))
    await fail(ben, await ben.slash("puzzle"))
    world.sql("UPDATE puzzlers SET results = 10 WHERE player = ?", ben.id)
    board = await ada.slash("leaderboard", period="puzzles")
    ranked, provisional = board.text.split("Too few puzzles")
    assert "`#1` 👑 **Ben** · Rating 1," in ranked and "**Ada**" in provisional
    assert "only one move wins" in (await ada.press(board, "Solve a puzzle")).text


async def test_stats_give_the_rating_and_lead_to_the_weakest_theme(world, ada):
    await fail(ada, await ada.slash("puzzle"))
    figures = await ada.slash("stats")
    assert "Puzzle rating" in figures.text and "0 of 1 solved" in figures.text and figures.files
    await ada.press(figures, "Practise this theme")
    assert world.sql("SELECT DISTINCT theme FROM player_puzzles") == [
        (lists.numbered_puzzle(NUMBER).theme,)
    ]


async def test_mydata_exports_and_deletes_it_all(world, ada):
    board = await solve(ada, await ada.slash("puzzle"))
    menu = await ada.slash("mydata")
    [export] = (await ada.press(menu, "Export")).files.values()
    tables = json.loads(export)
    assert tables["player_puzzles"][0]["puzzle"] == NUMBER and tables["puzzlers"][0]["value"] > 1500
    await ada.press(await ada.press(await ada.slash("mydata"), "Delete my data"), "Delete every")
    assert world.sql("SELECT player FROM puzzlers UNION SELECT player FROM player_puzzles") == []
    gone = await press(ada, board, "Next puzzle")
    assert "no longer exists" in gone.text and gone.labels == ["Solve a puzzle"]


async def test_a_lost_game_offers_its_puzzle_and_its_review_a_second_try(world, ada, ben):
    number, moves = lost_deal()
    board = await ada.slash("threepeaks", deal=f"E-{number}")
    await ada.play(board, moves)
    await ada.press(board, "See result")
    assert "You could have won from here." in board.text
    assert "someone else's game" in (await ben.press(board, "🧩 Try it")).text
    puzzle = await ada.press(board, "🧩 Try it")
    [(start,)] = world.sql("SELECT start FROM player_puzzles")
    await solve(ada, puzzle, turns_of(start))
    assert puzzle.private and "Solved!" in puzzle.text

    again = await ada.press(await ada.press(board, "Review"), "Try from here")
    assert again.private and "Second try" in again.text and "Undo" in again.labels
