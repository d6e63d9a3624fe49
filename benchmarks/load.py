"""A crowd in every mode, with hints and reviews, beside a bot that draws each board afresh."""

import asyncio
import gc
import random

from benchmarks.driving import (
    at_rate,
    flat_out,
    in_turn,
    main,
    megabytes,
    processor_seconds,
    report,
    running_bot,
)
from tests.standin.audit import audit
from tests.standin.players import crowd

AT_ONCE = 16
PRESSES_IN_A_GAME = 50
BASELINE = """
from benchmarks.pictures import draw_afresh
from bot.chat.board import describe
from bot.cli.main import main
describe.draw_board = draw_afresh
raise SystemExit(main())
"""


async def gather_crowd(bot, size):
    """Everyone has a board. A keen tenth, spread through their games, make half of the presses.

    Without them, no game would reach its end and its review within the benchmark.
    """
    players = await crowd(bot.discord, size)
    await flat_out(players, at_once=AT_ONCE, presses=size)
    keen, chance = players[: max(AT_ONCE, size // 10)], random.Random(0)
    head_starts = [chance.randrange(PRESSES_IN_A_GAME) for _ in keen]
    for step in range(PRESSES_IN_A_GAME):
        going = [player for player, steps in zip(keen, head_starts, strict=True) if steps > step]
        await flat_out(going, at_once=AT_ONCE, presses=len(going))
    return keen, players[len(keen) :]


async def capacity(groups, seconds):
    halves = [flat_out(group, at_once=AT_ONCE // 2, seconds=seconds) for group in groups]
    return sum(tally.rate for tally in await asyncio.gather(*halves))


async def benchmark(players, rate, seconds):
    async with running_bot() as bot:
        groups = await gather_crowd(bot, players)
        presses, chance = [in_turn(group) for group in groups], random.Random(0)
        before = processor_seconds(bot)
        gc.disable()  # The stand-in's own pauses, of 100 ms, would count against the bot.
        tally = await at_rate(lambda: chance.choice(presses)(), rate, seconds)
        gc.enable()
        used = processor_seconds(bot) - before
        print(", ".join(f"{count} {kind}" for kind, count in tally.kinds.most_common()))
        prompt = tally.within(0.25)
        report("presses served a second", f"{tally.rate:.0f}", f"{rate}", round(tally.rate) >= rate)
        report("answered within 250 ms", f"{prompt:.2%}", "99%", prompt >= 0.99)
        report("median", f"{tally.milliseconds(0.5):.0f} ms")
        report("99th percentile", f"{tally.milliseconds(0.99):.0f} ms")
        report("the bot's processor time for each", f"{1000 * used / len(tally.times):.1f} ms")
        ours = await capacity(groups, seconds / 3)
        report("flat out, presses a second", f"{ours:.0f}")
        report("memory", f"{megabytes(bot):.0f} MB")
        await bot.kill()
        audit(bot.database, [player for group in groups for player in group])

    async with running_bot(program=("-c", BASELINE)) as bot:
        theirs = await capacity(await gather_crowd(bot, players), seconds / 3)
    report("the baseline flat out, presses a second", f"{theirs:.0f}")
    report("times the baseline", f"{ours / theirs:.1f}", "10", ours >= 10 * theirs)


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        players=(1000, "the size of the crowd, 32 or more"),
        rate=(200, "presses a second"),
        seconds=(60, "how long to keep that up"),
    )
