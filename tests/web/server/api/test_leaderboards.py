import pytest
from playwright.async_api import expect

from bot.play.account import sessions
from bot.play.account.sessions import Identity
from bot.play.shared.rankings import Period
from tests.web.harness import PHONE, chromium, serious_findings
from tests.web.players import one_draw

GUILD = 77


async def test_every_board_can_be_had_in_a_server_and_none_outside(join):
    ada = await join(guild=GUILD)
    await one_draw(ada, mode="daily")
    boards = {period: (await ada.ask("leaderboard", period=period))["board"] for period in Period}
    assert [each["key"] for each in boards[Period.TODAY]["periods"]] == list(Period)
    assert boards[Period.WEEK]["own"]["name"] == "Ada"
    assert boards[Period.RACES]["rows"] == []
    assert (await (await join()).ask("leaderboard", period="today"))["board"] is None


@pytest.mark.slow
async def test_a_board_turns_its_pages_and_keeps_names_as_text(server, join):
    names = ["<img src=x> & **Co**", *(f"Climber {number}" for number in range(11))]
    for player, name in enumerate(names, 1):
        await one_draw(await join(player, name, GUILD), mode="daily")
    link = await sessions.make_link(server.services, Identity(12, names[-1], GUILD), None)
    async with chromium() as browser:
        page = await browser.new_page(viewport=PHONE, reduced_motion="reduce")
        await page.goto(f"{server.url}#link={link}")
        await page.get_by_role("button", name="Leaderboards").click()
        listed = page.locator(".standings bdi")
        await expect(listed).to_have_text(names[:10])
        await expect(page.get_by_role("list", name="Your place")).to_contain_text(names[-1])
        assert await serious_findings(page) == []
        await page.get_by_role("button", name="Next page").press("Enter")
        await expect(listed).to_have_text(names[10:])
        await expect(page.get_by_role("button", name="Next page")).to_be_focused()
        await page.get_by_role("button", name="Yesterday").click()
        await expect(page.get_by_text("Nobody is on this leaderboard yet.")).to_be_visible()
