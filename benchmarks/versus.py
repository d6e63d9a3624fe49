"""Many live races at once through the real process, beside other players' ordinary presses."""

import asyncio
import gc
import random
import time
from itertools import pairwise

from benchmarks.driving import (
    Tally,
    at_rate,
    flat_out,
    in_turn,
    main,
    processor_seconds,
    report,
    running_bot,
)
from bot.play.versus.lobby import COUNTDOWN_MILLISECONDS
from bot.play.versus.progress import SECONDS
from tests.standin.players import Player, crowd, with_verb
from tests.standin.world import Person

PRESS_SECONDS = 2  # What a racer takes over each press, on average.
STARTS_SECONDS = 5  # All the races are started within this time.
LOOK_SECONDS = 0.05
PATIENCE_SECONDS = SECONDS + 30


async def seen(condition):
    """The time at which it came true."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(LOOK_SECONDS)
    return time.monotonic()


class Race:
    def __init__(self, discord, channel, size):
        self.discord = discord
        self.players = [
            Player(discord, Person(f"Racer {seat}", channel), seed=seat) for seat in range(size)
        ]
        self.public = self.start = None
        self.board_waits = []
        self.edited = []

    async def gather(self):
        first, *others = self.players
        self.public = (await self.discord.command(first.person, "versus")).message
        self.start = with_verb(self.public, "versus-start")[0]
        for player in others:
            join = self.public.button("Join")
            player.board = (await self.discord.press(player.person, self.public, join)).message

    async def run(self, tally, chance):
        await asyncio.sleep(chance.uniform(0, STARTS_SECONDS))
        first = self.players[0]
        starts_at = time.monotonic() + COUNTDOWN_MILLISECONDS / 1000
        first.board = (await self.discord.press(first.person, self.public, self.start)).message
        playing = (self._play(player, starts_at, tally, chance) for player in self.players)
        await asyncio.gather(self._watch(), *playing)

    async def _play(self, player, starts_at, tally, chance):
        self.board_waits.append(await seen(lambda: player.board.files) - starts_at)
        while True:
            await asyncio.sleep(chance.uniform(0.5, 1.5) * PRESS_SECONDS)
            if not with_verb(player.board, "draw"):
                return
            tally.add(await player.step())

    async def _watch(self):
        while not self.public.button("Rematch"):
            edits = self.public.edits
            self.edited.append(await seen(lambda edits=edits: self.public.edits > edits))


async def benchmark(races, size, rate):
    async with running_bot() as bot:
        discord, chance, racing = bot.discord, random.Random(0), Tally()
        others = await crowd(discord, 5 * rate)
        await flat_out(others, at_once=8, presses=len(others))
        field = [Race(discord, await discord.add_server(), size) for _ in range(races)]
        for race in field:
            await race.gather()
        gc.disable()  # The stand-in's own pauses would count against the bot.
        alone = await at_rate(in_turn(others), rate, 10)
        before, began = processor_seconds(bot), time.monotonic()
        beside, *_ = await asyncio.gather(
            at_rate(in_turn(others), rate, 60), *(race.run(racing, chance) for race in field)
        )
        used = (processor_seconds(bot) - before) / (time.monotonic() - began)
        gc.enable()

    report("races that reached their podium", sum(bool(r.public.button("Rematch")) for r in field))
    for name, tally in (("alone", alone), ("beside the races", beside), ("in a race", racing)):
        spread = f"{tally.milliseconds(0.5):.0f}, {tally.milliseconds(0.99):.0f} ms"
        report(f"a press {name}, median and 99%", spread)
    report("the bot's share of one core", f"{used:.0%}")
    prompt = beside.within(0.25)
    report("ordinary presses within 250 ms", f"{prompt:.2%}", "99%", prompt >= 0.99)
    lost = sum(tally.busy + tally.unanswered for tally in (beside, racing))
    report("presses turned away or unanswered", lost, "0", not lost)
    waits = sorted(wait for race in field for wait in race.board_waits)
    report("a board, median and latest", f"{waits[len(waits) // 2]:.1f}, {waits[-1]:.1f} s")
    apart = max(max(race.board_waits) - min(race.board_waits) for race in field)
    report("boards of one race, furthest apart", f"{apart:.1f} s")
    gaps = [later - earlier for race in field for earlier, later in pairwise(race.edited)]
    spaced = min(gaps) >= 2 - LOOK_SECONDS
    report("edits of a public message, closest", f"{min(gaps):.1f} s", "2 s", spaced)
    report("edits of a public message, furthest apart", f"{max(gaps):.1f} s")


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        races=(100, "how many at once"),
        size=(2, "players in each, from 2 to 8"),
        rate=(30, "ordinary presses a second"),
    )
