import discord
import pytest

NEXT_TUESDAY = "2026-03-17 09:01"  # The week closed on Monday at 13:00.


@pytest.fixture
def prize(world):
    return world.channel.guild.create_role("Champion")


@pytest.fixture
def owner(world, admin, prize):
    """An admin with Manage Roles, and a role above the prize."""
    server = world.channel.guild
    rights = discord.Permissions(manage_guild=True, manage_roles=True)
    above = server.create_role("Staff", permissions=rights, position=50)
    admin.actor = server.add_member(world.env.create_user("staff"), roles=[above])
    return admin


def holders(world, role):
    members = world.env.backend.get_guild(world.channel.guild.id).members
    return {player for player, member in members.items() if role.id in member.role_ids}


async def clear_cards(person, cards):
    board = await person.slash("daily")
    position, line = (await board.saved()).game.position, []
    start = position.cards_left
    while start - position.cards_left < cards:
        line.append(position.legal_moves()[0])
        position = position.after(line[-1])
    await person.play(board, line)
    await person.give_up(board)


async def test_a_week_ends_and_its_role_passes_on(world, ada, ben, owner, prize):
    await owner.slash("settings", channel=world.channel, champion=prize)
    await clear_cards(ada, 2)
    await clear_cards(ben, 1)
    await world.restart(at="2026-03-16 12:00")
    board = await ben.slash("leaderboard", period="last-week")
    assert "👑 **Ada** · 22 points" in board.text and "Not final yet" in board.text
    await clear_cards(ben, 1)
    assert not holders(world, prize)

    await world.restart(at=NEXT_TUESDAY)
    await world.wait(6)
    [recap] = world.posts(containing="Morning results")
    assert "Champion of the week to 15 March 2026: **Ada** · 22 points" in recap.text
    assert holders(world, prize) == {ada.id}
    await ben.short_daily()

    await world.restart(at="2026-03-18 09:01")
    assert "Champion" not in world.posts(containing="Morning results")[1].text
    await world.restart(at="2026-04-01 14:00")
    await world.wait(6)
    assert holders(world, prize) == {ben.id}
    assert "👑 **Ben** · 62 points" in (await ben.slash("leaderboard", period="last-month")).text

    panel = await owner.slash("settings")
    await owner.press(panel, "Champions")
    await owner.pick(panel, "Champion's role")
    await world.wait(6)
    assert not holders(world, prize) and not world.sql("SELECT * FROM role_holders")


async def test_clearing_no_card_earns_no_crown_and_no_title(world, ada, owner, prize):
    await owner.slash("settings", channel=world.channel, champion=prize)
    await ada.short_daily()
    for period in ("today", "week"):
        board = await ada.slash("leaderboard", period=period)
        assert "`#1` **Ada**" in board.text and "👑" not in board.text
    await world.restart(at="2026-03-16 12:00")
    await ada.short_daily()
    await world.restart(at=NEXT_TUESDAY)
    [recap] = world.posts(containing="Morning results")
    assert "Champion" not in recap.text and not world.sql("SELECT * FROM role_holders")


async def test_the_role_follows_hiding_and_deletion(world, ada, ben, owner, prize):
    await clear_cards(ada, 2)
    await clear_cards(ben, 1)
    await owner.slash("settings", champion=prize, channel=world.channel)
    await world.restart(at="2026-03-16 12:00")
    await ben.short_daily()
    await world.restart(at=NEXT_TUESDAY)
    await owner.slash("settings", hide=ada)
    await world.restart()
    await world.wait(6)
    assert holders(world, prize) == {ben.id}
    assert "15 March 2026: **Ben**" in world.posts(containing="Morning results")[0].text

    await ben.press_id(await ben.slash("mydata"), "forget:0:0:yes")
    await world.wait(6)
    assert not holders(world, prize) and not world.sql("SELECT * FROM role_holders")


async def test_a_role_that_has_gained_rights_is_withheld_until_it_loses_them(
    world, ada, owner, prize
):
    await owner.slash("settings", champion=prize)
    await clear_cards(ada, 1)
    role = world.bot.get_guild(world.channel.guild.id).get_role(prize.id)
    await role.edit(permissions=discord.Permissions(ban_members=True))
    await world.restart(at=NEXT_TUESDAY)
    await world.wait(6)
    said = (await owner.slash("settings")).text
    assert "could not pass on" in said and "moderation rights" in said
    assert not holders(world, prize)

    role = world.bot.get_guild(world.channel.guild.id).get_role(prize.id)
    await role.edit(permissions=discord.Permissions.none())
    await owner.slash("settings")
    await world.wait(6)
    assert holders(world, prize) == {ada.id} and "⚠️" not in (await owner.slash("settings")).text


