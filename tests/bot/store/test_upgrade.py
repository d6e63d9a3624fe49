"""Rows of format 1 that its fixture lacks."""

import sqlite3
from contextlib import closing

import pytest

from bot.store.maintenance.files import claim
from tests.process.make_fixture import load


def upgraded(path, script, query):
    load(1, path)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    claim(path).release()
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchall()


def test_first_attempts_stay_in_their_challenge_finished_or_not(tmp_path):
    script = "INSERT INTO players (id) VALUES (1), (2), (3);"
    for game, player, seen, unfinished in ((1, 1, 0, 0), (2, 2, 0, 0), (3, 2, 1, 0), (4, 3, 0, 1)):
        script += f"""
            INSERT INTO games VALUES ({game}, {player}, 'classic', 'M-5', 'classic', '', {game},
                {seen}, 0, 0, NULL, NULL, {unfinished}, 1, 'd0+1');
            INSERT OR IGNORE INTO challengers VALUES (1, {player}, 'M-5', 'Someone');
        """
    query = "SELECT id, contest, closes_at > 0 FROM games WHERE deal = 'M-5' ORDER BY id"
    rows = upgraded(tmp_path / "old.db", script, query)
    assert rows == [(1, None, None), (2, 1, 1), (3, None, None), (4, 1, 1)]


@pytest.mark.parametrize(
    ("kind", "cause", "problem"),
    [
        ("recap", "I lack permission in", "no permission"),
        ("standings", "I can''t find", "no channel"),
        ("recap", "Discord refused it in", "refused"),
    ],
)
def test_a_stored_problem_becomes_a_code(tmp_path, kind, cause, problem):
    sentence = f"The {kind} of 9 March failed: {cause} <#1585879224613339150>."
    query = "SELECT problem, problem_post, problem_channel FROM servers"
    rows = upgraded(tmp_path / "old.db", f"UPDATE servers SET problem = '{sentence}'", query)
    assert rows == [(problem, kind, 1585879224613339150)]
