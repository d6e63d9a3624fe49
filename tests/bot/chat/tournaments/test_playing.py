import json

from bot.chat.parts.ids import Press


async def draw_and_give_up(person, message, label="Play"):
    board = await person.press(message, label)
    await person.press(board, "Draw")
    await person.give_up(board)
    return board


async def test_everyone_gets_the_same_deals_once_and_the_standings_follow(world, hold, ada, admin):
    post = await hold()
    assert "2 deals · Medium" in post.text and "Nobody is on this leaderboard" in post.text

    first = await ada.press(post, "Play")
    cards = (await first.saved()).row.cards
    assert first.private and "Deal 1 of 2" in first.text
    assert (await (await ada.press(post, "Play")).saved()).row.id == (await first.saved()).row.id
    await ada.win(first)
    assert "Deal 1 of 2 · **100 points**" in first.text and "Rank **1** of 1" in first.text

    second = await draw_and_give_up(ada, first, "Next deal")
    assert "Next deal" not in second.labels
    assert "every deal" in (await ada.press(post, "Play")).text

    organisers = await admin.press(post, "Play")
    assert (await organisers.saved()).row.cards == cards
    assert world.sql("SELECT count(DISTINCT cards) FROM games") == [(2,)]
    await world.wait(5)
    assert "**Ada** · 120 points · 2 deals · 1 win" in post.text
    assert [each.id for each in world.posts()] == [post.id]
    assert world.sql("SELECT count(*) FROM ledger WHERE reason = 'daily'") == [(0,)]


async def test_the_end_settles_games_posts_one_podium_and_opens_reviews(world, hold, ada, ben):
    post = await hold(deals=1)
    won = await ada.press(post, "Play")
    await ada.win(won)
    unfinished = await ben.press(post, "Play")
    await ben.press(unfinished, "Draw")
    [(game,)] = world.sql("SELECT id FROM games WHERE player = ?", ada.id)
    par = str(Press("par", game, argument="0"))
    assert "still ranked" in (await ada.press_id(won, par)).text
    assert "still ranked" in (await ben.press_id(post, str(Press("review", game)))).text

    await world.restart("2026-03-10 13:30")
    await world.wait(25)
    await world.restart()
    await world.wait(25)
    [podium] = world.posts(containing="Podium")
    assert "**Ada** wins." in podium.text and "**Ben** · 20 points" in podium.text
    assert "Ended" in post.text and post.labels == ["Standings"]
    panel = await ada.press(podium, "Standings")
    board = await ada.pick(panel, "Your games", str(game))
    assert "still ranked" not in (await ada.press_id(board, par)).text
    assert "is over" in (await ben.press_id(post, play_id(world))).text


def play_id(world):
    return str(Press("tournament-play", world.sql("SELECT id FROM tournaments")[0][0]))


async def test_turning_up_wins_nothing(world, hold, ada):
    await draw_and_give_up(ada, await hold())
    await world.restart("2026-03-10 13:30")
    await world.wait(5)
    [podium] = world.posts(containing="Podium")
    assert "Ada" in podium.text and "🏆" not in podium.text and "👑" not in podium.text


async def test_another_server_cannot_see_or_play_it(world, hold, ada):
    await hold()
    away = ada.at(world.server("Elsewhere"))
    listing = await away.slash("tournament")
    assert "no tournaments" in listing.text
    assert "no such tournament" in (await away.press_id(listing, play_id(world))).text


async def test_export_hides_the_deck_and_deletion_gives_no_second_attempt(world, hold, ada):
    post = await hold()
    await draw_and_give_up(ada, post)
    await world.wait(5)
    assert "Ada" in post.text
    panel = await ada.slash("mydata")
    [data] = (await ada.press(panel, "Export")).files.values()
    exported = json.loads(data)
    assert [game["cards"] for game in exported["games"]] == [None]
    assert [(row["points"], row["deals"]) for row in exported["entrants"]] == [(20, 1)]

    await ada.press_id(panel, str(Press("forget", ada.id, argument="yes")))
    await world.wait(25)
    assert world.sql("SELECT * FROM entrants") == [] and "Ada" not in post.text
    assert "Deal 2 of 2" in (await ada.press(post, "Play")).text


async def test_help_is_said_to_cost_points_and_keeps_the_rank(hold, ada):
    board = await ada.press(await hold(), "Play")
    await ada.press(board, "Draw")
    await ada.press(board, "Undo")
    assert "**20 points** instead of up to 100" in board.text and "loses its rank" not in board.text
    await ada.press(board, "Yes")
    await ada.win(board)
    assert "**20 points**" in board.text and "Rank **1** of 1 so far" in board.text
    assert "unranked" not in board.text


async def test_a_cancelled_tournaments_game_can_be_ended_and_its_player_is_told(
    world, hold, ada, admin
):
    post = await hold()
    await ada.press(post, "Play")
    panel = await admin.press(await admin.press(post, "Standings"), "Cancel it")
    await admin.press(panel, "Cancel the tournament")
    await world.wait(2)
    [told] = world.posts(ada.at(None).channel, "was cancelled")
    assert "was cancelled" in (await ada.at(None).press(told, "Back to it")).text

    listed = await ada.slash("tournament")
    panel = await ada.pick(listed, "Open a", listed.menu("Open a")["options"][0]["value"])
    board = await ada.press(panel, "Play deal 1")
    assert "was cancelled" in board.text
    await ada.give_up(board)
    assert "not counted" in board.text and "no tournaments" in (await ada.slash("tournament")).text


async def test_a_start_is_shown_as_it_was_understood(world, admin):
    await admin.slash("settings", timezone="Berlin")
    [meant] = await admin.suggestions("tournament", "start", "tomorrow 8.30pm")
    assert meant["name"] == "Wednesday, 11 March 2026, 20:30 · Berlin (Germany)"
    assert len(await admin.suggestions("tournament", "start", "2h")) == 2
    [why] = await admin.suggestions("tournament", "start", "Friday")
    assert why["name"].startswith("Add a time of day")
    await admin.slash("tournament", name="Cup", start=meant["value"])
    assert world.sql("SELECT starts_at FROM tournaments") == [(1773257400000,)]
