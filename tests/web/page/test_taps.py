"""A tap never waits for the network, and none is lost or doubled."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from deals import Level, numbered_deal
from engine import DRAW
from tests.web.harness import connected
from tests.web.page.seat import Seat, act, after, best_line

pytestmark = pytest.mark.asyncio(loop_scope="module")

REQUEST = {"mode": "classic", "deal": "E-55"}
DEAL = numbered_deal(Level.EASY, 55)
LINE = best_line(DEAL)
CHAIN = LINE[:10]  # With no draw.


async def saved(table, seat, revision):
    async with asyncio.timeout(10):
        while (view := await act(table, seat.game))["revision"] < revision:
            await asyncio.sleep(0.05)
    return view


async def test_a_chain_is_played_and_scored_with_no_word_from_the_server(table, sit):
    seat = await sit(REQUEST, reduced_motion="no-preference")
    seat.wire.up.clear()
    await seat.play(DEAL, *CHAIN)
    await seat.shows(after(DEAL, CHAIN))
    predicted = await seat.page.locator(".score").get_attribute("aria-label")
    assert (await act(table, seat.game))["revision"] == 0
    seat.wire.open()
    view = await saved(table, seat, 10)
    assert predicted == f"Score: {view['position']['score']:,}"


async def test_ten_quick_taps_on_a_slow_line_all_count_in_order(table, sit):
    seat = await sit(REQUEST)
    seat.wire.delay = 0.15
    await seat.play(DEAL, *CHAIN)
    view = await saved(table, seat, 10)
    assert [move["place"] for move in seat.wire.moves()] == CHAIN
    assert view["position"]["pile"] == str(after(DEAL, CHAIN).pile)
    await seat.shows(after(DEAL, CHAIN))


@pytest.mark.parametrize("trouble", ["frozen", "stopped"])
async def test_one_draw_may_wait_and_further_taps_do_nothing(table, sit, trouble):
    seat = await sit(REQUEST)
    if trouble == "frozen":
        seat.wire.up.clear()
    else:
        await table.stop()
    for _ in range(4):
        await seat.deck.click()
    banner = {"frozen": "Waiting for the server", "stopped": "Reconnecting"}[trouble]
    await expect(seat.page.locator(".offline")).to_contain_text(banner)
    await seat.deck.click()
    await expect(seat.toast).to_contain_text("not answering")
    seat.wire.open()
    if trouble == "stopped":
        await table.start()
    await seat.shows(after(DEAL, [DRAW]))
    await expect(seat.page.locator(".offline")).to_have_count(0)
    assert (await act(table, seat.game))["revision"] == 1


async def test_hint_and_home_say_that_the_server_is_away_and_do_not_fire_later(table, sit):
    seat = await sit(REQUEST)
    await table.stop()
    await expect(seat.page.locator(".offline")).to_be_visible()
    await seat.button("Hint").click()
    await expect(seat.toast).to_contain_text("not answering")
    await seat.toast.evaluate("(toast) => toast.remove()")
    await seat.button("Menu").click()
    await seat.button("Home").click()
    await expect(seat.toast).to_contain_text("not answering")
    await table.start()
    await seat.play(DEAL, CHAIN[0])
    assert (await saved(table, seat, 1))["revision"] == 1
    await seat.shows(after(DEAL, CHAIN[:1]))


@pytest.mark.parametrize("moved_on", [False, True])
async def test_unsent_moves_survive_a_reload_or_are_said_to_be_lost(table, sit, moved_on):
    seat = await sit(REQUEST)
    seat.wire.up.clear()
    await seat.play(DEAL, *CHAIN[:4])
    await seat.page.goto("about:blank")
    seat.wire.stop()
    seat.wire.open()
    if moved_on:
        await act(table, seat.game, "draw")
    await seat.page.goto(table.url)
    if moved_on:
        await expect(seat.toast).to_contain_text("Your last moves were not saved")
    else:
        await seat.shows(after(DEAL, CHAIN[:4]))
    assert (await act(table, seat.game))["revision"] == (1 if moved_on else 4)


async def test_two_tabs_each_keep_their_unsent_moves(table, sit):
    seat = await sit(REQUEST)
    seat.wire.up.clear()
    await seat.play(DEAL, *CHAIN[:4])
    async with connected(table.url) as client:
        zen = (await client.ask("deal", mode="zen", deal="E-56"))["view"]
    await seat.page.evaluate(
        """async (view) => {
          const here = document.querySelector("script").src;
          const { keep } = await import(new URL("game/unsaved.js", here));
          keep(view.game, { view, undoable: [], commands: [{ verb: "draw" }] });
        }""",
        zen,
    )
    await seat.page.goto("about:blank")
    seat.wire.stop()
    seat.wire.open()
    await seat.page.goto(table.url)
    await seat.deck.wait_for()
    assert [(await act(table, game))["revision"] for game in (seat.game, zen["game"])] == [4, 1]


async def test_home_does_not_open_by_itself_when_a_frozen_server_thaws(table, sit):
    seat = await sit(REQUEST)
    await seat.button("Menu").click()
    seat.wire.up.clear()
    await seat.button("Home").click()
    await expect(seat.toast).to_contain_text("not answering")
    seat.wire.open()
    await seat.play(DEAL, CHAIN[0])
    await saved(table, seat, 1)
    await seat.shows(after(DEAL, CHAIN[:1]))


async def test_a_purchase_that_a_frozen_server_makes_late_is_shown(sit):
    seat = await sit(REQUEST)
    await seat.page.clock.install()
    for name in ("Menu", "Home", "Shop", "Pine Forest"):
        await seat.button(name).first.click()
    seat.wire.up.clear()
    await seat.button("Buy it").click()
    await seat.page.clock.run_for(10_000)
    seat.wire.open()
    await expect(seat.button("Pine Forest")).to_have_attribute("aria-pressed", "true")
    await expect(seat.toast).to_have_count(0)


async def test_a_second_tap_does_not_land_on_the_next_screen(table, sit):
    seat = await sit(REQUEST)
    await seat.button("Menu").click()
    # Both taps are made in the page, so that a busy machine cannot part them.
    await seat.button("Keep playing").evaluate(
        """(button) => {
          const { x, y } = button.getBoundingClientRect();
          const tap = { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y };
          for (const each of [button, document.querySelector('[aria-label^="Draw"]')]) {
            each.dispatchEvent(new MouseEvent("click", tap));
          }
        }"""
    )
    await seat.card(DEAL.start().cards[CHAIN[0]]).press("Enter")
    await saved(table, seat, 1)
    assert [move["verb"] for move in seat.wire.moves()] == ["play"]


async def test_a_tool_says_what_it_does_and_costs_before_it_is_bought(table, sit):
    seat = await sit(REQUEST)
    await seat.button("See next cards").click()
    await expect(seat.dialog).to_contain_text("of the deck. It costs 15 coins")
    assert (await act(table, seat.game))["coins"] == seat.view["coins"]
    await seat.agree()
    assert (await saved(table, seat, 1))["coins"] == seat.view["coins"] - 15
    await seat.button("Hint").press("Enter")
    await expect(seat.page.locator(".note")).to_contain_text(re.compile(r"^Hint: play \w"))


async def test_home_follows_a_game_that_ends_elsewhere(table, sit):
    seat = await sit(REQUEST)
    await seat.button("Menu").click()
    await seat.button("Home").click()
    tile = seat.page.locator(".mode.classic")
    await expect(tile).to_contain_text("Continue")
    await act(table, seat.game, "finish", confirmed=True)
    await expect(tile).to_contain_text("Four levels")


async def test_undoing_a_card_does_not_wait_either(table, sit):
    seat = await sit(REQUEST)
    seat.wire.up.clear()
    await seat.play(DEAL, *CHAIN[:2])
    await seat.button("Undo").click()
    await seat.shows(after(DEAL, CHAIN[:1]))
    seat.wire.open()
    assert (await saved(table, seat, 3))["position"]["chain"] == 1


async def test_a_card_that_does_not_fit_stays_and_nothing_is_sent(sit):
    seat, start = await sit(REQUEST), DEAL.start()
    await seat.play(DEAL, min(set(start.open_places()) - set(start.fitting_places())))
    await expect(seat.toast).to_contain_text("not one higher or lower")
    await seat.shows(start)
    assert seat.wire.moves() == []


async def test_a_refusal_puts_the_table_right_and_says_why(table, sit):
    seat = await sit(REQUEST)
    seat.wire.down.clear()
    await act(table, seat.game, "draw")
    await seat.play(DEAL, CHAIN[0])
    await seat.shows(after(DEAL, CHAIN[:1]))
    seat.wire.open()
    await expect(seat.toast).to_contain_text("moved on")
    await seat.shows(after(DEAL, [DRAW]))


async def test_taps_made_on_an_old_table_never_land_on_a_newer_one(table, sit):
    seat = await sit(REQUEST)
    seat.wire.down.clear()
    await act(table, seat.game, "draw")
    await seat.play(DEAL, *CHAIN[:3])
    seat.wire.open()
    await expect(seat.toast).to_contain_text("moved on")
    await seat.shows(after(DEAL, [DRAW]))
    assert (await act(table, seat.game))["revision"] == 1


@pytest.mark.parametrize("lost", ["requests", "replies"])
async def test_a_cut_connection_loses_and_doubles_nothing(table, sit, lost):
    seat = await sit(REQUEST)
    (seat.wire.up if lost == "requests" else seat.wire.down).clear()
    await seat.play(DEAL, *CHAIN[:2])
    if lost == "replies":
        await saved(table, seat, 2)
    seat.wire.up.clear()
    await seat.play(DEAL, CHAIN[2])
    await seat.wire.cut()
    await seat.play(DEAL, DRAW)
    seat.wire.open()
    await seat.shows(after(DEAL, [*CHAIN[:3], DRAW]))
    assert (await act(table, seat.game))["revision"] == 4
    await expect(seat.toast).to_have_count(0)


async def test_taps_made_offline_give_way_to_a_game_played_elsewhere(table, sit):
    seat = await sit(REQUEST)
    seat.wire.up.clear()
    await seat.play(DEAL, *CHAIN[:3])
    await seat.wire.cut()
    await act(table, seat.game, "draw")
    seat.wire.open()
    await expect(seat.toast).to_contain_text("moved on")
    await seat.shows(after(DEAL, [DRAW]))


async def test_taps_made_while_the_server_is_down_count_when_it_is_back(table, sit):
    seat = await sit(REQUEST)
    await table.stop()
    await seat.play(DEAL, *CHAIN)
    await expect(seat.page.get_by_text("Reconnecting…")).to_be_visible()
    await table.start()
    assert (await saved(table, seat, 10))["revision"] == 10
    await seat.shows(after(DEAL, CHAIN))


async def test_a_move_shows_at_another_open_table(table, sit, visit):
    seat = await sit(REQUEST)
    other = Seat(await visit(table.url), seat.view)
    await other.resume()
    await seat.play(DEAL, *LINE[:6])
    await other.shows(after(DEAL, LINE[:6]))