async def test_unfit_roles_are_refused_with_the_cause(world, owner, prize):
    server = world.channel.guild
    janitor = server.create_role("Janitor")
    server.create_text_channel(
        "tidy", overwrites={janitor: discord.PermissionOverwrite(manage_messages=True)}
    )
    kicker = server.create_role("Kicker", permissions=discord.Permissions(kick_members=True))
    manager = world.person("Manager", admin=True)
    for who, role, cause in (
        (owner, server.default_role, "Discord manages that role"),
        (owner, server.create_role("Booster", managed=True), "Discord manages that role"),
        (owner, kicker, "moderation rights"),
        (owner, janitor, "moderation rights"),
        (owner, server.create_role("High", position=40), "Move my role above"),
        (manager, prize, "You could not grant"),
    ):
        assert cause in (await who.slash("settings", champion=role)).text

    panel = await owner.slash("settings")
    await owner.press(panel, "Champions")
    await owner.pick(panel, "Champion's role", kicker)
    assert "moderation rights" in owner.followups[0].text
    assert world.sql("SELECT champion_role FROM servers") == [(None,)]


async def test_a_deleted_champion_leaves_old_recaps_and_their_role_passes_on(
    world, ada, ben, owner, prize
):
    await owner.slash("settings", channel=world.channel, champion=prize)
    await clear_cards(ada, 2)
    await clear_cards(ben, 1)
    await world.restart(at="2026-03-11 09:01")
    await world.restart(at="2026-03-16 12:00")
    await ben.short_daily()
    await world.restart(at=NEXT_TUESDAY)
    await world.restart(at="2026-03-21 12:00")
    await world.wait(6)
    recaps = world.posts(containing="Morning results")
    assert len(recaps) == 2 and all("Ada" in each.text for each in recaps)
    assert holders(world, prize) == {ada.id}

    question = await ada.press(await ada.slash("mydata"), "Delete my data")
    assert "Messages already posted" in question.text
    await ada.press(question, "Delete everything")
    await world.wait(30)
    assert not any("Ada" in each.text for each in recaps) and holders(world, prize) == {ben.id}


async def test_a_week_with_no_champion_leaves_the_role_where_it_is(world, ada, ben, owner, prize):
    await owner.slash("settings", champion=prize)
    await clear_cards(ada, 1)
    await world.restart(at=NEXT_TUESDAY)
    await ben.short_daily()
    await world.restart(at="2026-03-24 09:01")
    await world.wait(6)
    assert holders(world, prize) == {ada.id}


@pytest.mark.parametrize("moves", [0, 1])
async def test_a_tournament_with_no_winner_leaves_the_role_too(
    world, ada, ben, owner, prize, moves
):
    await owner.slash("tournament", name="Cup", hours=1, deals=1, weekly=True, role=prize)
    await ada.win(await ada.press(world.posts()[-1], "Play"))
    await world.restart(at="2026-03-17 12:01")
    await world.wait(25)
    board = await ben.press(world.posts(containing="Ends")[-1], "Play")
    if moves:
        await ben.press(board, "Draw")
    await world.restart(at="2026-03-17 13:01")
    await world.wait(6)
    assert world.sql("SELECT count(*) FROM tournaments WHERE phase = 'ended'") == [(2,)]
    assert holders(world, prize) == {ada.id}


async def test_a_deleted_winners_role_goes_to_the_runner_up(world, ada, ben, owner, prize):
    await owner.slash("tournament", name="Cup", hours=1, deals=1, role=prize)
    [post] = world.posts()
    await ada.win(await ada.press(post, "Play"))
    board = await ben.press(post, "Play")
    await ben.reach_a_choice(board)
    position = (await board.saved()).game.position
    await ben.move(board, position, position.fitting_places()[0])
    await world.restart(at="2026-03-10 13:01")
    await ada.press(await ada.press(await ada.slash("mydata"), "Delete my"), "Delete everything")
    await world.wait(6)
    assert holders(world, prize) == {ben.id}
