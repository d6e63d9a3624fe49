"""One player wins every stage through the real process, with a hint and a review on each."""

import asyncio

import solver
from benchmarks.driving import Tally, main, megabytes, report, running_bot
from bot.play.core.loading import SECOND_TAP_MILLISECONDS
from deals.campaign import STAGE_COUNT, stage
from engine import DRAW
from tests.standin.players import Player, parts, with_verb
from tests.standin.world import Person


async def benchmark(stages):
    hints, reviews, presses = Tally(), Tally(), Tally()
    async with running_bot() as bot:
        player = Player(bot.discord, Person("Ada", await bot.discord.add_server()), "campaign")
        await player.open()
        board = player.board
        for number in range(1, stages + 1):
            await player.press(board.button("Next stage") or board.button("Play stage"))
            hint = await player.press(board.button("Hint"))
            buy = board.button("Buy it")  # It is free where there is only one move.
            hints.add(await player.press(buy) if buy else hint)
            for move in solver.gold_line(stage(number).deal.start()).moves:
                cards = {int(parts(card)[3]): card for card in with_verb(board, "play")}
                presses.add(
                    await player.press(board.button("Draw") if move == DRAW else cards[move])
                )
            assert "Gold" in board.text, board.text
            await asyncio.sleep(SECOND_TAP_MILLISECONDS / 1000)  # Or Next stage is ignored.
            reviews.add(await player.press(board.button("Review")))
        memory = megabytes(bot)

    median, worst, largest = hints.milliseconds(0.5), hints.milliseconds(1), presses.largest_picture
    report(
        "a stage's first hint, press to reply, median", f"{median:.0f} ms", "30 ms", median <= 30
    )
    report("the same, worst", f"{worst:.0f} ms", "300 ms", worst <= 300)
    slowest = reviews.milliseconds(1)
    report("a review, press to reply, median", f"{reviews.milliseconds(0.5):.0f} ms")
    report("the same, worst", f"{slowest:.0f} ms", "1,000 ms", slowest <= 1000)
    report("the largest picture", f"{largest / 1000:.1f} KB", "100 KB", largest <= 100_000)
    report(f"memory after {stages} stages", f"{memory:.0f} MB", "300 MB", memory < 300)


if __name__ == "__main__":
    main(benchmark, __doc__, stages=(STAGE_COUNT, "how many to play"))
