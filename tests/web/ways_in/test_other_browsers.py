"""A game won by real clicks in Firefox and WebKit. Screenshots go to `build/browsers`."""

import asyncio
import json

import pytest

from deals import Level, numbered_deal
from engine import DRAW
from tests.tools import ROOT
from tests.web.harness import LocalTable
from tests.web.other_browsers import Firefox, WebKit
from tests.web.page.seat import after, best_line, dealt, name_of, run_sql

PILE = "document.querySelector('.pile').getAttribute('aria-label')"
# The middle of an element, if a tap there would reach it.
MIDDLE = """JSON.stringify([...document.querySelectorAll(%s)].flatMap((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return element.contains(document.elementFromPoint(...middle)) ? [middle] : [];
}))"""


async def find(browser, selector):
    """Waits until it is in view, and has stopped moving."""
    before = None
    async with asyncio.timeout(30):
        while True:
            now = json.loads(await browser.text_of(MIDDLE % json.dumps(selector)))
            if now and now == before:
                return now[0]
            before = now
            await asyncio.sleep(0.05)


@pytest.mark.parametrize("kind", [Firefox, WebKit])
async def test_a_game_is_won(tmp_path, kind):
    deal, shots = numbered_deal(Level.EASY, 7), ROOT / "build/browsers"
    shots.mkdir(parents=True, exist_ok=True)
    async with LocalTable(tmp_path) as table, kind.open(tmp_path) as browser:

        async def photograph(name):
            (shots / f"{kind.__name__}-{name}.png").write_bytes(await browser.screenshot())

        await dealt(table, mode="classic", deal="E-7")
        await browser.go(table.url)
        tile = await find(browser, ".mode.classic")
        await photograph("home")
        await browser.tap(*tile)
        await find(browser, ".card:enabled")
        await asyncio.sleep(1)  # A tap so soon would pass for the second half of a double tap.
        await photograph("deal")
        moves = best_line(deal)
        for made, move in enumerate(moves):
            pile = name_of(after(deal, moves[:made]).pile)
            async with asyncio.timeout(30):
                while pile not in await browser.text_of(PILE):
                    await asyncio.sleep(0.05)
            name = "Draw" if move == DRAW else name_of(deal.start().cards[move])
            await browser.tap(*await find(browser, f'.game button[aria-label^="{name}"]:enabled'))
        await find(browser, ".honours")
        await photograph("result")
        assert run_sql(table, "SELECT ending FROM results") == [("won",)]
    assert table.log == ""
