"""The README's picture of the live table: three phones, the last caught as a peak is cleared."""

import asyncio
from io import BytesIO
from tempfile import TemporaryDirectory

from PIL import Image

from deals import Level, numbered_deal
from tests.web.harness import LocalTable, chromium
from tests.web.page.seat import Seat, best_line, dealt, run_sql

PHONE, DENSITY, GAP = {"width": 390, "height": 760}, 1.5, 12
DEAL = numbered_deal(Level.EASY, 1)
AT_REST_MS = 2500

# Stops the page's animations, and its particles, a moment after a tap.
FREEZING = """(card) => {
  const start = performance.now();
  const frame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) => frame(() => draw(start + 380));
  card.click();
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = animation.effect.target.matches(".laid") ? 110 : 380;
  }
}"""


async def _phones():
    with TemporaryDirectory() as folder:
        async with LocalTable(folder) as table, chromium() as browser:
            page = None

            async def sit(**request):
                nonlocal page  # A new one each time, as a reload would return to the last game.
                page = await browser.new_page(viewport=PHONE, device_scale_factor=DENSITY)
                seat = Seat(page, await dealt(table, **request))
                await page.goto(table.url)
                await seat.resume()
                return seat

            async def at_rest():
                await page.mouse.move(0, 0)
                await page.wait_for_timeout(AT_REST_MS)
                return await page.screenshot()

            await sit(mode="classic", deal="E-417")
            dawn = await at_rest()
            run_sql(table, "UPDATE players SET stages_passed = 255, card_back = 'aurora'")
            await sit(mode="campaign", stage=256)
            everest = await at_rest()
            run_sql(table, "UPDATE players SET card_back = 'owl'")
            seat, line = await sit(mode="classic", deal="E-1"), best_line(DEAL)
            summit = next(move for move in line if move in DEAL.layout.summits)
            await seat.play(DEAL, *line[: line.index(summit)])
            await at_rest()
            await seat.card(DEAL.cards[summit]).evaluate(FREEZING)
            return dawn, everest, await at_rest()


def live_table(path):
    phones = [Image.open(BytesIO(data)) for data in asyncio.run(_phones())]
    width, height = phones[0].size
    sheet = Image.new("RGB", (len(phones) * (width + GAP) - GAP, height), "white")
    for index, phone in enumerate(phones):
        sheet.paste(phone, (index * (width + GAP), 0))
    sheet.save(path, quality=88, subsampling=0)
