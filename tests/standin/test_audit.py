"""The audit proves nothing unless it notices a loss."""

from types import SimpleNamespace

import pytest

from bot.store.errors import StoreError
from bot.store.maintenance import migrate
from tests.process.make_fixture import load
from tests.standin.audit import audit, query
from tests.standin.players import Receipt


@pytest.fixture
def database(tmp_path):
    load(migrate.shipped()[-1].number, tmp_path / "peaks.db")
    audit(tmp_path / "peaks.db")
    return tmp_path / "peaks.db"


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE players SET coins = coins + 1", "coins"),
        ("UPDATE results SET prize = prize + 1", "coins"),
        ("UPDATE results SET score = score + 100", "another score"),
        ("DELETE FROM results", "half settled"),
        ("UPDATE games SET actions = 'p0+1' WHERE mode = 'classic'", "damaged"),
    ],
)
def test_tampering_is_found(database, tampering, finding):
    query(database, tampering)
    with pytest.raises((AssertionError, StoreError), match=finding):
        audit(database)


def test_an_answered_move_that_is_missing_is_found(database):
    [(game, revision), *_] = query(database, "SELECT id, revision FROM games WHERE open")
    player = SimpleNamespace(receipts=[Receipt(game, revision, "draw", "", None)])
    with pytest.raises(AssertionError, match="lost"):
        audit(database, [player])
