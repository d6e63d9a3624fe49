"""Roles, direct messages and user installs, as Discord treats them."""

from datetime import UTC, datetime

from tests.standin.audit import query
from tests.standin.discord import until
from tests.standin.world import Person


async def test_a_role_is_given_or_the_missing_permission_is_named(stage):
    discord, people = stage.discord, []
    for allowed in (True, False):
        channel = await discord.add_server(manage_roles=allowed)
        role = await discord.add_role(channel.server, "Champion")
        person = Person("Ada", channel, manager=True)
        await discord.command(person, "threepeaks")
        for player in (person.id, 1):  # The second has left the server.
            row = f"{channel.server.id}, {role.id}, {player}, TRUE, 0"
            query(stage.bot.database, f"INSERT INTO role_holders VALUES ({row})")
        people.append(person)

    await until(lambda: len(query(stage.bot.database, "SELECT 1 FROM role_holders")) == 2)
    await until(lambda: query(stage.bot.database, "SELECT 1 FROM servers WHERE failed_role"))
    assert [len(await until(lambda: people[0].roles)), len(people[1].roles)] == [1, 0]
    panels = [(await discord.command(person, "settings")).message.text for person in people]
    assert "⚠️" not in panels[0] and "I need **Manage Roles**" in panels[1]


async def test_a_user_install_retires_its_board_by_token(stage):
    ada = Person("Ada", await stage.discord.add_server(has_bot=False))
    first = (await stage.discord.command(ada, "threepeaks")).message
    await until(
        lambda: query(stage.bot.database, f"SELECT 1 FROM live_boards WHERE player={ada.id}")
    )
    second = (await stage.discord.command(ada, "threepeaks")).message
    await until(lambda: "moved to a newer message" in first.text)
    assert second.button("Draw")


async def test_a_reminder_outlasts_a_refusal_to_open_its_channel_so_fast(stage):
    discord, database = stage.discord, stage.bot.database
    ada = (await stage.player()).person
    discord.faults.inject("open_dm", 403, code=40003)
    struck = datetime.now(UTC)
    query(
        database,
        f"INSERT INTO reminders (player, hour, due_at) VALUES ({ada.id}, {struck.hour}, NULL)",
    )
    subject = f"{ada.id}-{struck.date()}"
    columns = "kind, subject, server, channel, player"
    query(
        database, f"INSERT INTO posts ({columns}) VALUES ('reminder', '{subject}', 0, 0, {ada.id})"
    )
    await until(lambda: any("code 40003" in line for line in stage.complaints))
    query(database, "UPDATE posts SET due_at = 0")  # The minute until its next try.
    await until(lambda: discord.dm_channel(ada).messages)
    assert query(database, "SELECT stopped FROM reminders") == [(None,)]
    kept = query(database, f"SELECT direct_channel FROM players WHERE id = {ada.id}")
    assert kept == [(discord.dm_channel(ada).id,)]


async def test_a_post_that_discord_keeps_private_is_taken_back_and_explained(stage):
    discord = stage.discord
    channel = await discord.add_server(has_bot=False, external_apps=False)
    ada = await stage.player(person=Person("Ada", channel))
    await ada.play_to_the_end()
    later = discord.now() + 3
    for asked in (
        await discord.press(ada.person, ada.board, ada.board.button("Challenge"), at=later),
        await discord.command(ada.person, "versus"),
    ):
        told, *_ = await until(lambda asked=asked: asked.followups)
        assert asked.message.deleted and "only you see my messages" in told.text
    assert (
        query(stage.bot.database, f"SELECT 1 FROM challenges WHERE place = {channel.server.id}")
        == []
    )
    await until(lambda: any(each.button("Race the computer") for each in asked.followups))
