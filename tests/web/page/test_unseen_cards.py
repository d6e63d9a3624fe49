"""No card reaches the page before its player has been shown it."""

import re

import pytest
from playwright.async_api import expect

from deals import Level, numbered_deal
from tests.web.harness import LocalTable
from tests.web.page.seat import Seat, after, dealt, run_sql

pytestmark = pytest.mark.asyncio(loop_scope="module")

DEAL = numbered_deal(Level.EASY, 1)
CARDS = str(DEAL).split()
OTHER_DECK = CARDS[:29] + CARDS[:28:-1]


async def traffic(folder, visit, cards):
    """All that the page is sent up to a draw, and with it, without the game's id and the time."""
    folder.mkdir()
    async with LocalTable(folder) as table:
        view = await dealt(table, mode="classic", deal="E-1")
        run_sql(table, "UPDATE games SET cards = ?", " ".join(cards))
        page, frames = await visit(reduced_motion="reduce"), []
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
        await page.goto(table.url)
        seat = Seat(page, view)
        await seat.resume()
        first = DEAL.start().fitting_places()[0]
        await seat.play(DEAL, first, after(DEAL, [first]).fitting_places()[0])
        await seat.button("Undo").click()
        await seat.button("Play any card").click()
        await seat.agree()
        await expect(page.get_by_role("img", name="60 coins")).to_be_visible()
        before = len(frames)
        await seat.deck.click()
        await expect(seat.pile).to_have_accessible_name(re.compile("It takes"))
        await page.close()
    plain = [re.sub(r'"now":\d+', "", frame.replace(view["game"], "")) for frame in frames]
    return plain[:before], plain[before:]


async def test_two_decks_give_the_same_bytes_until_a_draw(tmp_path, visit):
    one, one_drawn = await traffic(tmp_path / "one", visit, CARDS)
    other, other_drawn = await traffic(tmp_path / "other", visit, OTHER_DECK)
    assert len(one) == 8
    assert one == other
    assert one_drawn != other_drawn


async def test_nothing_of_a_race_is_sent_before_its_start(table):
    first, second = [await dealt(table, mode="race") for _ in range(2)]
    assert first["game"] != second["game"]
    assert first | {"game": ""} == second | {"game": ""}
    assert {*first["position"]["cards"], first["position"]["pile"]} == {"?"}
