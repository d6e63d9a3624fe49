"""Every leaderboard and /stats, from the command to its reply, with a million stored attempts."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks.driving import main, report, running_bot
from bot.model.games import Result
from bot.play.shared.calendar import dates
from deals import Level, numbered_deal
from tests.standin.world import Person

TARGET_MS = 50
SAME = 1.1  # As near as two runs come to each other.
CROWD, FEW = 5000, 20


def fill(database, server, first_player, players, days):
    """A server in which everyone has played every daily, raced, and has a puzzle rating."""
    today = datetime.now(UTC).date()
    week, month = dates.week(today), dates.month(today)
    last_month = dates.month(today.replace(day=1) - timedelta(1))
    seasons = ["all", week, month, dates.week(today - timedelta(7)), last_month]
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript(f"""
            PRAGMA cache_size = -1000000;
            BEGIN;
            CREATE TEMP TABLE people AS
                WITH n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {players})
                SELECT {first_player} + i * 7919 AS player FROM n;
            CREATE TEMP TABLE attempts AS
                WITH n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {days})
                SELECT player, date('{today}', -i || ' days') AS date, abs(random()) AS game,
                    abs(random()) % 5 = 0 AS won, abs(random()) % 400 * 50 AS score
                FROM n, people;
            INSERT OR IGNORE INTO servers (id) VALUES ({server});
            INSERT INTO players (id, stages_won, stars, golds)
                SELECT player, player % 200, player % 200 * 3, player % 50 FROM people;
            INSERT INTO members (server, player, name, last_daily)
                SELECT {server}, player, 'Climber ' || (player % 9973), '{today}' FROM people;
            INSERT INTO games (id, player, mode, deal, day, attempt, cards, dealt_at, dealt_before,
                    private, open, revision, moved, actions)
                SELECT game, player, 'daily', 'daily-' || date, date, 1,
                    '{numbered_deal(Level.MEDIUM, 1)}', 0, 0, 1, 0, 45, 1,
                    '{" ".join(["d0+2500"] * 45)}' FROM attempts ORDER BY game;
            INSERT INTO results ({", ".join(Result._fields)})
                SELECT game, player, 'daily', 'stranded', won, 1, game % 10 = 0,
                    score, 24, 2, 7, 1, 21000, 70, 10, 20, game % 86400000, 0, game % 100
                FROM attempts ORDER BY game;
            INSERT INTO entries (server, date, player, game)
                SELECT {server}, date, player, game FROM attempts;
            INSERT INTO totals (server, period, player, points, days, wins)
                SELECT {server}, value, player, abs(random()) % 9000, {days}, 9
                FROM people, json_each('{json.dumps(seasons)}');
            INSERT INTO player_streaks (owner, first, last)
                SELECT player, '{today - timedelta(days - 1)}', '{today}' FROM people;
            INSERT INTO race_bests
                SELECT player, period.value, tapped.value, abs(random()) % 600 * 50, 30, 0
                FROM people, json_each('["all", "{week}"]') AS period,
                    json_each('[0, 1]') AS tapped;
            INSERT INTO puzzlers
                SELECT player, 1000 + abs(random()) % 1000, 60, 0.06, player % 100 + 1 FROM people;
            COMMIT;
        """)


async def timings(askers, rounds):
    """For each (bot, person), each command's median milliseconds. They take turns, to be fair."""
    [option] = askers[0][0].discord.commands["leaderboard"]["options"]
    periods = [choice["value"] for choice in option["choices"]]
    commands = {f"/leaderboard {each}": ("leaderboard", {"period": each}) for each in periods}
    taken = [defaultdict(list) for _ in askers]
    for label, (name, options) in (commands | {"/stats": ("stats", {})}).items():
        for _ in range(rounds):
            for (bot, person), times in zip(askers, taken, strict=True):
                answer = await bot.discord.command(person, name, **options)
                assert "Climber" in answer.message.text, answer.message.text
                times[label].append(1000 * answer.seconds)
    return [{label: median(each) for label, each in times.items()} for times in taken]


async def benchmark(attempts, rounds):
    async with running_bot() as quiet, running_bot() as crowded:
        askers = []
        for bot, players in ((quiet, FEW), (crowded, FEW), (crowded, CROWD)):
            person = Person("Climber", await bot.discord.add_server(), id=players << 48)
            await bot.terminate()
            fill(bot.database, person.channel.server.id, person.id, players, attempts // CROWD)
            await bot.start()
            askers.append((bot, person))
        [large] = await timings(askers[2:], rounds)
        alone, beside = (sum(each.values()) for each in await timings(askers[:2], rounds))

    for label, taken in large.items():
        met = taken <= TARGET_MS
        report(f"{label}, {CROWD:,} players", f"{taken:.1f} ms", f"{TARGET_MS} ms", met)
    report(f"all of them, {FEW} players, alone", f"{alone:.1f} ms")
    report(f"the same beside {attempts:,} attempts", f"{beside:.1f} ms")
    report("the one over the other", f"{beside / alone:.2f}", f"{SAME}", beside / alone <= SAME)


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        attempts=(1_000_000, f"how many to store, all in one server of {CROWD:,} players"),
        rounds=(21, "how many times to run each command"),
    )
