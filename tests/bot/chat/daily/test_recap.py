import discord
import pytest


def recaps(world, channel=None):
    return world.posts(channel, "Morning results")


async def test_the_recap(world, ada, ben, admin):
    role = world.channel.guild.create_role("Climbers", mentionable=True)
    await admin.slash("settings", channel=world.channel, hour=8, role=role)
    await admin.short_daily()
    await world.restart(at="2026-03-11 12:00")
    boards = [await person.slash("daily") for person in (ada, ben, admin)]
    await ada.win(boards[0])
    await ben.win(boards[1])
    await admin.press(boards[2], "Draw")

    await world.restart(at="2026-03-12 07:59:30")
    assert len(recaps(world)) == 1
    await world.wait(60)
    recap = recaps(world)[1]
    assert "11 March 2026 (so far)" in recap.text and "**2 of 3** won" in recap.text
    assert recap.text.count("`#1` 👑") == 2 and "Best possible" in recap.text
    assert "Server streak: **2 days**" in recap.text
    assert recap.raw.mention_role_ids == [role.id] and not recap.files
    assert "Play today's daily" in recap.labels

    await world.restart(at="2026-03-12 12:59:50")
    await world.wait(60)
    assert len(recaps(world)) == 2 and "so far" not in recap.text and "`#3`" in recap.text


async def test_silent_when_nobody_played(world, ada, admin):
    await admin.slash("settings", channel=world.channel)
    board = await ada.slash("daily")
    await ada.press_id(board, f"hint:{(await board.saved()).row.id:x}:0:yes")
    await world.restart(at="2026-03-11 09:01")
    assert not world.posts()


async def test_after_downtime_only_the_latest(world, ada, admin):
    await admin.slash("settings", channel=world.channel, hour=23)
    await ada.short_daily()
    await world.restart(at="2026-03-11 12:00")
    await ada.short_daily()
    await world.restart(at="2026-03-12 23:30")
    assert ["11 March" in recap.text for recap in recaps(world)] == [True]


@pytest.mark.parametrize(
    ("hour", "played", "due", "later"),
    [
        # In Berlin, 02:00 is skipped on 29 March and comes twice on 25 October.
        (2, "2026-03-28 12:00", "2026-03-29 01:00", "2026-03-29 02:00"),
        (2, "2026-10-24 12:00", "2026-10-25 00:00", "2026-10-25 01:00"),
        (9, "2026-03-28 12:00", "2026-03-29 07:00", "2026-03-29 08:00"),
        (9, "2026-10-24 12:00", "2026-10-25 08:00", "2026-10-25 09:00"),
    ],
)
async def test_once_on_days_of_23_and_25_hours(world, ada, admin, hour, played, due, later):
    await world.restart(at=played)
    await admin.slash("settings", timezone="BERLIN", channel=world.channel, hour=hour)
    await ada.short_daily()
    await world.restart(at=due, early=30)
    assert not recaps(world)
    await world.wait(60)
    assert len(recaps(world)) == 1
    await world.restart(at=later)
    assert len(recaps(world)) == 1


async def test_changing_the_zone_or_hour_repeats_no_recap(world, ada, admin):
    await admin.slash("settings", channel=world.channel)
    await ada.short_daily()
    await world.restart(at="2026-03-11 09:01")
    for change in ({"timezone": "los angeles"}, {"hour": 1}, {"timezone": "Tokyo"}):
        await admin.slash("settings", **change)
        await world.wait(30)
    assert len(recaps(world)) == 1


async def test_a_recap_sent_just_before_a_crash_is_not_sent_again(world, ada, admin):
    await admin.slash("settings", channel=world.channel)
    await ada.short_daily()
    await world.restart(at="2026-03-11 09:01")
    [recap] = recaps(world)
    world.sql("UPDATE posts SET message = NULL, shown = 0, tried_at = 1773219660000")

    await world.restart(at="2026-03-11 15:00")
    assert len(recaps(world)) == 1
    assert world.sql("SELECT message FROM posts WHERE kind = 'recap'") == [(recap.id,)]


