"""Replays and reviews through the real process, and what they cost another player's presses."""

import asyncio

from benchmarks.driving import Tally, main, report, running_bot
from benchmarks.press import lone_presses
from tests.standin.players import Player
from tests.standin.world import Person

ASKERS = 3


async def finished_games(bot, count):
    channel = await bot.discord.add_server()
    players = [Player(bot.discord, Person("Ben", channel), seed=seed) for seed in range(count)]
    for player in players:
        await player.play_to_the_end()
    return players


async def ask(player, label):
    """Seconds until the pictures have arrived, and their size."""
    interaction = await player.press(player.board.button(label))
    assert interaction.message.files, interaction.message.text
    return interaction.age, sum(interaction.message.files.values())


async def beside(bot, work, presses):
    """A player's presses, for as long as the work lasts."""
    player = Player(bot.discord, Person("Ada", await bot.discord.add_server()))
    await player.open()
    tally, task = Tally(), asyncio.ensure_future(work)
    while not task.done() and len(tally.times) < presses:
        await asyncio.sleep(0.02)
        tally.add(await player.step())
    await task
    return tally


async def benchmark(games, presses):
    async with running_bot() as bot:
        players = await finished_games(bot, games)
        [quiet] = await lone_presses([bot], presses)
        report("a press, median and worst", _spread(quiet))

        reviews = []

        async def review_each():
            reviews.extend([await ask(player, "Review") for player in players])

        report(
            "beside one review after another", _spread(await beside(bot, review_each(), presses))
        )
        at_once = asyncio.gather(*(ask(player, "Watch replay") for player in players[:ASKERS]))
        report(
            f"beside {ASKERS} replays asked for at once",
            _spread(await beside(bot, at_once, presses)),
        )
        replays = [await ask(player, "Watch replay") for player in players]

    slowest = max(seconds for seconds, _ in reviews)
    report("a review, slowest", f"{slowest:.2f} s", "1 s", slowest <= 1)
    slowest, largest = map(max, zip(*replays, strict=True))
    report("a replay, slowest", f"{slowest:.2f} s", "3 s", slowest <= 3)
    report("a replay, largest", f"{largest / 1e6:.1f} MB", "4 MB", largest <= 4e6)


def _spread(tally):
    return f"{tally.milliseconds(0.5):.0f}, {tally.milliseconds(1):.0f} ms"


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        games=(15, "how many to review and replay"),
        presses=(200, "the most to time in each part"),
    )
