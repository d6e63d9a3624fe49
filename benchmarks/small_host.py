"""The memory of a bot for one server, as its players finish, review and replay games."""

from benchmarks.bystanders import ask
from benchmarks.driving import main, megabytes, peak_megabytes, report, running_bot
from tests.standin.players import Player
from tests.standin.world import Person

TARGET = 160
PLAYERS = 10


async def benchmark(games):
    async with running_bot() as bot:
        channel = await bot.discord.add_server()
        people = [Person(f"Climber {number}", channel) for number in range(PLAYERS)]
        report("at start", f"{megabytes(bot):.0f} MB")
        for number in range(games):
            player = Player(bot.discord, people[number % PLAYERS], seed=number)
            await player.play_to_the_end()
            await ask(player, "Review")
            await ask(player, "Watch replay")
        used = megabytes(bot)
        report(f"after {games} games", f"{used:.0f} MB", f"{TARGET} MB", used < TARGET)
        report("most at any moment", f"{peak_megabytes(bot):.0f} MB")


if __name__ == "__main__":
    main(benchmark, __doc__, games=(50, "how many to play, review and replay"))
