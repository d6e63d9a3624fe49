"""What the benchmarks of the real process share: starting it, pressing, and reporting."""

import asyncio
import math
import os
import random
import subprocess
import time
from argparse import ArgumentDefaultsHelpFormatter, ArgumentParser
from collections import Counter, deque
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.standin.discord import StandIn
from tests.standin.players import said_busy
from tests.standin.process import BotProcess

# Simulated players press faster than people, and a backup would disturb the figures.
SETTINGS = {"THREEPEAKS_PRESS_RATE": 1000, "THREEPEAKS_BACKUP_DAYS": 0}


def main(benchmark, description, **flags):
    """Each flag is its default and what it means. They are passed to `benchmark` by name."""
    parser = ArgumentParser(description=description, formatter_class=ArgumentDefaultsHelpFormatter)
    for name, (default, meaning) in flags.items():
        parser.add_argument(f"--{name}", type=int, default=default, help=meaning)
    before, began = stolen_seconds(), time.monotonic()
    asyncio.run(benchmark(**vars(parser.parse_args())))
    stolen = (stolen_seconds() - before) / (time.monotonic() - began) / os.cpu_count()
    report("processor time taken by the host", f"{stolen:.0%}")


def stolen_seconds():
    """How long a virtual machine's cores have waited for real ones. Known on Linux only."""
    totals = Path("/proc/stat")
    if not totals.exists():
        return math.nan
    return int(totals.read_text(encoding="ascii").split()[8]) / os.sysconf("SC_CLK_TCK")


def report(name, figure, target=None, met=None):
    verdict = "" if target is None else f"target {target}: {'met' if met else 'MISSED'}"
    print(f"{name:<46}{figure:>16}   {verdict}".rstrip(), flush=True)


@asynccontextmanager
async def running_bot(*, shards=1, **options):
    with TemporaryDirectory() as folder:
        async with (
            StandIn(shards=shards) as discord,
            BotProcess(discord, folder, **SETTINGS | options) as bot,
        ):
            yield bot
            assert not discord.violations, discord.violations[:5]
            assert "Traceback" not in bot.log, bot.log[-3000:]


def peak_megabytes(bot):
    """Known on Linux only."""
    status = Path(f"/proc/{bot.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def megabytes(bot):
    """Resident memory."""
    words = ["ps", "-o", "rss=", "-p", str(bot.process.pid)]
    return int(subprocess.check_output(words)) * 1024 / 1e6


def processor_seconds(bot):
    """Known on Linux only."""
    if not Path("/proc/stat").exists():
        return math.nan
    status = Path(f"/proc/{bot.process.pid}/stat").read_bytes().rpartition(b")")[2].split()
    return sum(map(int, status[11:13])) / os.sysconf("SC_CLK_TCK")


class Tally:
    """What became of some presses. One that was turned away or never answered took for ever."""

    def __init__(self):
        self.times = []
        self.kinds = Counter()
        self.busy = 0
        self.unanswered = 0
        self.pictures = []
        self.seconds = 0

    def add(self, interaction):
        busy = said_busy(interaction)
        self.busy += busy
        self.unanswered += not interaction.answered
        served = interaction.answered and not busy
        self.times.append(interaction.seconds if served else math.inf)
        kind = interaction.data.get("custom_id", "command").partition(":")[0]
        self.kinds[kind] += 1
        if served and kind in ("play", "draw"):
            self.pictures += interaction.message.files.values()

    @property
    def largest_picture(self):
        return max(self.pictures, default=0)

    @property
    def rate(self):
        return (len(self.times) - self.busy - self.unanswered) / self.seconds

    def milliseconds(self, share):
        return 1000 * sorted(self.times)[math.ceil(share * len(self.times)) - 1]

    def within(self, seconds):
        return sum(each <= seconds for each in self.times) / len(self.times)


async def flat_out(players, *, at_once, presses=math.inf, seconds=math.inf):
    """Players take turns, and each answer is followed at once by the next press."""
    tally, waiting, began = Tally(), deque(players), time.monotonic()

    async def keep_pressing():
        nonlocal presses
        while presses > 0 and time.monotonic() - began < seconds:
            presses -= 1
            player = waiting.popleft()
            tally.add(await player.step())
            waiting.append(player)

    await asyncio.gather(*(keep_pressing() for _ in range(min(at_once, len(players)))))
    tally.seconds = time.monotonic() - began
    return tally


async def at_rate(press, rate, seconds):
    """Calls `press` at random moments, whether or not earlier calls have been answered."""
    tally, moments, began = Tally(), random.Random(0), time.monotonic()

    async def record():
        tally.add(await press())

    async with asyncio.TaskGroup() as presses:
        for moment in sorted(moments.uniform(0, seconds) for _ in range(round(rate * seconds))):
            if (wait := began + moment - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            presses.create_task(record())
        tally.seconds = max(seconds, time.monotonic() - began)
    return tally


def in_turn(players):
    """A `press` for `at_rate`, made by whoever has been idle longest."""
    idle = asyncio.Queue()
    for player in players:
        idle.put_nowait(player)

    async def press():
        player = await idle.get()
        interaction = await player.step()
        idle.put_nowait(player)
        return interaction

    return press
