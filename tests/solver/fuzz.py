"""Feeds the solver random input, sound and damaged: `python -m tests.solver.fuzz ROUNDS [SEED]`."""

import sys
from collections import Counter
from contextlib import suppress
from random import Random

import solver
from engine import CLASSIC, PACK, Card, Layout, MalformedError, Position
from solver._ceilings import Ceilings
from solver._chains import start_of_longest_chain
from solver._deadlines import Deadlines
from solver._graph import Graph
from solver._odds import odds
from solver._problem import Problem
from solver._prospects import Prospects
from solver._search import Search
from solver._trials import try_moves
from tests.solver.agreement import check_position
from tests.solver.positions import flat_layout, late_position, random_deal, random_layout

QUESTIONS = (
    solver.winnable,
    solver.winning_move,
    solver.fewest_draws,
    solver.no_plan_odds,
    solver.par,
    solver.gold_line,
    solver.hint,
    solver.guide,
)
# One column of 64 places, ice counted: the most there can be.
TALLEST = Layout(tuple((0.0, y) for y in range(40)), (0, 1, 2), ice=tuple(range(24)))
JUNK = (None, -1, 0, 1, 64, 255, 2**64, -(2**70), 1.5, "7S", b"", (), (None,), [[]], (2**40,), PACK)
JUNK += (PACK[0], Card(0, "S"), (Card(14, "S"),) * 28, CLASSIC, TALLEST, flat_layout(40, ice=30))


def fuzz(rounds, seed):
    """How many damaged positions were answered and refused. Any other outcome raises."""
    random = Random(seed)
    outcomes = Counter()
    for _ in range(rounds):
        late = late_position(random, random.randint(1, 7), random.randint(0, 8))
        check_position(late)
        layout = random.choice([CLASSIC, TALLEST, flat_layout(3), random_layout(random, 28)])
        start = random_deal(random, layout).start()
        random.choice(QUESTIONS)(start)
        for position in (start, late, late):
            try:
                random.choice(QUESTIONS)(_damaged(position, random))
                outcomes["answered"] += 1
            except MalformedError:
                outcomes["refused"] += 1
        with suppress(ValueError, OverflowError):
            _call_compiled_code(random)
    return outcomes


def _damaged(position, random):
    if random.random() < 0.3:
        return position._replace(table=position.table ^ 1 << random.randrange(66))
    return position._replace(**{random.choice(Position._fields): random.choice(JUNK)})


def _call_compiled_code(random):
    """Go round the checks in Python, with arguments at and just past each limit."""

    def ranks(count):
        wrong = [random.choice([0, 14, 255])] if random.random() < 0.05 else []
        ladder = [1 + index % random.choice([2, 13]) for index in range(count)]
        return bytes(random.choice([ladder, random.choices([*range(1, 14), *wrong], k=count)]))

    places = random.choice([0, 1, 5, 10, 64, 65])
    covers = tuple(
        (2 << place) % (1 << places) if places > 10 else random.getrandbits(places) & -(2 << place)
        for place in range(places)
    )
    if random.random() < 0.1:
        covers = tuple(random.getrandbits(70) for _ in covers)
    graph = Graph(covers, (1 << places) - 1 if random.random() < 0.9 else random.getrandbits(66))
    deck = random.choice([0, 1, 20, 51, 52])
    problem = Problem(graph, ranks(places), random.choice([None, *range(15)]), ranks(deck))
    odds(problem)
    start_of_longest_chain(problem)
    with suppress(ValueError):
        absent = ranks(random.choice([0, 0, 1, 31, 51]))
        try_moves(Prospects(problem, random.choice([0, 0, 1, deck, -1, 52]), absent), 60)
    ceilings = Ceilings(Deadlines(problem, random.choice([0, 0, 0, 6, -1])), random.random() < 0.5)
    chain = random.choice([0, 0, 3, 64, 65])
    search = Search(ceilings, chain, random.choice([chain, 64]), random.choice([0, 10, -5, 999]))
    search.best([], random.random() < 0.5)
    search.best(random.choices([-1, -1, -1, -2, places - 1, 64], k=random.randrange(60)), False)


if __name__ == "__main__":
    counts = fuzz(int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0)
    print(f"{solver.__path__[0]}: {dict(counts)}")
