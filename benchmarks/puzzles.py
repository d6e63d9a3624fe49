"""Puzzles: how well ratings order simulated players, the time to choose one, and a press."""

import asyncio
import random
import statistics
import time
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.driving import Tally, main, report, running_bot
from benchmarks.players import Puzzler
from bot.hosting.settings import Settings
from bot.model.puzzles import Phase, Rating
from bot.play.context import Caller
from bot.play.puzzles import choosing, opening, solving
from bot.play.shared.players import enrol
from bot.service import open_services
from bot.store import puzzles
from bot.store.puzzles import PuzzleRow
from deals.puzzles import lines, lists
from solver.wins import winning_moves
from tests.standin.players import Player, with_verb
from tests.standin.world import Person

SIGHTS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 14)
SLIPS = (0.08, 0.02)
RATED_AFTER, THEN = 30, 200
PLAYED = 10_000


async def attempt(services, caller, puzzler, chance):
    view = (await opening.current(services, caller)).view
    while view.phase is Phase.CHOOSING:
        move = puzzler.choose(view.position, chance)
        view = (await solving.submit(services, caller, view.id, view.revision, move)).view
    return view


def true_strength(puzzler, chance):
    """Their share of the same 2,000 puzzles, which the ratings know nothing of."""
    solved = 0
    for puzzle in islice(lists.listed_puzzles(), 2000):
        turns = lines.solve(puzzle.start, winning_moves)
        solved += all(puzzler.choose(turn.before, chance) == turn.move for turn in turns)
    return solved


def rank_correlation(ones, others):
    def ranks(values):
        return [sum(other < each for other in values) + values.count(each) / 2 for each in values]

    return statistics.correlation(ranks(ones), ranks(others))


async def ratings(services, rounds):
    """Each round has new players of the same kinds, who meet the puzzles as others left them."""
    chance = random.Random(0)
    choosing.chance.seed(0)
    kinds = [Puzzler(sight, slips) for sight in SIGHTS for slips in SLIPS]
    strengths = [true_strength(kind, chance) for kind in kinds]
    correlations, shares = [], []
    for first in range(1, 1 + rounds * len(kinds), len(kinds)):
        rated = []
        for player, kind in enumerate(kinds, first):
            caller, views = Caller(player, "Puzzler", None, None, 0), []
            for at in range(RATED_AFTER + THEN):
                views.append(await attempt(services, replace(caller, at=at), kind, chance))
            rated.append(views[RATED_AFTER - 1].rating)
            shares.append(sum(view.phase is Phase.SOLVED for view in views[RATED_AFTER:]) / THEN)
        correlations.append(rank_correlation(strengths, rated))
    middle = statistics.median(correlations)
    report(f"rank correlation after {RATED_AFTER}, median", f"{middle:.2f}", "0.9", middle >= 0.9)
    report(
        "the lowest and highest of the rounds", f"{min(correlations):.2f}, {max(correlations):.2f}"
    )
    within = min(shares) >= 0.6 and max(shares) <= 0.8
    solved = f"{min(shares):.0%} to {max(shares):.0%}"
    report(f"each player's share of the next {THEN}", solved, "60% to 80%", within)


async def choice(services):
    """The player has used up the puzzles nearest to their rating, which is the worst case."""
    caller, wanted = Caller(10**6, "Keen", None, None, 0), Rating().value - choosing.EASIER_BY
    nearest = sorted(
        range(1, lists.puzzle_count() + 1), key=lambda each: abs(lists.estimate(each) - wanted)
    )
    async with services.database.transaction() as session:
        await enrol(session, caller)
        for number in nearest[:PLAYED]:
            row = PuzzleRow(number, caller.player, number, None, "", None, True, solved=True)
            await puzzles.add(session, row)
    times = []
    for _ in range(500):
        began = time.perf_counter()
        await choosing.choose(services.database.reader, caller.player, None)
        times.append(1000 * (time.perf_counter() - began))
    figures = f"{statistics.median(times):.1f} ms, {max(times):.1f} ms"
    report(f"choosing after {PLAYED:,}: median, worst", figures, "10 ms", max(times) < 10)


async def presses(count):
    """Puzzles and a game take turns. There are many puzzlers, so that none seems to tap twice."""
    chance, puzzle_presses, game_presses = random.Random(0), Tally(), Tally()
    async with running_bot() as bot:
        discord, channel = bot.discord, await bot.discord.add_server()
        gamer = Player(discord, Person("Ada", channel))
        await gamer.open()
        people = [Person(f"Puzzler {number}", channel) for number in range(20)]
        boards = [(await discord.command(person, "puzzle")).message for person in people]
        for person, board in islice(cycle(zip(people, boards, strict=True)), count):
            moves = [each for each in with_verb(board, "solve") if not each.get("disabled")]
            button = chance.choice(with_verb(board, "next-puzzle") or moves)
            await asyncio.sleep(0.02)
            puzzle_presses.add(await discord.press(person, board, button))
            await asyncio.sleep(0.02)
            game_presses.add(await gamer.step())
    ours, theirs = puzzle_presses.milliseconds(0.5), game_presses.milliseconds(0.5)
    report("a puzzle's press, median", f"{ours:.1f} ms", f"a game's {theirs:.1f}", ours <= theirs)
    slowest = (tally.milliseconds(0.99) for tally in (puzzle_presses, game_presses))
    report("the 99th percentile, and a game's", ", ".join(f"{each:.0f} ms" for each in slowest))


async def benchmark(rounds, count):
    with TemporaryDirectory() as folder:
        async with open_services(Settings(database=Path(folder, "puzzles.db"))) as services:
            await choosing.warm_up(services, 0)
            if rounds:
                await ratings(services, rounds)
            await choice(services)
    await presses(count)


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        rounds=(5, "how many times to rate twenty new players"),
        count=(500, "how many presses of each kind to time"),
    )
