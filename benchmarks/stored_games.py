"""What a game takes on disk, and whether a press slows down as games pile up."""

import sqlite3
import time
from contextlib import closing

from benchmarks.driving import main, report, running_bot
from benchmarks.press import lone_presses
from bot.model.games import Result
from bot.store.core.games import GameRow

FEW = 1000
GAMES_A_PLAYER = 100
PRESSES_FOR_MODELS = 300
SAME = 1.1  # As near as two runs come to each other.


def fill(database, games):
    """Copies the finished games, with their results and coins, to made-up players."""
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        [(have,)] = connection.execute("SELECT count(*) FROM games")
        game_columns, result_columns = ",".join(GameRow._fields[2:]), ",".join(Result._fields[2:])
        connection.executescript(f"""
            PRAGMA cache_size = -500000;
            PRAGMA journal_mode = OFF;
            CREATE TEMP TABLE models (number INTEGER PRIMARY KEY, model INTEGER);
            INSERT INTO models (model) SELECT game FROM results LIMIT {FEW};
            CREATE TEMP TABLE copies AS
                WITH n (i) AS (SELECT {have} UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {games})
                SELECT abs(random()) AS copy, model,
                    (1 << 59) + i % {max(1, games // GAMES_A_PLAYER)} AS owner
                FROM n JOIN models ON number = 1 + i % (SELECT count(*) FROM models);
            INSERT OR IGNORE INTO players (id) SELECT owner FROM copies;
            INSERT INTO games (id, player, {game_columns})
                SELECT copy, owner, {game_columns} FROM copies CROSS JOIN games ON id = model;
            INSERT INTO results (game, player, {result_columns})
                SELECT copy, owner, {result_columns} FROM copies CROSS JOIN results ON game = model;
            INSERT INTO ledger (player, amount, reason, game, at)
                SELECT owner, amount, reason, copy, at FROM copies JOIN ledger ON game = model;
        """)
        [(stored,)] = connection.execute("SELECT count(*) FROM games")
        assert stored == games, "too few presses to finish a game"


async def benchmark(games, presses):
    async with running_bot() as small, running_bot() as large:
        bots = {FEW: small, games: large}
        await lone_presses(bots.values(), PRESSES_FOR_MODELS)
        sizes = []
        for count, bot in bots.items():
            await bot.terminate()
            fill(bot.database, count)
            sizes.append(bot.database.stat().st_size)
            began = time.monotonic()
            await bot.start()
            report(f"start-up with {count:,} games", f"{time.monotonic() - began:.1f} s")

        tallies = await lone_presses(bots.values(), presses)
        for count, tally in zip(bots, tallies, strict=True):
            report(f"a press with {count:,} games, median", f"{tally.milliseconds(0.5):.1f} ms")
            report(f"a press with {count:,} games, worst", f"{tally.milliseconds(1):.0f} ms")
        ratio = tallies[1].milliseconds(0.5) / tallies[0].milliseconds(0.5)
        report("the one median over the other", f"{ratio:.2f}", f"{SAME}", ratio <= SAME)
        each = (sizes[1] - sizes[0]) / (games - FEW)
        report("a finished classic game, indexes and all", f"{each:.0f} bytes")

        began = time.monotonic()
        status, _, errors = await large.cli("backup", patience=600)
        assert status == 0, errors
        report(f"a verified backup of {sizes[1] / 1e6:.0f} MB", f"{time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        games=(1_000_000, "how many to store, over 1,000"),
        presses=(400, "how many to time at each size"),
    )
