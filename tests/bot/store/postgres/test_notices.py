from bot import features
from bot.hosting.listening import listening
from bot.play.account import privacy
from bot.play.account.sessions import Identity
from bot.play.context import Caller
from bot.play.events import Change
from bot.play.shared import languages
from bot.play.versus import lobby
from bot.web.server import build
from bot.web.site import Site
from tests.databases import needs_postgres
from tests.standin.discord import until
from tests.web.harness import connected

pytestmark = needs_postgres


async def test_a_burst_of_changes_arrives_whole_and_once(processes):
    sender, hearer, _ = processes
    sent = [Change(2**62 + n, 2**63 - 1, n, n % 2 or None) for n in range(1000)]
    own, heard = [], []
    with sender.events.listening(None, own.append), hearer.events.listening(None, heard.append):
        for change in sent:
            sender.events.publish(change)
        await until(lambda: len(heard) >= len(sent))
        hearer.events.publish_contest(5)  # Behind any echo.
        await until(lambda: own[-1].contest == 5)
    assert heard[:-1] == sent
    assert len(own) == len(sent) + 1


async def test_a_race_reaches_a_table_in_another_process(processes):
    here, elsewhere, _ = processes
    site = Site(here, features.WEB, sole_player=Identity(1, "Ada", server=500, channel=600))
    async with listening(await build(site), "127.0.0.1", 0, "") as port:
        site.origins.add(f"http://127.0.0.1:{port}")
        async with connected(f"http://127.0.0.1:{port}/") as client:
            await client.ask("ping")
            for player, name in ((2, "Ben"), (3, "Cleo")):
                await lobby.enter(elsewhere, Caller(player, name, 500, 600, here.clock.now()))
                while (push := await client.push())["race"]["racers"][-1]["name"] != name:
                    pass
    assert [racer["name"] for racer in push["race"]["racers"]] == ["Ben", "Cleo"]


async def test_a_language_chosen_or_deleted_elsewhere_is_not_remembered(processes):
    here, elsewhere, _ = processes
    ada = Caller(1, "Ada", 500, 600, here.clock.now())
    assert await languages.chosen(here, 1) is None

    await languages.choose(elsewhere, ada, "de")
    await until(lambda: 1 not in here.chosen_languages)
    assert await languages.chosen(here, 1) == "de"

    await privacy.delete(elsewhere, ada)
    await until(lambda: 1 not in here.chosen_languages)
    assert await languages.chosen(here, 1) is None
