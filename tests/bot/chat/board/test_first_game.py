"""The first game teaches itself, and an ending says how it went and what comes next."""

import re

import solver
from deals.campaign import stage
from deals.campaign.dealing import gold_odds
from engine import DRAW
from tests.simulator import BLUE

LESSONS = (
    "Clear every card",
    "Draw a new card",
    "make a chain",
    "cleared a peak",
    "saves you taps",
)


def words(text):
    return re.findall(r"[\w'-]*\w[\w'-]*", text)


async def play_what_fits(person, board):
    """Returns what each board said."""
    said = []
    while "Review" not in board.labels:
        said.append(board.text)
        await person.press(board, board.coloured(BLUE)[0])
    return said


async def test_the_first_board_gives_the_goal_and_the_move_in_thirty_words(ada):
    board = await ada.slash("threepeaks")
    controls = [label for label in (each["label"] for each in board.buttons) if len(label) > 3]
    assert "Clear every card. Tap one higher or lower than the pile" in board.text
    assert len(words(" ".join([board.text, *controls, board.gear_menu["placeholder"]]))) <= 30
    assert "Deck 23 · 28 to clear" in board.text
    assert all(re.fullmatch(r"(10|[2-9AJQK])[♤♡♢♧]", each["label"]) for each in board.buttons[:10])
    page = await ada.press(board, "?")
    assert page.private and page.files and len(words(page.text)) <= 60
    assert page.raw.components[0]["type"] == 12 and "Draw" in board.labels


async def test_the_first_three_deals_are_gentle(ada):
    for least in (0.99, 0.9, 0.8):
        board = await ada.slash("threepeaks")
        assert solver.no_plan_odds((await board.saved()).game.position) >= least
        await ada.press(board, "Draw")
        await ada.give_up(board)


async def test_each_lesson_is_taught_once_and_not_again_after_a_restart(world, ada):
    first = await play_what_fits(ada, await ada.slash("threepeaks", deal="E-1259"))
    assert [sum(lesson in text for text in first) for lesson in LESSONS] == [1] * len(LESSONS)
    await world.restart()
    again = await play_what_fits(ada, await ada.slash("threepeaks", deal="E-1259"))
    assert not [lesson for lesson in LESSONS for text in again if lesson in text]


async def test_king_and_ace_are_taught_when_they_first_meet(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    position, met = (await board.saved()).game.position, []
    for move in solver.par(position).moves:
        ranks = [{position.pile.rank, position.cards[at].rank} for at in position.fitting_places()]
        if {1, 13} in ranks:
            met.append("King and ace" in board.text)
        await ada.move(board, position, move)
        position = position.after(move)
    assert met[0] and not any(met[1:])


async def test_help_costs_nothing_outside_ranked_play_and_is_only_noted(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.move(board, None, DRAW)
    await ada.press(board, "Undo")
    assert "Hint:" in (await ada.press(board, "Hint")).text
    await ada.win(board, solver.gold_line)
    assert "You won! · 🥇 Gold medal" in board.text and "undid a draw, Hint." in board.text
    assert "Coins earned: 50 for Gold. You have 150" in board.text and world.coins(ada) == 150


async def test_an_ending_says_how_close_it_was_and_what_the_next_medal_needed(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.strand(board)
    left = (await board.saved()).game.position.cards_left
    assert f"No moves left, with {left} cards to go." in board.text
    assert board.coloured(BLUE) == ["See result"] and not board.coloured(4)
    await ada.press(board, "See result")
    assert f"{left} still to go" in board.text and "for a Bronze medal" in board.text


async def test_the_next_level_is_offered_after_three_wins(ada):
    for number in (1, 2, 3):
        board = await ada.slash("threepeaks", deal=f"E-{number}")
        await ada.win(board)
        assert ("Try Medium" in board.labels) == (number == 3)
    assert "Medium · Deal M-" in (await ada.press(board, "Try Medium")).text


async def test_the_daily_says_one_try_then_its_streak_and_points_and_links_its_review(world, ada):
    board = await ada.slash("daily")
    assert "You have one try" in board.text and list(board.gear) == ["end"]
    await ada.press(board, "Draw")
    await ada.give_up(board)
    assert "**20 points**" in board.text and "Streak: 1 day" in board.text
    assert "20 for playing" in board.text
    assert "Each square is a chain" not in world.posts()[-1].text  # She made no chain.
    reminder = await ada.press(board, "Remind me")
    await ada.pick(reminder, "Daily reminder", "9")
    assert "Remind me every day" not in (await ada.slash("daily")).labels

    await world.restart(at="2026-03-11 14:00")
    review = await ada.press(await ada.slash("daily"), "Review yesterday's game")
    assert review.private and "10 March" in review.text.replace("March 10", "10 March")
    assert "With hindsight" in review.labels


def test_the_first_stage_gives_gold_to_someone_who_only_follows_its_lesson():
    assert gold_odds(stage(1).deal.start()) >= 0.75
