import json

from bot.store.account import personal
from tests.databases import columns


async def test_export_holds_every_table_that_names_a_player_but_no_live_deck(world, ada):
    await ada.short_daily()
    live = await ada.slash("threepeaks")
    export = await ada.press(await ada.slash("mydata"), "Export")
    [data] = export.files.values()

    naming = {
        t for t, column in columns(world.database) if column == "player" or t.startswith("player")
    }
    assert export.private and json.loads(data).keys() == naming
    assert json.loads(data)["members"][0]["name"] == "Ada"
    assert (await live.saved()).row.cards.encode() not in data


def tables_naming(world, person):
    return {
        table
        for table, column in personal.TABLES.items()
        if world.sql(f"SELECT * FROM {table} WHERE {column} = ?", person.id)
    }


async def test_deleting_asks_first_and_gives_no_second_attempt(world, ada, ben, admin):
    board = await ada.short_daily()
    await ben.short_daily()
    theirs = await ben.slash("threepeaks")
    await ben.press(theirs, "Draw")
    await ben.give_up(theirs)
    await ada.press(await ada.press(theirs, "Review"), "Show me")
    await ada.press(await ben.press(theirs, "Challenge"), "Play this deal")
    for command, label in (("race", "Start"), ("campaign", "Play stage")):
        await ada.win(await ada.press(await ada.slash(command), label))
    await ada.press(await ada.pick(await ada.slash("shop"), "Card back", "pines"), "Buy Pine")
    await admin.slash("settings", hide=ada)

    menu = await ada.slash("mydata")
    await ada.press(menu, "Delete my data")
    assert tables_naming(world, ada) >= {
        "games",
        "watched_deals",
        "challengers",
        "race_bests",
        "stage_bests",
        "owned_backs",
        "totals",
    }
    await ada.press(menu, "Delete everything")

    assert tables_naming(world, ada) == {"hidden"}
    assert "no longer exists" in (await ada.press(board, "Review")).text
    assert "already had your ranked attempt" in (await ada.slash("daily")).text
    assert "Ben" in (await ben.slash("leaderboard")).text

    await world.restart(at="2026-03-11 13:01")
    assert len(world.sql("SELECT * FROM spent_attempts")) == 1  # The challenge's.


async def test_no_id_of_a_direct_message_outlives_its_player(world, ada):
    alone = ada.at(None)
    board = await alone.slash("threepeaks")
    await alone.press(board, "Draw")
    await alone.give_up(board)
    await alone.press(board, "Challenge")
    await alone.press(await alone.press(board, "Watch replay"), "Post in the channel")
    await alone.slash("versus")
    await alone.short_daily()

    def holding_it():
        return {
            table
            for table, column in columns(world.database)
            if column in ("channel", "place", "room", "direct_channel")
            and world.sql(f"SELECT 1 FROM {table} WHERE {column} = ?", alone.channel.id)
        }

    assert holding_it() >= {"posts", "challenges", "posted_replays", "versus"}
    question = await alone.press(await alone.slash("mydata"), "Delete my data")
    await alone.press(question, "Delete everything")
    assert holding_it() == set()
