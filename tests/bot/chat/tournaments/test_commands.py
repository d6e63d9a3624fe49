import discord

import solver
from bot.chat.parts.ids import Press
from tests.simulator import Person, utc


def starts(world):
    rows = world.sql("SELECT starts_at, phase FROM tournaments ORDER BY starts_at")
    return [(at // 1000, phase) for at, phase in rows]


def member(world, name, **rights):
    guild = world.channel.guild
    role = guild.create_role(name, permissions=discord.Permissions(**rights))
    user = world.env.create_user(name.lower(), global_name=name)
    return Person(world, guild.add_member(user, roles=[role]), world.channel)


async def test_only_those_who_manage_the_server_or_its_events_hold_or_cancel(world, ada):
    assert "Manage Events" in (await ada.slash("tournament", name="Mine")).text
    await member(world, "Host", manage_events=True).slash("tournament", name="Cup")
    [(cup,)] = world.sql("SELECT id FROM tournaments")

    panel = await ada.pick(await ada.slash("tournament"), "Open a tournament", str(cup))
    assert panel.private and panel.labels == ["Play deal 1 of 3", "Tournaments"]
    refused = await ada.press_id(panel, str(Press("tournament-cancel", cup, argument="yes")))
    assert "Manage Events" in refused.text and starts(world)[0][1] == "running"


async def test_bad_names_and_dates_are_refused_with_their_cause(world, admin, hold):
    await hold()
    for options, cause in [
        ({"hours": 2}, "needs a name"),
        ({"name": "x" * 33}, "up to 32 characters"),
        ({"name": "\u3164 !"}, "a letter or digit"),
        ({"name": " cup "}, "of that name"),
        ({"name": "A", "start": "soon"}, "can't read that start"),
        ({"name": "A", "start": "4/5 18:00"}, "4 May 2026"),
        ({"name": "A", "start": "9 March 18:00"}, "9 March 2027"),
    ]:
        assert cause in (await admin.slash("tournament", **options)).text
    for name in "BCDE":
        await admin.slash("tournament", name=name, start="18:00", deals=1)
    assert "5 tournaments at once" in (await admin.slash("tournament", name="F")).text
    assert len(starts(world)) == 5


async def test_a_name_stays_text(hold):
    post = await hold(name="@everyone **x**")
    shown = post.raw.components[0]["content"]
    assert "@everyone" not in shown and r"\*\*x\*\*" in shown


async def test_it_starts_after_downtime_in_the_home_channel(world, admin, ada):
    home = world.channel.guild.create_text_channel("home")
    await admin.slash("settings", timezone="Berlin")
    world.sql("UPDATE servers SET home_channel = ?", home.id)
    panel = await admin.slash("tournament", name="Cup", start="Friday 18:00")
    assert starts(world) == [(utc("2026-03-13 17:00").timestamp(), "coming")]
    [(cup,)] = world.sql("SELECT id FROM tournaments")
    early = await admin.press_id(panel, str(Press("tournament-play", cup)))
    assert "starts" in early.text and not world.sql("SELECT * FROM games")

    await world.wait(25)
    assert len(world.posts(home)) == 1
    for moment in ("2026-03-13 19:00", None):
        await world.restart(moment)
        await world.wait(25)
    _announcement, post = world.posts(home)
    assert "Play" in post.labels and not world.posts()


async def test_a_weekly_one_skips_missed_weeks_and_keeps_its_local_hour(world, admin):
    await admin.slash("settings", timezone="Berlin")
    await admin.slash("tournament", name="Cup", start="18:00", hours=1, deals=1, weekly=True)
    await world.restart("2026-03-26 12:00")
    await world.wait(25)
    assert starts(world) == [
        (utc("2026-03-10 17:00").timestamp(), "ended"),
        (utc("2026-03-31 16:00").timestamp(), "coming"),
    ]
    assert world.sql("SELECT count(DISTINCT cards) FROM tournament_deals") == [(2,)]
    assert [post.labels for post in world.posts()] == [["Open"]]  # Only its announcement.


async def test_cancelling_stops_the_podium_and_the_repeat(world, admin, ada):
    panel = await admin.slash("tournament", name="Cup", hours=1, weekly=True)
    [post] = world.posts()
    board = await ada.press(post, "Play")
    await admin.press(panel, "Cancel it")
    assert "Play" in post.labels
    await admin.press(panel, "Cancel the tournament")
    await world.wait(3)
    assert "Cancelled" in post.text and "Play" not in post.labels

    await ada.press(board, "Draw")
    await ada.give_up(board)
    assert "You gave up" in board.text and "Rank" not in board.text
    await world.restart("2026-03-10 14:00")
    await world.wait(25)
    assert len(world.posts()) == 1 and [phase for _, phase in starts(world)] == ["cancelled"]


async def test_the_winners_role_is_checked_given_and_follows_a_void(world, admin, ada, ben):
    guild = world.channel.guild
    top = guild.create_role("Bot", permissions=discord.Permissions(manage_roles=True))
    world.env.backend.add_member_role(guild.id, world.env.backend.bot_user.id, top.id)
    host = member(world, "Host", manage_events=True, manage_roles=True)
    prize = guild.create_role("Winner")  # Each new role is the lowest.
    await world.wait(1)
    assert "could not grant" in (await admin.slash("tournament", name="Cup", role=prize)).text
    await host.slash("tournament", name="Cup", hours=1, deals=1, role=prize)
    [post] = world.posts()
    await ada.win(await ada.press(post, "Play"))
    board = await ben.press(post, "Play")
    await ben.play(board, solver.par((await board.saved()).game.position).moves[:-1])

    def holders():
        members = world.env.backend.guilds[guild.id].members
        return [each for each in (ada, ben) if prize.id in members[each.id].role_ids]

    await world.restart("2026-03-10 13:30")
    await world.wait(30)
    [podium] = world.posts(containing="Podium")
    assert holders() == [ada]

    panel = await admin.slash("moderate", player=ada)
    await admin.pick(panel, "Choose", panel.menu("Choose")["options"][0]["value"])
    await admin.press(panel, "Void")
    await world.wait(30)
    assert holders() == [ben] and "**Ben** wins" in podium.text and "Ada" not in post.text
    await admin.press(panel, "Restore")
    await world.wait(30)
    assert holders() == [ada] and "**Ada** · 100 points" in podium.text


async def test_a_server_that_removed_the_bot_loses_its_tournaments(world, hold, ada):
    await ada.press(await hold(), "Play")
    world.sql("UPDATE servers SET left_at = 0")
    await world.wait(25)
    for table in ("tournaments", "tournament_deals", "entrants"):
        assert world.sql(f"SELECT * FROM {table}") == []


async def test_one_to_come_is_announced_and_can_be_corrected_until_it_starts(world, admin, ada):
    await admin.slash("tournament", name="Cpu", start="18:00", deals=2)
    [announcement] = world.posts()
    assert "Cpu" in announcement.text and "A win earns 50 to 100 points" in announcement.text

    answer = await admin.slash(
        "tournament", name="cpu", new_name="Cup", start="19:00", level="easy"
    )
    await world.wait(5)
    assert "It is corrected" in answer.text and len(world.posts()) == 1
    assert "Cup" in announcement.text and "2 deals · Easy" in announcement.text
    assert world.sql("SELECT count(*) FROM tournament_deals") == [(2,)]

    await world.restart(at="2026-03-10 18:30")
    assert len(world.posts()) == 1
    await world.restart(at="2026-03-10 19:01")
    await world.wait(30)
    assert "Easy" in (await ada.press(world.posts()[-1], "Play")).text
    assert "Starts" not in announcement.text
    assert "Pick another name" in (await admin.slash("tournament", name="Cup", deals=1)).text