async def test_an_outage_switches_nothing_off(world, ada, admin):
    await admin.slash("settings", channel=world.channel)
    await ada.short_daily()
    await world.restart(at="2026-03-11 08:59:50")
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    await world.wait(30)
    assert not recaps(world)
    await world.wait(90)
    assert len(recaps(world)) == 1 and "⚠️" not in (await admin.slash("settings")).text


async def test_a_deleted_channel_affects_that_server_alone(world, ada, admin):
    doomed = world.channel.guild.create_text_channel("doomed")
    other = world.server("Elsewhere")
    await admin.slash("settings", channel=doomed)
    await world.person("Boss", other, admin=True).slash("settings", channel=other)
    await ada.short_daily()
    await ada.at(other).slash("daily")
    world.env.backend.delete_channel(doomed.id)

    await world.restart(at="2026-03-11 09:01")
    assert len(recaps(world, other)) == 1
    assert "last post failed: I can't find" in (await admin.slash("settings")).text
    assert "⚠️" not in (await admin.slash("settings", channel=world.channel)).text


async def test_missing_permissions_are_named_on_the_spot(world, admin):
    server = world.channel.guild
    mute = {server.me: discord.PermissionOverwrite(send_messages=False)}
    channel = server.create_text_channel("quiet", overwrites=mute)
    panel = await admin.slash("settings", channel=channel)
    assert panel.private and f"I need **Send Messages** in {channel.mention}" in panel.text

    await admin.pick(panel, "Channel for the morning")
    assert "off, until you pick a channel" in panel.text and "⚠️" not in panel.text


async def test_one_standings_message_a_day(world, ada, ben, admin):
    await admin.slash("settings", results="standings")
    await ada.short_daily()
    await ben.short_daily()
    [standings] = world.posts()
    assert "Ada" in standings.text and "Ben" in standings.text
    await admin.slash("settings", hide=ben)
    await world.wait(30)
    assert "Ben" not in standings.text


async def test_no_results_at_all_and_none_from_the_hidden(world, ada, ben, admin):
    await admin.slash("settings", hide=ben)
    await ben.short_daily()
    await admin.slash("settings", results="none")
    await ada.short_daily()
    assert not world.posts()


async def test_settings_need_manage_server(world, ada):
    answer = await ada.press_id(await ada.slash("help"), "settings:0:0:")
    assert "Manage Server" in answer.text


async def test_zones_are_suggested_and_a_bad_one_changes_nothing(admin):
    assert (await admin.suggestions("settings", "timezone", "new y"))[0][
        "value"
    ] == "America/New_York"
    question = await admin.slash("settings", timezone="Londn")
    assert (
        "Did you mean" in question.text and "UTC (not set)" in (await admin.slash("settings")).text
    )
    assert "now 12:00" in (await admin.pick(question, "Time zone", "Europe/London")).text
    question = await admin.slash("settings", timezone="IST")
    assert "now 17:30" in str(question.menu("Time zone")) and "more than one" in question.text


async def test_a_servers_data_goes_30_days_after_the_bot(world, ada):
    await ada.short_daily()
    world.env.backend.remove_guild(world.channel.guild.id)
    await world.restart(at="2026-04-09 11:00")
    assert world.sql("SELECT count(*) FROM entries") == [(1,)]
    await world.restart(at="2026-04-09 13:00")
    for table in ("servers", "members", "entries", "totals", "server_streaks"):
        assert not world.sql(f"SELECT * FROM {table}")
    assert world.sql("SELECT count(*), max(last_server) FROM results, players") == [(1, None)]


async def test_a_refused_recap_is_not_retried_for_ever(world, ada, admin):
    await admin.slash("settings", channel=world.channel)
    await ada.short_daily()
    await world.restart(at="2026-03-11 08:59:50")
    world.env.inject_error("POST", "/channels/*/messages", status=400, code=50035)
    await world.wait(150)
    assert not recaps(world) and "Discord refused it" in (await admin.slash("settings")).text
