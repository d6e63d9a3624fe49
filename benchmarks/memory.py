"""The bot's resident memory over many presses, and for each thousand servers."""

import asyncio
import math

from benchmarks.driving import flat_out, main, megabytes, report, running_bot
from tests.standin.players import crowd

SAMPLES = 10
FLAT = 0.05  # The most that memory may grow over the second half.
CHANNELS, ROLES = 30, 20
SERVERS_A_SHARD = 1000


async def over_presses(presses, size):
    async with running_bot() as bot:
        players = await crowd(bot.discord, size)
        samples = [megabytes(bot)]
        for _ in range(SAMPLES):
            await flat_out(players, at_once=8, presses=presses // SAMPLES)
            samples.append(megabytes(bot))
    print(f"MB every {presses // SAMPLES:,} presses:", *(f"{each:.0f}" for each in samples))
    most, growth = max(samples), samples[-1] / samples[SAMPLES // 2] - 1
    report(f"most over {presses:,} presses", f"{most:.0f} MB", "400 MB", most <= 400)
    report("growth over the second half", f"{growth:+.1%}", f"{FLAT:.0%}", growth <= FLAT)


async def for_servers(servers):
    async with running_bot(shards=math.ceil(servers / SERVERS_A_SHARD)) as bot:
        await asyncio.sleep(3)
        empty = megabytes(bot)
        await bot.kill()
        for _ in range(servers):
            await bot.discord.add_server(channels=CHANNELS, roles=ROLES)
        await bot.start()
        await asyncio.sleep(3 + servers / 500)
        each = (megabytes(bot) - empty) / servers * 1000
    report(f"1,000 servers of {CHANNELS} channels and {ROLES} roles", f"{each:.0f} MB")


async def benchmark(presses, players, servers):
    await over_presses(presses, players)
    await for_servers(servers)


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        presses=(100_000, "how many to make"),
        players=(1000, "how many make them"),
        servers=(5000, "how many the bot is in for the last figure"),
    )
