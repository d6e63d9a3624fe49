"""The screens around the table, each reached as a player reaches it."""

import re

import pytest
from playwright.async_api import expect

from deals import Level, numbered_deal
from tests.web.harness import connected, serious_findings
from tests.web.page.seat import Seat, after, best_line, dealt, run_sql
from tests.web.players import TablePlayer, one_draw

pytestmark = pytest.mark.asyncio(loop_scope="module")

DEAL = numbered_deal(Level.EASY, 1)


async def opened(table, visit, *presses):
    page = await visit(table.url, reduced_motion="reduce")
    for name in presses:
        await Seat(page).button(name).first.click()
    return page, Seat(page).button


async def test_a_screens_files_are_fetched_only_when_it_is_opened(table, visit):
    page, fetched = await visit(), []
    page.on("request", lambda request: fetched.append(request.url))
    await page.goto(table.url)
    await page.locator(".home").wait_for()
    lazy = "/(account|campaign|leaderboards|review|shop|stats|tournaments)/"
    assert not re.findall(lazy, " ".join(fetched))
    await Seat(page).button("Shop").click()
    await page.locator(".purse").wait_for()
    assert set(re.findall(lazy, " ".join(fetched))) == {"shop"}


async def test_buying_takes_a_second_tap(table, visit):
    page, button = await opened(table, visit, "Shop", "Pine Forest")
    await expect(button("Not now")).to_be_focused()
    await button("Not now").click()
    await expect(page.locator(".purse .chip")).to_have_accessible_name("100 coins")
    assert await serious_findings(page) == []
    await button("Pine Forest").click()
    await button("Buy it").click()
    await expect(button("Pine Forest")).to_have_attribute("aria-pressed", "true")
    await expect(page.locator(".purse .chip")).to_have_accessible_name("0 coins")


async def test_a_preference_shows_at_once_and_in_another_browser(table, visit):
    page, _ = await opened(table, visit, "Preferences")
    await page.get_by_role("switch", name="Four-colour pack").press("Space")
    await expect(page.locator("html")).to_have_class(re.compile("four-colour"))
    assert await serious_findings(page) == []
    other, _ = await opened(table, visit, "Preferences")
    await expect(other.get_by_role("switch", name="Four-colour pack")).to_be_checked()
    for code, tag in (("de", "de"), ("", "en")):
        await other.locator("select").select_option(code)
        await expect(other.locator("html")).to_have_attribute("lang", re.compile(f"^{tag}"))
        await expect(other.locator("select")).to_be_focused()
        await expect(other.locator("select")).to_have_value(code)
        await other.locator("select").blur()


async def test_the_map_leads_to_any_open_stage(table, visit):
    await dealt(table, mode="zen")
    run_sql(table, "UPDATE players SET stages_passed = 33")
    page, button = await opened(table, visit, "Alpine Campaign")
    await expect(button("Stage 34 ")).to_be_in_viewport()
    assert await serious_findings(page) == []
    await button("Stage 35 ").click()
    await expect(page.locator(".toast")).to_have_text("Win stage 34 first.")
    await button("World map").click()
    await expect(button("3 Eagle Crags Finish range 2")).to_be_visible()
    assert await serious_findings(page) == []
    for name in ("1 Pine Valley Pass", "Stage 2 ", "Play stage 2:"):
        await button(name).click()
    await expect(page.locator(".game h1")).to_contain_text("Stage 2 ")


async def test_a_review_steps_by_keyboard_and_keeps_its_place(table, visit):
    async with connected(table.url) as client:
        player = TablePlayer(client)
        player.view = await dealt(table, mode="classic", deal="E-417")
        await player.play_to_the_end()
        review = await client.ask("review", game=player.view["game"])
    page, button = await opened(table, visit, "Statistics")
    await button("Review").first.wait_for()
    assert await serious_findings(page) == []
    await button("Review").first.click()
    await expect(page.locator(".summary")).to_contain_text(f"{review['accuracy']}%")
    mistake = next(choice for choice in review["choices"] if choice["grade"] == "mistake")
    verdict = page.locator(".verdict")
    for key in ("End", "m"):
        await page.keyboard.press(key)
    said = f"{mistake['played']}Mistake{mistake['guidance']}"
    await expect(verdict).to_have_text(f"{said}Try from here")
    await expect(page.locator("[data-mark]")).to_have_count(2)
    assert await serious_findings(page) == []
    await page.keyboard.press("ArrowRight")
    await button("With hindsight").click()
    await button("Best possible game").press("Enter")
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Best possible game")
    await button("Back").click()
    await expect(page.locator(".review .slider")).to_have_value(str(mistake["step"] + 1))


async def test_a_replay_is_scrubbed_and_plays_to_its_end(sit):
    seat, line = await sit({"mode": "classic", "deal": "E-1"}), best_line(DEAL)
    await seat.play(DEAL, *line)
    await seat.button("Watch replay").click()
    slider = seat.page.get_by_role("slider")
    for step in (len(line) - 2, 5, len(line) - 2):
        await slider.fill(str(step))
        top = seat.pile.locator(".laid").last
        await expect(top).to_have_attribute("data-card", str(after(DEAL, line[:step]).pile))
    assert await serious_findings(seat.page) == []
    await seat.page.keyboard.press("Space")
    await expect(seat.button("Pause")).to_be_visible()
    await expect(slider).to_have_attribute("aria-valuetext", "You won!")
    await expect(seat.button("Play")).to_be_visible()


async def test_a_bivouac_takes_a_second_tap_too(table, visit):
    await dealt(table, mode="zen")
    run_sql(table, "UPDATE players SET coins = 450")
    page, _ = await opened(table, visit, "Shop", "Buy one", "Not now", "Buy one", "Buy it")
    await expect(page.get_by_text("You hold 1 of 2.")).to_be_visible()
    await expect(page.locator(".purse .chip")).to_have_accessible_name("250 coins")


async def test_a_reload_returns_to_the_game_and_back_closes_a_sheet(table, visit):
    page, button = await opened(table, visit, "Classic", "Easy")
    await expect(page.locator(".note")).to_contain_text("Clear every card")
    title = await page.locator(".game h1").inner_text()
    await page.reload()
    await expect(page.locator(".game h1")).to_have_text(title)
    await expect(page.locator(".game")).to_contain_text(
        re.compile("Cards left28.*Score.*Deck.*Pile")
    )
    await button("Menu").click()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator(".game")).to_be_visible()
    await page.go_back()
    await expect(page.locator(".home")).to_be_visible()


async def test_home_shows_that_todays_daily_is_done(table, visit):
    async with connected(table.url) as client:
        await one_draw(client, mode="daily")
    page = await visit(table.url)
    await expect(page.locator(".mode.daily")).to_contain_text("Done for today")


async def test_the_map_starts_at_the_next_stage_and_leads_to_a_shop_that_says_what_is_too_dear(
    table, visit
):
    page, button = await opened(table, visit, "Alpine Campaign")
    await page.locator(".trail").wait_for()
    await page.keyboard.press("Tab")
    await expect(button("Play stage 1")).to_be_focused()
    await button("Shop").click()
    await expect(button("Buy one")).to_contain_text("Not enough coins")
    await expect(button("Pine Forest")).not_to_contain_text("Not enough coins")
