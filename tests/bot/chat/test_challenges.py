import pytest


@pytest.fixture
async def lost(ada):
    board = await ada.slash("threepeaks", deal="M-5")
    await ada.give_up(await ada.press(board, "Draw"))
    return board


@pytest.fixture
async def challenge(ada, lost):
    return await ada.press(lost, "Challenge")


async def accept(person, challenge):
    await person.press(challenge, "Play this deal")
    return person.followups[0]


async def test_it_ranks_first_attempts_keeps_itself_current_and_names_its_winner(
    world, ada, ben, lost, challenge
):
    assert not challenge.private and "M-5" in challenge.text and not challenge.files
    assert "**Ada** challenges you" in challenge.text
    assert (await ada.press(lost, "Challenge")).private

    own = await accept(ben, challenge)
    assert own.private and "M-5" in own.text and "Still playing\n**Ben**" in challenge.text
    await ben.win(own)
    await ada.win(await ada.press(lost, "Same deal again"))
    await world.wait(2)
    assert "Rank **1** of 2" in own.text and "`#1` 👑 **Ben** · Score" in challenge.text
    assert "**Ada** · 0 of 28" in challenge.text
    assert "Challenge" not in own.labels and (await ben.press(own, "Standings")).private
    assert "With hindsight" in (await ben.press(own, "Review")).labels  # As its setter's has.

    await world.restart(at="2026-03-17 11:59")
    assert "wins" not in challenge.text
    await world.wait(90)
    assert "🏆 **Ben** wins." in challenge.text
    assert "With hindsight" in (await ben.press(own, "Review")).labels
    cy = world.person("Cy")
    await cy.win(await accept(cy, challenge))
    assert "Cy" not in (await cy.press(challenge, "Standings")).text


async def test_leaving_before_a_move_costs_no_rank_and_hint_asks_first(world, ben, challenge):
    await accept(ben, challenge)
    await ben.slash("threepeaks", level="easy")
    own = await accept(ben, challenge)
    await ben.press(await ben.use(own, "end"), "Restart")
    await ben.reach_a_choice(own)
    await ben.press(own, "Hint")
    assert "won't be ranked" in own.text
    await ben.press(own, "Back")
    await ben.use(own, "piton")
    assert "won't be ranked" in own.text and "40" in own.text and world.coins(ben) == 100
    await ben.win(await ben.press(own, "Back"))
    assert "Rank **1** of 2" in own.text


async def test_deleting_gives_no_second_first_attempt(world, ben, challenge):
    await ben.give_up(await ben.press(await accept(ben, challenge), "Draw"))
    await ben.press(await ben.press(await ben.slash("mydata"), "Delete my"), "Delete everything")
    await world.wait(2)
    assert "Ben" not in challenge.text
    await ben.win(await accept(ben, challenge))
    await world.wait(2)
    assert "With help, not ranked\n**Ben**" in challenge.text
    await world.restart(at="2026-03-17 12:01")
    assert not world.sql("SELECT * FROM spent_attempts")


async def test_attempts_begun_after_a_posted_replay_are_listed_apart(world, ben, challenge):
    own = await accept(ben, challenge)
    await ben.win(own)
    await ben.press(await ben.press(own, "Watch replay"), "Post")
    await world.wait(1)
    cy = world.person("Cy")
    await cy.win(await accept(cy, challenge))
    await world.wait(2)
    assert "Begun after a replay was posted\n**Cy**" in challenge.text
    assert challenge.text.count("`#1`") == 1


async def test_play_it_first_enters_the_challenge(world, ben, lost, challenge):
    own = await ben.press(await ben.press(lost, "Review"), "Play it first")
    assert own.private and "M-5" in own.text and "Ben" in challenge.text


async def test_a_replayed_deal_warns_which_score_would_be_posted(world, ada, lost):
    await ada.win(await ada.press(lost, "Same deal again"))
    warning = await ada.press(lost, "Challenge")
    assert warning.private and "first score: **0**" in warning.text
    assert "0 of 28" in (await ada.press(warning, "Post it anyway")).text


async def test_a_deal_has_one_open_challenge_in_a_server(world, ben, challenge):
    own = await ben.slash("threepeaks", deal="M-5")
    await ben.win(own)
    assert (await ben.press(own, "Challenge")).private
    await world.wait(2)
    assert len(world.posts(containing="challenges you")) == 1 and "Ben" in challenge.text


async def test_a_hidden_player_posts_neither_challenge_nor_replay(ada, admin, lost):
    await admin.slash("settings", hide=ada)
    for answer in (
        await ada.press(lost, "Challenge"),
        await ada.press(await ada.press(lost, "Watch replay"), "Post"),
    ):
        assert answer.private and "You are hidden" in answer.text


async def test_an_upgraded_challenge_does_not_list_the_hidden(world, ada, ben, admin, challenge):
    await accept(ben, challenge)
    await admin.slash("settings", hide=ben)
    world.sql("UPDATE challenges SET place = NULL")
    world.sql("DELETE FROM posts")
    assert "Ben" not in (await ada.press(challenge, "Standings")).text


async def test_a_setter_who_is_hidden_later_is_not_named(ada, ben, admin, challenge):
    await admin.slash("settings", hide=ada)
    assert "Ada" not in (await ben.press(challenge, "Standings")).text
