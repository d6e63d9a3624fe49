import json
import re

import pytest
from playwright.async_api import expect

from bot.play.admin import moderation
from bot.play.context import Caller
from bot.play.core.submit import submit
from bot.play.core.view import Command, Verb
from bot.play.tournaments import schedule
from bot.play.versus import lobby
from tests.bot.play.playing import Climber
from tests.web.harness import serious_findings
from tests.web.players import TablePlayer
from tests.web.versus.conftest import CHANNEL, SERVER

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def pushed(client, wanted):
    while True:
        push = await client.push()
        if push.get("type") == "versus" and wanted(push["race"]):
            return push["race"]


async def at_the_board(client, race):
    player = TablePlayer(client)
    player.view = (await client.ask("versus_board", race=race))["view"]
    return player


async def test_a_room_is_a_lobby_and_a_latecomer_watches(room):
    async with await room.seat(1, "Ada") as ada, await room.seat(2, "Ben") as ben:
        race = (await ada.ask("versus"))["race"]["id"]
        assert (await pushed(ben, lambda race: race["racers"]))["you"] is None
        assert (await ben.ask("versus"))["race"]["you"] == 1
        assert (await ada.ask("versus_start", race=race))["race"]["phase"] == "countdown"
        assert (await ada.ask("versus_board", race=race))["view"] is None
        room.skipped += 6
        await pushed(ben, lambda race: race["phase"] == "racing")
        adas, bens = await at_the_board(ada, race), await at_the_board(ben, race)
        assert adas.view["position"] == bens.view["position"]

        async with await room.seat(3, "Cy") as cy, await room.seat(4, "Di", CHANNEL + 1) as di:
            assert (await pushed(cy, lambda race: race["phase"] == "racing"))["you"] is None
            assert (await cy.ask("versus"))["race"]["id"] == race
            assert (await cy.ask("versus_board", race=race))["view"] is None
            await adas.play_to_the_end()
            seen = await pushed(cy, lambda race: race["racers"][0]["done"])
            assert seen["racers"][0]["cleared"] == 28 - len(adas.view["position"]["held"])
            assert not re.search(r'"[2-9TJQKA][SHDC]"', json.dumps(seen))
            await ben.ask("versus_leave", race=race)
            podium = await pushed(cy, lambda race: race["phase"] == "over")
            assert podium["note"] == "🏆 Ada wins."
            assert podium["racers"][0]["facts"][-1] == "tapped at the table"
            assert "error" in await di.ask("versus_look", race=race) and di.pushes == []


async def test_chat_and_the_table_share_a_race_that_the_clock_ends(room):
    services = room.services

    def ben():
        return Caller(2, "Ben", SERVER, CHANNEL, services.clock.now())

    async with await room.seat(1, "Ada") as ada:
        race = await lobby.enter(services, ben())
        await ada.ask("versus")
        await lobby.start(services, ben(), race.id)
        room.skipped += 6
        board = await lobby.board(services, ben(), await lobby.watch(services, ben(), race.id))
        await submit(services, ben(), board.view.game, 0, Command(Verb.DRAW))
        await (await at_the_board(ada, str(race.id))).play_to_the_end()
        room.skipped += 93
        podium = await pushed(ada, lambda race: race["phase"] == "over")
        how = {racer["name"]: racer["facts"][-1] for racer in podium["racers"]}
        assert how == {"Ada": "tapped at the table", "Ben": "pressed in chat"}


async def test_the_page_from_an_invitation_to_a_rematch(room, visit):
    page = await visit(await room.address(2, "Ben"), reduced_motion="reduce")
    await page.get_by_role("button", name="Versus").wait_for()
    async with await room.seat(1, "<b>Ada") as ada:
        race = (await ada.ask("versus"))["race"]["id"]
        await page.get_by_role("button", name="Join").click()
        await expect(page.locator(".lanes .name")).to_have_text(["<b>Ada", "Ben"])
        await ada.ask("versus_start", race=race)
        await expect(page.locator(".countdown")).to_be_visible()
        room.skipped += 6
        await page.locator(".game .rivals li").wait_for()

        adas = await at_the_board(ada, race)
        await adas.play_to_the_end()
        cleared = f"{28 - len(adas.view['position']['held'])} of 28 cards cleared"
        await expect(page.locator(".rivals .climbed")).to_have_attribute("aria-label", cleared)
        room.skipped += 93
        await page.reload()
        await page.get_by_role("button", name="Standings").click()
        await page.get_by_role("button", name="Rematch").wait_for()
        await ada.ask("versus", again=True)
        await page.get_by_role("button", name="Rematch").press("Enter")
        await expect(page.locator(".lanes li")).to_have_count(2)
        assert await serious_findings(page) == []
        await page.get_by_role("button", name="Back").click()
        await pushed(ada, lambda next: len(next["racers"]) == 2 and next["id"] != race)
        await pushed(ada, lambda next: len(next["racers"]) == 1)


async def test_a_time_to_come_is_said_as_a_wait(room):
    async with await room.seat(1, "Ada") as ada, await room.seat(2, "Ben") as ben:
        race = (await ada.ask("versus"))["race"]["id"]
        await ben.ask("versus")
        room.skipped += 60
        refusal = (await ben.ask("versus_start", race=race))["error"]["message"]
        assert re.search(r"You can start it too in \d+ seconds\.$", refusal)


async def test_standings_and_home_follow_a_new_tournament_and_a_void(room, visit):
    services = room.services
    home, board = [await visit(await room.address(9, "Cy")) for _ in range(2)]
    ada = Climber(services, 1, services.clock.now(), SERVER)
    await ada.deal("daily")
    await ada.give_up()
    await board.get_by_role("button", name="Leaderboards").click()
    await expect(board.locator(".standings")).to_contain_text("Climber 1")
    await moderation.set_voided(services, ada.caller, ada.view.game, True)
    await schedule.hold(services, ada.caller, schedule.Plan("Cup", deals=1))
    await expect(board.locator(".standings")).not_to_contain_text("Climber 1")
    await expect(home.locator(".mode.tournament")).to_contain_text("Cup")
