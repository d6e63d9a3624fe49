import hashlib
from itertools import islice, pairwise

import pytest

from bot.cli.main import main
from deals.building import DATA_FOLDER
from deals.puzzles import difficulty, lines, lists, packing
from deals.puzzles.building import PUZZLES, choose_puzzles
from deals.puzzles.checking import check_puzzles
from deals.puzzles.ideas import Theme, idea_at
from deals.puzzles.search import PlainSearch
from engine import DRAW
from solver.wins import winning_moves

SAMPLE = [lists.numbered_puzzle(number) for number in range(1, PUZZLES, 40)]


def solution(start):
    return lines.solve(start, winning_moves)


def test_the_list_is_small_and_its_numbers_never_change():
    data = (DATA_FOLDER / lists.FILE_NAME).read_bytes()
    assert lists.puzzle_count() == PUZZLES >= 20_000 and len(data) < 1_000_000
    released = "9ddda5e04a78117f64fe4b098205bf3dbdb6c8d9e1fdf81b25be1c78a0ae50e4"
    assert hashlib.sha256(data[:540_000]).hexdigest() == released


def test_building_makes_the_same_puzzles_again():
    shipped = [each.record() for each in islice(lists.listed_puzzles(), 40)]
    assert [each.record() for each in choose_puzzles(40)] == shipped


@pytest.mark.slow
def test_the_command_proves_them_all(capsys):
    assert main(["puzzles", "check"]) == 0
    assert "All 20,000 puzzles" in capsys.readouterr().out


def test_the_check_finds_each_kind_of_fault():
    sound = next(each for each in SAMPLE if each.theme is Theme.DRAW)
    no_deck = sound._replace(start=sound.start._replace(deck=()))
    other = next(each for each in SAMPLE if each.theme is Theme.TURN)
    faults = check_puzzles([sound, sound, no_deck, other._replace(theme=Theme.SAVE)]).faults
    assert faults == [
        "puzzle 2 repeats puzzle 1",
        "puzzle 3 has no one way to win in up to four choices",
        "puzzle 4 is not of the theme save",
    ]


def test_a_start_is_packed_whole():
    for _, _, start in SAMPLE:
        assert packing.unpack(packing.pack(start)) == start


def test_every_other_move_gets_stuck_and_the_solution_clears_the_table():
    for _, _, start in SAMPLE:
        turns, search = solution(start), PlainSearch()
        assert 1 <= len(turns) <= 4
        assert lines.after(start, [move for turn in turns for move in turn.moves]).won
        for turn in turns:
            assert turn.wrong_moves
            for wrong in map(turn.before.after, turn.wrong_moves):
                assert lines.after(wrong, search.best_try(wrong)).stranded


def test_no_move_is_made_for_the_player_where_two_cards_fit():
    for _, _, start in SAMPLE:
        for turn in solution(start):
            position = turn.before.after(turn.move)
            for move in turn.forced:
                assert position.fitting_places() == ([] if move == DRAW else [move])
                position = position.after(move)


@pytest.mark.parametrize("theme", Theme)
def test_an_idea_is_true_of_its_cards(theme):
    solutions = [solution(each.start) for each in SAMPLE]
    ideas = [
        (turns, key, idea_at(turns, at)) for turns in solutions for at, key in enumerate(turns)
    ]
    themed = [(turns, key, idea) for turns, key, idea in ideas if idea and idea.theme is theme]
    assert len(themed) > 30
    for turns, key, (_, rival, cards) in themed:
        position, piles = key.before, [key.before.pile]
        for move in (move for turn in turns[turns.index(key) :] for move in turn.moves):
            position = position.after(move)
            piles.append(position.pile)
        fitting = [key.before.cards[place] for place in key.before.fitting_places()]
        assert rival is None or (rival in fitting and rival != piles[1])
        assert (key.move == DRAW) == (theme is Theme.DRAW)
        ranks = [card.rank for card in cards]
        if theme in (Theme.TURN, Theme.WRAP):
            assert list(cards) == piles[: len(cards)]
            assert all(card.fits(pile) for pile, card in pairwise(cards))
        if theme is Theme.TURN:
            assert cards[-1] == rival and len(set(ranks)) < len(ranks)
        elif theme is Theme.WRAP:
            assert {1, 13} in [{one, other} for one, other in pairwise(ranks)]
        elif theme is Theme.UNCOVER:
            after = key.before.after(key.move)
            for place in map(after.cards.index, cards):
                assert after.is_open(place) and not key.before.is_open(place)
        else:
            at = piles.index(rival)
            assert (piles[at - 1], piles[at + 1]) == cards
            assert rival.fits(cards[0]) and cards[1].fits(rival) and not cards[1].fits(cards[0])


def test_ratings_run_from_lessons_to_long_looks_ahead():
    easiest, *_, hardest = sorted(SAMPLE, key=lambda each: each.rating)
    [lesson] = solution(easiest.start)
    assert difficulty.moves_ahead(lesson) == 1
    assert difficulty.moves_ahead(difficulty.hardest(solution(hardest.start))) >= 8
