from concurrent.futures import ThreadPoolExecutor
from functools import cache
from random import Random
from statistics import fmean

import pytest

import solver
from deals import Level, numbered_deal
from engine import CLASSIC, DRAW, PACK, Score
from solver._prospects import Prospects
from solver.guiding import guide_moves, options, play_out
from solver.problem import problem_of
from tests.solver.positions import late_position, random_deal, random_layout, small_game


def exact_chances(position, absent):
    """By move, the chance of the best player who cannot see the deck, from a plain search."""

    def moves(position):
        return [move for move in position.legal_moves() if move != DRAW or position.deck[absent:]]

    def after(position, move):
        if move != DRAW:
            return best(position.after(move))
        rests = [(card, tuple(c for c in position.deck if c != card)) for card in position.deck]
        return fmean(best(position._replace(pile=card, deck=rest)) for card, rest in rests)

    def best(now):
        return searched(now.table, now.pile, now.deck)

    @cache
    def searched(table, pile, deck):
        now = position._replace(table=table, pile=pile, deck=deck)
        return max((after(now, move) for move in moves(now)), default=float(now.won))

    return {move: after(position, move) for move in moves(position)}


def reshuffled(position, random, known=0):
    unseen = position.deck[known:]
    return position._replace(deck=(*position.deck[:known], *random.sample(unseen, len(unseen))))


@pytest.mark.parametrize("seed", range(30))
def test_the_order_of_the_unseen_cards_has_no_say(seed):
    random = Random(seed)
    start = random_deal(random, random_layout(random) if seed % 3 else CLASSIC).start()
    for position in (start, late_position(random, random.randint(1, 12), random.randint(0, 12))):
        assert solver.guide(reshuffled(position, random)) == solver.guide(position)
        known = random.randint(0, len(position.deck))
        assert options(reshuffled(position, random, known), known) == options(position, known)
        assert sorted(option.move for option in options(position)) == sorted(position.legal_moves())


def test_late_in_a_game_it_is_the_best_possible_player():
    random, uncertain = Random(0), 0
    for _ in range(150):
        position = late_position(random, random.randint(3, 7), random.randint(0, 4))
        spare = [card for card in PACK if card not in (*position.cards, *position.deck)]
        absent = tuple(random.sample(spare, random.choice([0, 2])))
        exact = exact_chances(position._replace(deck=position.deck + absent), len(absent))
        chances = {move: chance for move, chance, _ in options(position, absent=absent)}
        assert chances == pytest.approx(exact, abs=0.001)
        uncertain += any(0 < chance < 1 for chance in exact.values())
    assert uncertain > 20


def test_earlier_its_chance_is_near_its_share_of_wins():
    random = Random(0)
    start = numbered_deal(Level.MEDIUM, 2).start()
    position = start._replace(table=(1 << 14) - 1, deck=start.deck[:17])
    assert not Prospects(problem_of(position), 0, b"").exact
    won = fmean(play_out(reshuffled(position, random)).won for _ in range(200))
    assert 0.2 < won < 0.9
    assert solver.guide(position).chance == pytest.approx(won, abs=0.1)


def test_with_the_whole_deck_known_it_agrees_with_the_solver():
    random = Random(1)
    for _ in range(100):
        position = late_position(random, random.randint(1, 10), random.randint(0, 6))
        for move, chance, _ in options(position, known=len(position.deck)):
            assert chance == solver.winnable(position.after(move))


def test_it_declines_a_card_that_it_needs_as_a_link():
    # Nothing but the five can lead to the four, and the six will turn up for the five.
    position = small_game(["4S -- --", "9S 5S TS"], "6C", "6D 8C").position
    assert position.fitting_places() == [2]
    assert solver.guide(position) == (DRAW, pytest.approx(0.5, abs=0.001))


def test_a_finished_game_has_no_move():
    assert solver.guide(play_out(small_game(["5S 6S 7S"], "4C", "KC").position)) == (None, 1)
    assert solver.guide(small_game(["5S 6S 7S"], "KC", "").position) == (None, 0)


def test_with_no_win_left_it_plays_the_longest_chain():
    position = small_game(["3S 5S 6S JS"], "4C", "8C").position
    assert solver.guide(position) == (1, 0)


def test_its_game_is_its_advice_move_by_move():
    start = position = numbered_deal(Level.MEDIUM, 1).start()
    for move in guide_moves(start):
        assert solver.guide(position).move == move
        position = position.after(move)
    assert position == play_out(start)
    assert position.legal_moves() == []


def test_it_plays_the_same_games_on_every_platform_and_thread():
    # The daily depends on these games, so two hosts with one secret must agree on them.
    starts = [numbered_deal(Level.MEDIUM, number).start() for number in range(1, 7)]
    with ThreadPoolExecutor(3) as threads:
        scores = [Score.of(end).total for end in threads.map(play_out, starts)]
    assert scores == [16450, 14250, 14650, 10650, 13200, 28400]
