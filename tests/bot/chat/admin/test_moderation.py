from bot.chat.parts.ids import Press


async def latest_attempt(admin, player):
    panel = await admin.slash("moderate", player=player)
    return await admin.pick(panel, "Choose", panel.menu("Choose")["options"][0]["value"])


async def test_a_voided_daily_leaves_this_servers_boards_and_comes_back(world, admin, ada, ben):
    await admin.slash("settings", results="standings")
    away = ada.at(world.server("Elsewhere"))
    await away.slash("daily")
    await ada.win(await ada.slash("daily"))
    await ben.short_daily()
    [post] = world.posts(containing="standings")
    everything = "SELECT * FROM totals ORDER BY server, period, player"
    totals, coins = world.sql(everything), world.coins(ada)

    panel = await latest_attempt(admin, ada)
    void = panel.button("Void")["custom_id"]
    await admin.press(panel, "Void")
    await admin.press_id(panel, void)  # A double tap.
    await world.wait(5)
    assert "Ada" not in post.text and "**0 of 1** won" in post.text
    for period in ("today", "week", "month", "all"):
        assert "Ada" not in (await ben.slash("leaderboard", period=period)).text
        assert "Ada" in (await away.slash("leaderboard", period=period)).text
    assert "Ada" in (await ben.slash("leaderboard", period="streaks")).text
    assert "You won!" in (await ada.slash("daily")).text and world.coins(ada) == coins

    restore = panel.button("Restore")["custom_id"]
    await admin.press(panel, "Restore")
    await admin.press_id(panel, restore)
    await world.wait(5)
    assert world.sql(everything) == totals and "Ada" in post.text


async def test_facts_wait_for_the_moderators_own_attempt_or_the_close(world, admin, ada):
    board = await ada.slash("daily")
    await world.wait(7)
    await ada.press(board, "Draw")
    await ada.give_up(board)
    game = (await board.saved()).row.id
    await admin.press(own := await admin.slash("daily"), "Draw")

    panel = await latest_attempt(admin, ada)
    assert "Moves and timing" not in panel.labels
    assert "once you have finished" in (await admin.press_id(panel, str(Press("facts", game)))).text
    await admin.give_up(own)
    panel = await admin.press(await latest_attempt(admin, ada), "Moves and timing")
    assert "1 press in 7." in panel.text and "Draw (7." in panel.text

    other = world.person("Other", admin=True)
    await world.restart("2026-03-11 13:01")
    assert "Moves and timing" in (await latest_attempt(other, ada)).labels


async def test_a_challenge_attempt_is_voided_and_its_deck_is_guarded(world, admin, ada):
    board = await ada.slash("threepeaks", deal="M-1")
    await ada.win(board)
    post = await ada.press(board, "Challenge")
    panel = await latest_attempt(admin, ada)
    assert "Moves and timing" not in panel.labels
    await admin.press(panel, "Void")
    assert "Nobody is on this leaderboard" in post.text
    await admin.press(panel, "Restore")
    assert "`#1`" in post.text

    await world.restart("2026-03-18 12:00")
    warning = await admin.press(await latest_attempt(admin, ada), "Moves and timing")
    facts = await admin.press(warning, "Show me anyway")
    assert "**Accuracy:**" in facts.text
    assert world.sql("SELECT player, deal FROM watched_deals") == [(admin.id, "M-1")]


async def test_only_this_servers_moderators_and_attempts(world, admin, ada, ben):
    board = await ada.short_daily()
    game = (await board.saved()).row.id
    stranger = world.person("Stranger", world.server("Elsewhere"), admin=True)
    for press in (Press("void", game, argument="1"), Press("facts", game)):
        assert "Manage Server" in (await ben.press_id(await ben.slash("help"), str(press))).text
        refused = await stranger.press_id(await stranger.slash("help"), str(press))
        assert "not on this server's leaderboards" in refused.text
    assert "no finished attempt" in (await admin.slash("moderate", player=ben)).text
    assert not world.sql("SELECT * FROM voided")


async def test_a_hidden_player_puts_nothing_in_the_channel(world, admin, ada, ben):
    finished = await ada.slash("threepeaks", deal="M-1")
    await ada.press(finished, "Draw")
    await ada.give_up(finished)
    challenge = await ada.press(finished, "Challenge")
    earlier = await ada.slash("threepeaks")
    race = await ada.slash("race")
    await ada.press(race, "Start")
    await admin.slash("tournament", name="Cup")
    standings = world.posts()[-1]
    await admin.slash("settings", hide=ada)
    await world.wait(5)
    assert "Ada" not in challenge.text
    before = [(each.id, each.text) for each in world.posts()]

    assert (await ada.press(earlier, "Draw")).private
    await ada.press(finished, "New deal")
    await ada.press(await ada.press(finished, "Watch replay"), "Post in the channel")
    await ada.press(challenge, "Play this deal")
    await ada.press(board := await ada.press(standings, "Play"), "Draw")
    await ada.give_up(board)
    await ada.short_daily()
    await ada.slash("threepeaks", private=False)
    for command in world.bot.tree.get_commands():
        if not command.default_permissions:
            assert (await ada.slash(command.name)).private, command.name
    await world.wait(130)
    assert [(each.id, each.text) for each in world.posts()] == before

    await admin.slash("settings", unhide=ada)
    await world.wait(5)
    assert "Ada" in challenge.text and "Ada" in standings.text
    await admin.slash("settings", hide=admin)
    assert "You are hidden" in (await admin.slash("tournament", name="Mine")).text


async def test_a_voided_players_post_changes_and_they_are_told(world, admin, ada):
    await ada.win(await ada.slash("daily"))
    [post] = world.posts(containing="**Won**")
    before = post.text
    await world.restart(at="2026-03-10 15:00")  # The post's token has run out.
    panel = await latest_attempt(admin, ada)
    await admin.press(panel, "Void")
    await world.wait(2)
    assert "voided this attempt" in post.text and "Score" not in post.text
    assert "voided this attempt" in (await ada.slash("daily")).text
    assert len(world.posts(ada.at(None).channel, "has voided your attempt at **Daily")) == 1

    await admin.press(panel, "Restore")
    await world.wait(2)
    assert post.text == before and world.posts(ada.at(None).channel, "has restored")


async def test_a_voided_tournament_deal_shows_no_points(world, admin, ada):
    await admin.slash("tournament", name="Cup", deals=1)
    board = await ada.press(world.posts()[-1], "Play")
    await ada.win(board)
    await admin.press(await latest_attempt(admin, ada), "Void")
    [(game,)] = world.sql("SELECT id FROM games")
    await ada.press_id(board, str(Press("look", game)))
    assert "**0 points**" in board.text and "voided this attempt" in board.text
