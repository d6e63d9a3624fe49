"""A player at the page, and the connection between it and the server."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing

from playwright.async_api import expect

import solver
from engine import DRAW
from tests.web.harness import PATIENCE, connected

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
TAPPING = """async (names) => {
  for (const name of names) {
    const find = () => document.querySelector(`.game button[aria-label^="${name}"]:enabled`);
    // As a player does, it waits to see the card that was drawn.
    const blind = () => document.querySelector('.pile[aria-label*="face down"]');
    while (!find() || blind()) await new Promise((done) => setTimeout(done, 10));
    find().click();
  }
}"""


def name_of(card):
    rank, suit = str(card)
    return f"{RANKS.get(rank, rank)} of {SUITS[suit]}"


def best_line(deal):
    return list(solver.par(deal.start()).moves)


def after(deal, moves):
    position = deal.start()
    for move in moves:
        position = position.after(move)
    return position


def run_sql(table, statement, *values):
    with closing(sqlite3.connect(table.database)) as database, database:
        return database.execute(statement, values).fetchall()


async def dealt(table, **request):
    """The view of a new game, which is then the only unfinished one of its mode."""
    async with connected(table.url) as client:
        for game in (await client.ask("home"))["unfinished"]:
            if game["mode"] == request["mode"]:
                view = (await client.ask("act", game=game["game"], verb="look"))["view"]
                finish = {"verb": "finish", "revision": view["revision"], "confirmed": True}
                await client.ask("act", game=game["game"], **finish)
        return (await client.ask("deal", **request))["view"]


async def act(table, game, verb="look", **fields):
    """From another device."""
    async with connected(table.url) as client:
        view = (await client.ask("act", game=game, verb="look"))["view"]
        reply = await client.ask("act", game=game, revision=view["revision"], verb=verb, **fields)
        return reply["view"]


class Wire:
    """Carries the page's socket, and can slow it, hold either direction, or cut it."""

    def __init__(self):
        self.delay = 0  # Each way, in seconds.
        self.up, self.down = asyncio.Event(), asyncio.Event()
        self.sent = []
        self._tasks = []
        self.open()

    def open(self):
        self.up.set()
        self.down.set()

    def route(self, page_end):
        self._page_end, self._server_end = page_end, page_end.connect_to_server()
        self._carry(page_end, self._server_end, self.up, self.sent)
        self._carry(self._server_end, page_end, self.down, [])

    async def cut(self):
        """Whatever is being held is lost."""
        self.stop()
        await self._server_end.close()
        await self._page_end.close()

    def stop(self):
        while self._tasks:
            self._tasks.pop().cancel()

    def moves(self):
        return [message for message in self.sent if message.get("verb", "look") != "look"]

    def _carry(self, source, target, gate, record):
        queue, clock = asyncio.Queue(), asyncio.get_running_loop().time

        def take(message):
            record.append(json.loads(message))
            queue.put_nowait((clock() + self.delay, message))

        async def deliver():
            while True:
                due, message = await queue.get()
                await asyncio.sleep(due - clock())
                await gate.wait()
                target.send(message)

        source.on_message(take)
        self._tasks.append(asyncio.create_task(deliver()))


class Seat:
    def __init__(self, page, view=None, wire=None):
        self.page, self.view, self.wire = page, view, wire
        self.game = view and view["game"]
        self.deck = page.get_by_role("button", name=re.compile("^Draw"))
        self.pile = page.locator(".pile")
        self.dialog = page.get_by_role("dialog")
        self.toast = page.locator(".toast")

    async def resume(self):
        await self.page.locator(f".mode.{self.view['mode']}").click()
        await self.deck.wait_for()

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{name}"))

    async def agree(self):
        """By the keyboard, since a tap so soon after the last could pass for its second half."""
        await self.button("Buy it").press("Enter")

    def card(self, card):
        return self.page.get_by_role("button", name=name_of(card), exact=True)

    async def play(self, deal, *moves):
        """Taps as fast as the cards open. It is done in the page, where that is much quicker."""
        cards = deal.start().cards
        names = ["Draw" if move == DRAW else name_of(cards[move]) for move in moves]
        async with asyncio.timeout(PATIENCE):
            await self.page.evaluate(TAPPING, names)

    async def shows(self, position):
        await expect(self.pile).to_have_accessible_name(re.compile(name_of(position.pile)))
        await expect(self.deck).to_have_accessible_name(re.compile(f", {len(position.deck)} card"))
        await expect(self.pile.locator(".laid").last).to_have_attribute(
            "data-card", str(position.pile)
        )
        cards = await self.page.locator(".card:visible").evaluate_all(
            "(cards) => cards.map((card) => [card.ariaLabel, !card.disabled])"
        )
        opened = {position.layout.card_place(place) for place in position.open_places()}
        assert cards == [
            [name_of(position.cards[place]), place in opened]
            for place in range(len(position.layout.places))
            if position.holds(place)
        ]
