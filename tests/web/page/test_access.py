"""Every size of screen, the keyboard, screen readers, stillness, colour and sound."""

import pytest
from playwright.async_api import expect

from deals import Level, numbered_deal
from deals.campaign import stage
from engine import DRAW
from tests.web.harness import serious_findings
from tests.web.page.seat import Seat, after, best_line, dealt, name_of, run_sql

pytestmark = pytest.mark.asyncio(loop_scope="module")

REQUEST = {"mode": "classic", "deal": "E-1"}
DEAL = numbered_deal(Level.EASY, 1)
LINE = best_line(DEAL)
SIZES = [(360, 640), (390, 844), (640, 360), (844, 390), (820, 1180), (1920, 1080), (320, 180)]

BOXES = "(all) => all.map((one) => one.getBoundingClientRect().toJSON())"
COUNTING_SOUNDS = """
window.heard = {contexts: 0, notes: 0, music: 0};
const count = (owner, method, name) => {
  const real = owner[method];
  owner[method] = function (...rest) { heard[name]++; return real.apply(this, rest); };
};
count(OscillatorNode.prototype, "start", "notes");
count(HTMLMediaElement.prototype, "play", "music");
count(AudioContext.prototype, "createMediaElementSource", "contexts");
"""


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 1 and down > 1


async def test_the_largest_stage_fits_every_screen_inside_its_safe_area(table, sit):
    await dealt(table, mode="zen")
    run_sql(table, "UPDATE players SET stages_passed = 255")
    page = (await sit({"mode": "campaign", "stage": 256})).page
    await page.evaluate(
        "document.documentElement.style.setProperty('--discord-safe-area-inset-top', '24px')"
    )
    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        cards = await page.locator(".card").evaluate_all(BOXES)
        others = page.locator(":is(.tool, .deck, .pile, .round, .gauges, .chip, h1):visible")
        controls = await others.evaluate_all(BOXES)
        for box in cards + controls:
            assert 0 <= box["left"] < box["right"] <= width, (width, height)
            assert 24 <= box["top"] < box["bottom"] <= height, (width, height)
        for index, box in enumerate(controls):
            assert not any(overlap(box, other) for other in cards + controls[:index]), (width, box)
        if height >= 360:
            assert cards[0]["width"] >= 33, (width, height)


async def test_a_near_miss_plays_the_card(sit):
    seat, place = await sit(REQUEST), DEAL.start().fitting_places()[0]
    box = await seat.card(DEAL.cards[place]).bounding_box()
    await seat.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] + 15)
    await seat.shows(after(DEAL, [place]))


async def test_a_game_is_won_by_arrows_and_enter_alone(sit):
    seat, deal = await sit({"mode": "campaign", "stage": 1}), stage(1).deal
    keyboard, position = seat.page.keyboard, deal.start()
    for move in best_line(deal):
        from_left = sorted(position.open_places(), key=deal.layout.places.__getitem__)
        await keyboard.press("ArrowDown" if move == DRAW else "ArrowUp")
        for _ in range(0 if move == DRAW else from_left.index(move)):
            await keyboard.press("ArrowRight")
        await keyboard.press("Enter")
        position = position.after(move)
        await seat.pile.locator(f"[data-card='{position.pile}']").wait_for()
    await expect(seat.button("Next stage")).to_be_focused()


async def test_keys_for_ranks_and_tools_and_what_is_said_of_them(sit):
    seat = await sit(REQUEST)
    keyboard, log = seat.page.keyboard, seat.page.get_by_role("log")
    first, second = DEAL.start().fitting_places()  # Two kings.
    for king in (first, second):
        await keyboard.press("k")
        await expect(seat.card(DEAL.cards[king])).to_be_focused()
    await keyboard.press("Enter")
    await expect(log).to_contain_text("Pile: King of diamonds. It takes Queen or Ace.")
    await expect(seat.page.locator(".card:focus")).to_have_count(1)
    await keyboard.press("u")
    await keyboard.press("d")
    await seat.shows(after(DEAL, [DRAW]))
    await keyboard.press("s")
    await expect(log).to_contain_text("Uncovered: 10 of spades, 7 of spades")
    under = f"The top of a peak. Under {name_of(DEAL.cards[3])} and {name_of(DEAL.cards[4])}."
    await expect(seat.card(DEAL.cards[0])).to_have_accessible_description(under)


async def test_axe_finds_nothing_serious_on_any_screen_of_play(sit):
    seat = await sit({"mode": "classic", "deal": "E-3"})

    async def check(name):
        await seat.page.wait_for_function("() => document.getAnimations().length === 0")
        assert await serious_findings(seat.page) == [], name

    await seat.button("See next cards").click()
    await check("a question")
    await seat.agree()
    await seat.page.get_by_role("img", name="Next in the deck").wait_for()
    await seat.button("Hint").click()
    await seat.page.locator("[data-mark=hint]").wait_for()
    await check("the table")
    await seat.button("Menu").click()
    await check("the menu")
    await seat.page.keyboard.press("Escape")
    await seat.button("How to play").click()
    await check("the rules")
    await seat.button("Close").click()
    deal = numbered_deal(Level.EASY, 3)
    await seat.play(deal, *best_line(deal))
    await seat.dialog.wait_for()
    await check("the ending")
    await seat.button("Home").click()
    await seat.button("Classic").wait_for()
    await check("home")
    await seat.button("Classic").click()
    await check("the levels")


@pytest.mark.parametrize(
    ("device", "preference", "moves"),
    [("no-preference", True, True), ("reduce", True, False), ("no-preference", False, False)],
)
async def test_nothing_moves_for_those_who_ask(table, sit, device, preference, moves):
    await dealt(table, mode="zen")
    run_sql(table, "UPDATE players SET motion = ?", preference)
    seat = await sit(REQUEST, reduced_motion=device)
    moving = await seat.card(DEAL.cards[DEAL.start().fitting_places()[0]]).evaluate(
        """(card) => {
          card.click();
          const flying = document.querySelector(".laid:last-child").getAnimations().length > 0;
          return [flying, !document.querySelector("canvas").hidden];
        }"""
    )
    assert moving == [moves, moves]


@pytest.mark.parametrize(("four_colour", "inks"), [(False, 2), (True, 4)])
async def test_four_colours(table, sit, four_colour, inks):
    await dealt(table, mode="zen")
    run_sql(table, "UPDATE players SET four_colour = ?", four_colour)
    faces = (await sit(REQUEST)).page.locator(".card[data-open] .face")
    colours = await faces.evaluate_all("(all) => all.map((face) => getComputedStyle(face).color)")
    assert len(set(colours)) == inks


async def test_silent_until_a_tap_and_each_switch_is_remembered(table, visit):
    seat = Seat(await visit(), await dealt(table, **REQUEST))
    page = seat.page
    await page.add_init_script(COUNTING_SOUNDS)

    async def heard_on_a_draw():
        await page.goto(table.url)
        await seat.button("(Classic|Draw)").wait_for()  # A reload returns to the game.
        assert await page.evaluate("heard") == {"contexts": 0, "notes": 0, "music": 0}
        if not await seat.deck.count():
            await seat.resume()
        await seat.deck.click()
        heard = await page.evaluate("heard")
        return heard["notes"] > 0, heard["music"] > 0

    assert await heard_on_a_draw() == (True, True)
    for switch, expected in (("Soundtrack", (True, False)), ("Sounds", (False, False))):
        await seat.button("Menu").click()
        await page.get_by_role("switch", name=switch).uncheck()
        assert await heard_on_a_draw() == expected
