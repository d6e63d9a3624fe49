"""Puzzles at the live table, and the two ways back into a lost game."""

import pytest
from playwright.async_api import expect

from deals import Level, numbered_deal
from engine import DRAW
from tests.puzzles import lost_deal, turns_of
from tests.web.page.seat import Seat, run_sql

pytestmark = pytest.mark.asyncio(loop_scope="module")


def turns_in(table, condition="solved IS NULL"):
    [(start,)] = run_sql(table, f"SELECT start FROM player_puzzles WHERE {condition}")
    return turns_of(start)


async def choose(seat, turn, move):
    """By the keyboard, since a tap so soon after the last could pass for its second half."""
    await seat.shows(turn.before)
    await expect(seat.page.locator(".puzzle[aria-busy=true]")).to_have_count(0)
    await (seat.deck if move == DRAW else seat.card(turn.before.cards[move])).press("Enter")


async def test_a_puzzle_is_failed_tried_again_solved_and_followed_by_the_next(table, visit):
    seat = Seat(await visit(table.url, reduced_motion="reduce"))
    await seat.button("Puzzles").click()
    words = seat.page.locator(".outcome")
    await expect(words).to_contain_text("only one move wins")
    turns = turns_in(table)
    await expect(seat.page.locator(".draws .face")).to_have_count(len(turns[0].before.deck))

    await choose(seat, turns[0], turns[0].wrong_moves[0])
    await expect(words).to_contain_text("Your rating falls")
    await seat.page.reload()
    await seat.button("Try again").press("Enter")
    for turn in turns:
        await choose(seat, turn, turn.move)
    await expect(words).to_contain_text("the hardest choice again")
    await seat.button("Next puzzle").press("Enter")
    await expect(words).to_contain_text("only one move wins")
    await seat.shows(turns_in(table)[0].before)


async def test_a_lost_game_leads_to_its_puzzle_and_to_a_second_try(table, sit):
    number, moves = lost_deal()
    seat = await sit({"mode": "classic", "deal": f"E-{number}"})
    await seat.play(numbered_deal(Level.EASY, number), *moves)
    await seat.button("See result").press("Enter")
    await seat.button("Try it as a puzzle").press("Enter")
    await expect(seat.page.get_by_role("heading", name="A puzzle from your game")).to_be_visible()
    await seat.shows(turns_in(table)[0].before)

    await seat.button("Back").press("Enter")
    await seat.button("Review").press("Enter")
    await seat.button("Try from here").press("Enter")
    await expect(seat.page.get_by_role("heading", level=1)).to_contain_text("Second try")
    await expect(seat.button("Undo")).to_be_enabled()
