"""Whole games of every mode, with their tools and questions."""

import re

import pytest
from playwright.async_api import expect

from deals import Level, numbered_deal
from deals.campaign import stage
from engine import DRAW, Deal, Score
from tests.web.page.seat import Seat, act, after, best_line, dealt, name_of, run_sql

pytestmark = pytest.mark.asyncio(loop_scope="module")


def deal_of(table, game):
    [(cards,)] = run_sql(table, "SELECT cards FROM games WHERE id = ?", int(game))
    return Deal.parse(cards)


async def coins(table, seat):
    return (await act(table, seat.game))["coins"]


async def test_a_first_game_from_the_home_screen_to_its_ledger_and_the_next_deal(table, visit):
    seat = Seat(await visit(table.url))
    await seat.button("Classic").click()
    await seat.page.get_by_role("textbox").fill("e 7")
    await seat.button("Open$").click()
    deal = numbered_deal(Level.EASY, 7)
    await seat.card(deal.cards[27]).wait_for()
    await expect(seat.page.locator(".sky > :last-child")).to_have_attribute("data-sky", "dawn")
    await seat.play(deal, *best_line(deal))
    await expect(seat.page.locator(".peak:visible")).to_have_count(3)
    await expect(seat.page.locator(".sky > :last-child")).to_have_attribute("data-sky", "night")
    score = Score.of(after(deal, best_line(deal)))
    ledger = [f"{points:,}" for points in (*score, score.total) if points]
    await expect(seat.dialog.locator("dd")).to_have_text(ledger, timeout=10_000)
    await expect(seat.dialog).to_contain_text(f"Best possible: {score.total:,}")
    await seat.button("New deal").click()
    await expect(seat.page.locator(".card:visible")).to_have_count(28)


async def test_a_deal_that_does_not_exist_is_explained(table, visit):
    await dealt(table, mode="zen")
    seat = Seat(await visit(table.url))
    await seat.button("Zen").click()
    await seat.button("Menu").click()
    await seat.button("Change level").click()
    await seat.page.get_by_role("textbox").fill("E-999999")
    await seat.button("Open$").click()
    await expect(seat.toast).to_contain_text("E-1")


async def test_tools_cost_what_they_say_and_are_refused_to_an_empty_purse(table, sit):
    seat, deal = await sit({"mode": "classic", "deal": "E-8"}), numbered_deal(Level.EASY, 8)
    run_sql(table, "UPDATE players SET coins = 60")
    await seat.button("See next cards, 15 coins").click()
    await seat.agree()
    ahead = ", ".join(map(name_of, deal.start().deck[:2]))
    await expect(seat.page.get_by_role("img", name=f"Next in the deck: {ahead}")).to_be_visible()
    await seat.button("Play any card, 40 coins").click()
    await seat.agree()
    await expect(seat.page.get_by_role("img", name="5 coins", exact=True)).to_be_visible()
    await expect(seat.page.locator(".card[data-mark=fits]")).to_have_count(10)
    await seat.play(deal, 18)
    await seat.button("Play any card").click()
    await expect(seat.toast).to_contain_text("40")
    assert await coins(table, seat) == 5


async def test_the_compass_is_a_preference_that_follows_the_player(table, sit):
    seat = await sit({"mode": "classic", "deal": "E-1"})
    fitting = len(numbered_deal(Level.EASY, 1).start().fitting_places())
    for on in (False, True):
        for name in ("Menu", "Preferences"):
            await seat.button(name).press("Enter")  # Menu lies where Back was just tapped.
        await seat.page.get_by_role("switch", name="Compass").click()
        await seat.button("Back").click()
        await seat.deck.wait_for()
        await expect(seat.page.locator("[data-mark=fits]")).to_have_count(fitting * on)


async def test_a_stranded_player_can_rewind_take_extra_cards_and_finish(sit):
    seat, deal = await sit({"mode": "zen", "deal": "E-2"}), numbered_deal(Level.EASY, 2)
    await expect(seat.page.locator(".score")).to_have_count(0)
    moves = [DRAW] * 23
    while fitting := after(deal, moves).fitting_places():
        moves.append(fitting[0])
    await seat.play(deal, *moves)
    await expect(seat.page.locator(".note")).to_contain_text("No moves left")
    await seat.button("Extra cards").click()
    await expect(seat.deck).to_have_accessible_name("Draw, 3 cards left")
    await seat.button("Undo").click()
    await seat.button("Rewind").click()
    back = int(re.search(r"(\d+) move", await seat.dialog.inner_text())[1])
    await seat.dialog.get_by_role("button", name="Rewind").click()
    await seat.shows(after(deal, moves[:-back]))
    await seat.play(deal, *moves[-back:])
    await seat.button("See result").click()
    await expect(seat.dialog).to_have_accessible_name("No moves left")


