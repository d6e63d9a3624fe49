"""Whether the campaign's prices leave a player never stuck and never rich.

A chain planner plays all the stages in order and buys no tool. On a retry it remembers the deck
cards that it has seen, and plans through the next one, two or three. After three losses a saver
pays to go on, and a spender buys and copies the par game whenever it can. One who can afford
neither plays an Easy classic deal for coins and retries for free, by turns. Dailies would only
add to this.

Stuck: one stage takes more than five such classic games.
Rich: the purse could at some time buy the par game of every stage, behind or ahead, that beats the
player three times and is still not won.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count, product
from random import Random

import solver
from benchmarks.driving import main, report
from benchmarks.players import by_chains
from bot.play.campaign.climb import BYPASS_PRICE, PAR_GAME_PRICE
from bot.play.campaign.mode import CAMPAIGN
from bot.play.shared.players import STARTING_COINS
from deals import Level, numbered_deal
from deals.campaign import STAGE_COUNT, stage
from engine import Medal, Position
from engine.rules import STANDARD

LOSSES = 3
MOST_CLASSIC_GAMES = 5
STAGES = range(1, STAGE_COUNT + 1)


@cache
def attempt(player: int, foresight: int, number: int, earlier: int) -> Position:
    """The end of a player's try at a stage, after `earlier` others."""
    tries = (attempt(player, foresight, number, index) for index in range(earlier))
    seen = max((end.drawn for end in tries), default=0)
    random = Random(f"{player}/{number}/{earlier}")
    return by_chains(stage(number).deal.start(), random, seen, foresight)


@cache
def par_medal(number: int) -> Medal | None:
    position = stage(number).deal.start()
    for move in solver.par(position).moves:
        position = position.after(move)
    return Medal.of(position)


def classic_prizes(player: int) -> Iterator[int]:
    random = Random(player)
    for number in count(1 + 500 * player):
        end = by_chains(numbered_deal(Level.EASY, number).start(), random)
        yield STANDARD.prize(Medal.of(end))


@dataclass
class Climb:
    walls: int  # The stages that beat the player three times.
    purse: int = STARTING_COINS
    fullest: int = 0
    par_games: int = 0
    classic_games: int = 0
    longest_wait: int = 0  # The most classic games at one stage.
    wealth: float = 0  # The most that the purse held, as a share of being rich.


def climb(player: int, foresight: int, spender: bool, par_price: int, bypass_price: int) -> Climb:
    unwon = {
        number
        for number in STAGES
        if not any(attempt(player, foresight, number, index).won for index in range(LOSSES))
    }
    so_far, prizes = Climb(len(unwon)), classic_prizes(player)
    for number in STAGES:
        paid = waited = 0
        for tries in count():
            if tries >= LOSSES and spender and so_far.purse >= par_price:
                so_far.purse -= par_price
                so_far.par_games += 1
                medal = par_medal(number)
            elif tries >= LOSSES and so_far.purse >= bypass_price:
                so_far.purse -= bypass_price
                break
            else:
                medal = Medal.of(attempt(player, foresight, number, tries))
            rise = max(0, CAMPAIGN.rules.prize(medal) - paid)
            paid += rise
            so_far.purse += rise
            if medal in (Medal.SILVER, Medal.GOLD):
                unwon.discard(number)
                break
            if tries + 1 >= LOSSES and so_far.purse < bypass_price:
                so_far.purse += next(prizes)
                waited += 1
        so_far.classic_games += waited
        so_far.longest_wait = max(so_far.longest_wait, waited)
        so_far.fullest = max(so_far.fullest, so_far.purse)
        so_far.wealth = max(so_far.wealth, so_far.purse / max(1, par_price * len(unwon)))
    return so_far


async def benchmark(players, par_price, bypass_price):
    for foresight, spender in product((1, 2, 3), (False, True)):
        climbs = [climb(n, foresight, spender, par_price, bypass_price) for n in range(players)]
        print(f"A {'spender' if spender else 'saver'} who plans {foresight} remembered draws ahead")
        for label, field in (
            ("stages that beat it three times", "walls"),
            ("par games bought", "par_games"),
            ("classic games played for coins", "classic_games"),
            ("fullest purse", "fullest"),
            ("last purse", "purse"),
        ):
            figures = [getattr(one, field) for one in climbs]
            report(f"  {label}", f"{min(figures):,} to {max(figures):,}")
        wait, wealth = max(one.longest_wait for one in climbs), max(one.wealth for one in climbs)
        limit = MOST_CLASSIC_GAMES
        report("  most classic games at one stage", wait, limit, wait <= limit)
        report("  nearest to being rich", f"{wealth:.0%}", "under 100%", wealth < 1)


if __name__ == "__main__":
    main(
        benchmark,
        __doc__,
        players=(5, "how many of each kind"),
        par_price=(PAR_GAME_PRICE, "what a stage's par game costs"),
        bypass_price=(BYPASS_PRICE, "what going on without a win costs"),
    )
