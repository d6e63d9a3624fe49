import pytest

from bot.play.daily import results

MOVED = "This game has moved to a newer message."


async def test_results_and_standings_go_to_the_home_channel(world, ada, ben, admin):
    home = world.channel.guild.create_text_channel("results")
    await admin.slash("settings", home=home)
    await ada.short_daily()
    await admin.slash("settings", results="standings")
    await ben.short_daily()
    result, standings = world.posts(home)
    assert "Ada" in result.text and "Daily standings" in standings.text and not world.posts()


@pytest.mark.parametrize(("style", "own_posts", "standings"), [("posts", 2, 1), ("every", 4, 0)])
async def test_many_results_fold(world, admin, monkeypatch, style, own_posts, standings):
    monkeypatch.setattr(results, "POSTS_BEFORE_FOLDING", 2)
    await admin.slash("settings", results=style)
    for number in range(1, 5):
        board = await world.person(f"Climber {number}").short_daily()
        assert f"Rank **1** of {number} in this server so far" in board.text
    assert len(world.posts(containing="Next daily")) == own_posts
    folded = world.posts(containing="Daily standings")
    assert len(folded) == standings and all("Climber 4" in each.text for each in folded)


async def test_a_daily_has_no_place_outside_a_server(ada):
    await ada.short_daily()
    assert "Rank" not in (await ada.at(None).slash("daily")).text


async def test_private_by_default(world, ada, ben, admin):
    earlier = await ben.slash("threepeaks")
    panel = await admin.slash("settings")
    await admin.press(panel, "Posts")
    await admin.pick(panel, "Private games", "1")
    options = panel.menu("Private games")["options"]
    assert [each["value"] for each in options if each.get("default")] == ["1"]
    for command in ("threepeaks", "race", "campaign"):
        assert (await ada.slash(command)).private
    assert not (await admin.slash("threepeaks", private=False)).private
    assert (await ben.slash("threepeaks")).private
    await world.wait(2)
    assert MOVED in earlier.text


async def test_a_game_has_one_live_public_board(world, ada):
    first = await ada.slash("threepeaks")
    second = await ada.slash("threepeaks")
    await world.wait(2)
    assert MOVED in first.text and not (first.labels or first.files)

    await ada.press(second, "Draw")
    await ada.give_up(second)
    await ada.press(second, "New deal")
    await world.restart(at="2026-03-10 13:00")  # Its token has expired.
    third = await ada.slash("threepeaks")
    await world.wait(2)
    assert MOVED in second.text

    world.env.backend.delete_message(third.channel_id, third.id)
    fourth = await ada.slash("threepeaks")
    await world.wait(2)
    assert fourth.labels and not world.sql("SELECT * FROM posts")


async def test_a_board_that_was_out_of_reach_retires_when_pressed(world, ada):
    first = await ada.slash("threepeaks")
    await world.restart(at="2026-03-10 13:00")
    world.sql("UPDATE servers SET installed = FALSE")  # As where only the player has the app.
    second = await ada.slash("threepeaks")
    await ada.press(second, "Draw")
    await world.wait(2)
    assert first.labels
    await ada.press(first, "Draw")
    assert MOVED in first.text and len((await second.saved()).game.actions) == 1
