"""A database of every released format still opens, and its games carry on."""

import pytest

from bot.store.maintenance.files import claim
from tests.process.make_fixture import FIXTURES, load
from tests.standin.audit import audit, query
from tests.standin.players import Player
from tests.standin.world import Person

RELEASED = sorted(int(file.stem.removeprefix("format-")) for file in FIXTURES.glob("format-*.sql"))


@pytest.mark.parametrize("number", RELEASED)
async def test_an_old_database_is_played_on(discord, bot, number):
    load(number, bot.database)
    [(game, owner, revision)] = query(
        bot.database, "SELECT id, player, revision FROM games WHERE open AND mode = 'classic'"
    )
    await bot.start()
    player = Player(discord, Person("Bo", await discord.add_server(), id=owner))
    await player.open()
    await player.step()
    assert player.receipts[0][:2] == (game, revision)
    audit(bot.database, [player])
    assert len(query(bot.database, "SELECT DISTINCT mode FROM games")) == 5

    # A released migration is never edited: upgrading has to give what a new database has.
    claim(bot.folder / "new.db").release()
    schema = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert query(bot.database, schema) == query(bot.folder / "new.db", schema)
