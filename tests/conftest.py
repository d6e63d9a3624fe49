"""Marks the slow tests, and gives every test in this process the same deals at each run."""

import functools
import random
from types import SimpleNamespace

import pytest

from bot.play import race
from bot.play.core import listed
from bot.play.daily import daily_deals
from bot.play.puzzles import choosing
from bot.play.tournaments import schedule
from bot.play.versus import lobby
from bot.store.shared import hashes

# These run the real process by the real clock, make the art, or walk every language.
SLOW = (
    *("tests/process/", "tests/web/ways_in/", "tests/bot/art/studio/", "tests/cli/test_gallery.py"),
    "tests/languages/test_screens.py",
)
_make_daily = functools.cache(daily_deals._make)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW) or "browser" in item.fixturenames:
            item.add_marker("slow")


@pytest.fixture(autouse=True)
def seeded_deals():
    # The patch is its own, so that a test's `monkeypatch.undo()` leaves it alone.
    with pytest.MonkeyPatch.context() as patch:
        for module in (hashes, listed, lobby, race, schedule):
            chance = random.Random(module.__name__)
            seeded = SimpleNamespace(
                token_bytes=chance.randbytes,
                token_hex=lambda count, chance=chance: chance.randbytes(count).hex(),
                randbelow=chance.randrange,
                randbits=chance.getrandbits,
            )
            patch.setattr(module, "secrets", seeded)
        patch.setattr(choosing, "chance", random.Random(0))
        patch.setattr(daily_deals, "_make", _make_daily)
        yield
