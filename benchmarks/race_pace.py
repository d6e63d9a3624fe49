"""Whether a player who needs 0.6 s a decision, over a 0.7 s round trip, can finish a race."""

from random import Random
from statistics import median

from benchmarks.driving import main, report
from bot.play.race import RACE
from deals.fresh import race_deal
from engine import DRAW, IllegalError
from engine.actions import Act
from engine.game import Game

PRESS_MILLISECONDS = 600 + 700


def race(seed):
    """Plays with no plan: any card that fits, and otherwise a draw. None if the clock runs out."""
    chance = Random(seed)
    game = Game.new(race_deal(str(seed).encode()), RACE.rules).act(Act.START)
    while not game.ended:
        move = chance.choice(game.position.fitting_places() or [DRAW])
        action = (Act.DRAW, 0) if move == DRAW else (Act.PLAY, move)
        try:
            game = game.act(*action, at=game.actions[-1].at + PRESS_MILLISECONDS)
        except IllegalError:
            return None
    return game


async def benchmark(races):
    finished = [game for seed in range(races) if (game := race(seed))]
    seconds = [game.actions[-1].at / 1000 for game in finished if game.position.won]
    late = races - len(finished)
    report("races that ran out of time", f"{late} of {races:,}", "none", not late)
    report("races won", f"{len(seconds) / races:.0%}")
    report("a win, median", f"{median(seconds):.1f} s")
    report("a win, slowest", f"{max(seconds):.1f} s", "90 s", max(seconds) <= RACE.rules.seconds)


if __name__ == "__main__":
    main(benchmark, __doc__, races=(2000, "how many to play"))
