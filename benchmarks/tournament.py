"""A crowded tournament's standings, from the press to its reply."""

import sqlite3
from contextlib import closing
from statistics import median

from benchmarks.driving import main, processor_seconds, report, running_bot
from bot.chat.parts.ids import Press
from bot.model.leaderboards import PAGE_SIZE
from bot.play.tournaments.schedule import MOST_DEALS
from tests.standin.world import Person

TARGET_MS = 50


def fill(database, first_player, players):
    """Everyone has played every deal. Returns the tournament's id."""
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript(f"""
            BEGIN;
            CREATE TEMP TABLE people AS
                WITH n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {players})
                SELECT {first_player} + i * 7919 AS player FROM n;
            INSERT INTO players (id) SELECT player FROM people WHERE TRUE ON CONFLICT DO NOTHING;
            INSERT INTO members (server, player, name)
                SELECT server, player, 'Climber ' || (player % 9973) FROM tournaments, people
                WHERE TRUE ON CONFLICT DO NOTHING;
            INSERT INTO entrants SELECT id, player, 200 + player * 31 % 797, deals, player % 7
                FROM tournaments, people;
            INSERT INTO games (id, player, mode, deal, level, cards, dealt_at, dealt_before,
                    private, open, revision, actions, attempt, contest, closes_at, moved)
                SELECT abs(random()), player, 'tournament', 'tournament-' || id || '-' || number,
                    level, cards, starts_at, 0, 1, 0, 1, 'd0+2500', 1, id, ends_at, 1
                FROM tournaments, tournament_deals, people;
            INSERT INTO results (game, player, kind, ending, won, moved, assisted, score, cleared,
                    peaks, longest_chain, medal, prize, bonus, settled_at, personal_best)
                SELECT id, player, mode, 'gave up', 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, dealt_at, 0
                FROM games;
            COMMIT;
        """)
        return connection.execute("SELECT id FROM tournaments").fetchone()[0]


async def benchmark(players, rounds):
    async with running_bot() as bot:
        discord = bot.discord
        person = Person("Climber", await discord.add_server(), id=1 << 48, manager=True)
        options = {"name": "Cup", "deals": MOST_DEALS, "level": "expert"}
        held = await discord.command(person, "tournament", **options)
        report(f"setting up {MOST_DEALS} Expert deals", f"{1000 * held.seconds:.1f} ms")
        await bot.terminate()
        tournament = fill(bot.database, person.id, players)
        await bot.start()
        last = (players - 1) // PAGE_SIZE
        for label, page in (("first", 0), ("middle", last // 2), ("last", last)):
            press, times = Press("tournament-page", tournament, argument=str(page)), []
            before = processor_seconds(bot)
            for _ in range(rounds):
                answer = await discord.press(person, held.message, {"custom_id": str(press)})
                assert "Climber" in answer.message.text, answer.message.text
                times.append(1000 * answer.seconds)
            taken = median(times)
            name = f"standings of {players:,}, {label} page"
            report(name, f"{taken:.1f} ms", f"{TARGET_MS} ms", taken <= TARGET_MS)
            used = 1000 * (processor_seconds(bot) - before) / rounds
            report("  the bot's processor time", f"{used:.1f} ms")


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        players=(5000, f"how many have played all {MOST_DEALS} deals"),
        rounds=(21, "how many times to ask for each page"),
    )