async def test_a_game_is_replaced_or_given_up_only_after_asking(table, sit):
    seat, deal = await sit({"mode": "classic", "deal": "E-9"}), numbered_deal(Level.EASY, 9)
    await seat.play(deal, DRAW)
    await seat.shows(after(deal, [DRAW]))
    for item in ("New deal", "Give up"):
        await seat.button("Menu").click()
        await seat.button(item).click()
        await expect(seat.dialog).to_contain_text("loss")
        await seat.button("Back to it" if item == "New deal" else "Keep").click()
        assert (await act(table, seat.game))["outcome"] is None
    await seat.button("Menu").click()
    await seat.button("New deal").click()
    await seat.dialog.locator(".danger").click()
    await expect(seat.deck).to_have_accessible_name("Draw, 23 cards left")
    assert (await act(table, seat.game))["outcome"]["won"] is False


async def test_the_daily_asks_before_a_hint_unranks_it(table, sit):
    seat = await sit({"mode": "daily"})
    deal, moves = deal_of(table, seat.game), []
    while not after(deal, moves).fitting_places():  # With only one move, Hint costs nothing.
        moves.append(DRAW)
    await seat.play(deal, *moves)
    await seat.button("Hint").click()
    await expect(seat.dialog).to_contain_text("won't get a place")
    await seat.button("Keep playing").click()
    assert (await act(table, seat.game))["hint"] is None
    await seat.button("Hint").click()
    await seat.dialog.locator(".primary").click()
    await expect(seat.page.locator("[data-mark=hint]")).to_have_count(1)
    await seat.button("Menu").click()
    await expect(seat.dialog).to_contain_text(re.compile("help", re.IGNORECASE))


async def test_a_race_is_face_down_until_start_and_runs_by_the_servers_clock(table, sit):
    seat = await sit({"mode": "race"})
    await expect(seat.page.get_by_role("button", name="Face-down card")).to_have_count(28)
    await expect(seat.page.get_by_role("timer")).to_have_text("1:30")
    await seat.page.evaluate("const now = Date.now; Date.now = () => now() + 3_600_000; 0")
    await seat.button("Start").click()
    await expect(seat.page.get_by_role("timer")).to_have_text(re.compile("1:2[0-8]"))
    deal = deal_of(table, seat.game)
    await seat.play(deal, *best_line(deal))
    await expect(seat.dialog).to_contain_text(re.compile(r"Seconds left: \d+"))
    assert run_sql(table, "SELECT tapped FROM games WHERE id = ?", int(seat.game)) == [(1,)]


async def test_a_race_ends_by_itself_when_its_time_is_up(table, sit):
    seat = await sit({"mode": "race"})
    await seat.button("Start").click()
    await expect(seat.deck).to_be_enabled()
    sooner = (
        "UPDATE games SET dealt_at = dealt_at - 88000, deadline = deadline - 88000 WHERE id = ?"
    )
    run_sql(table, sooner, int(seat.game))
    await seat.deck.click()
    await expect(seat.dialog).to_have_accessible_name(re.compile("Time.s up"))


async def test_ice_and_locks_on_the_last_stage(table, sit):
    await dealt(table, mode="zen")
    run_sql(table, "UPDATE players SET stages_passed = 255")
    seat, deal = await sit({"mode": "campaign", "stage": 256}), stage(256).deal
    cards, layout = deal.start().cards, deal.layout
    await expect(seat.card(cards[layout.ice[0]])).to_have_accessible_description(
        re.compile("Frozen")
    )
    locked = seat.card(cards[layout.locks[0][1]])
    await expect(locked).to_have_accessible_description(re.compile("Locked by key X"))
    line = best_line(deal)
    for played, move in enumerate(line[:-1], 1):
        await seat.play(deal, move)
        await seat.shows(after(deal, line[:played]))
    await seat.play(deal, line[-1])
    await expect(seat.dialog).to_have_accessible_name("You won!")
