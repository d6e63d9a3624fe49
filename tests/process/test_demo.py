import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser import open_demo
from tests.standin.discord import until
from tests.tools import program


def test_two_players_in_a_real_browser():
    program("chromium")
    began = datetime.now(UTC)
    with open_demo() as demo:
        expect(demo.last_message).to_contain_text("Type /threepeaks")
        demo.command("threepeaks")
        picture = demo.last_message.locator(".gallery-image")
        expect(picture).to_have_js_property("naturalWidth", 1100)
        demo.press(demo.last_message.get_by_role("button", name=re.compile(r"^Draw$")))
        expect(demo.last_message).to_contain_text("Deck 22")
        sent = demo.last_message.locator("time").first.get_attribute("datetime")
        assert began < datetime.fromisoformat(sent) < datetime.now(UTC)

        demo.view_as("Bob")
        demo.press(demo.last_message.get_by_role("button", name=re.compile(r"^Draw$")))
        expect(demo.last_message).to_contain_text("someone else's game")
        assert demo.log == ""


def test_on_a_phone_the_buttons_stay_put_and_menus_forget_their_picks():
    program("chromium")
    with open_demo(width=390, height=844) as demo:
        demo.command("threepeaks")
        draw = demo.last_message.get_by_role("button", name=re.compile(r"^Draw$"))
        for _ in range(23):
            demo.press(draw)
            menu = demo.last_message.locator(".select-trigger").bounding_box()
            timeline = demo.page.locator("#channel-timeline").bounding_box()
            assert menu["y"] + menu["height"] <= timeline["y"] + timeline["height"]

        demo.command("settings")
        demo.pick("Morning results at 09:00", "Morning results at 07:00")
        demo.press("Posts")
        expect(demo.last_message.locator(".select-trigger").nth(2)).to_contain_text(
            "Games are public"
        )


def test_a_race_runs_in_chat_while_a_table_is_open():
    program("chromium")
    with open_demo() as demo:
        demo.command("play")
        link = demo.last_message.get_by_role("link", name="Open in a browser").get_attribute("href")
        table = demo.page.context.browser.new_page()
        table.goto(link)
        table.locator(".home").wait_for()
        demo.command("versus")
        demo.press("Race the computer")
        draw = demo.last_message.get_by_role("button", name=re.compile(r"^Draw$"))
        draw.wait_for()
        for left in range(22, 10, -1):  # The public message changes all the while.
            demo.page.wait_for_timeout(300)
            demo.press(draw)
            expect(demo.last_message).to_contain_text(f"Deck {left}")
        assert demo.log == ""


async def test_with_no_token_run_can_open_the_demo(bot):
    bot.settings = {
        "DISCORD_TOKEN": None,
        "BROWSER": "true",
    }  # A command that opens nothing.
    await bot.launch("--or-demo")
    await until(lambda: "Play at http://127.0.0.1:" in bot.log or not bot.running, 60)
    assert bot.running
    assert bot.log.startswith("DISCORD_TOKEN is not set, so this is the demo")
    assert not bot.database.exists()
    await bot.terminate()
