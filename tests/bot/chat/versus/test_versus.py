import json
from itertools import pairwise

import solver
from bot.chat.versus import presses
from bot.play.account import privacy
from bot.play.context import Caller
from bot.play.versus import lobby

COUNTDOWN = 7  # Seconds, with the tick that delivers the boards.


async def racing(world, first, *others):
    """The public message, and each player's board."""
    public = await first.slash("versus")
    seats = [await each.press(public, "Join") for each in others]
    await world.wait(3)
    seats.insert(0, await first.press(public, "Start" if others else "Race the computer"))
    await world.wait(COUNTDOWN)
    return public, *seats


async def clear_a_card(person, board):
    await person.reach_a_choice(board)
    position = (await board.saved()).game.position
    await person.move(board, position, position.fitting_places()[0])


async def test_a_race_from_lobby_to_rematch(world, ada, ben):
    public = await ada.slash("versus")
    assert not public.private and public.labels == ["Join", "Race the computer", "Leave"]
    bens = await ben.press(public, "Join")
    await world.wait(3)
    assert bens.private and "Ada" in public.text and "Ben" in public.text

    adas = await ada.press(public, "Start")
    await world.wait(3)
    assert all("Starts in" in each.text and not each.files for each in (public, adas, bens))
    assert world.sql("SELECT id FROM games") == []
    await world.wait(4)
    assert adas.private and adas.files and bens.files
    assert len(world.sql("SELECT DISTINCT cards, deadline FROM games")) == 1

    await ada.win(adas)
    await clear_a_card(ben, bens)
    await world.wait(3)
    assert "28/28" in public.text and "1/28" in public.text
    assert not public.files and not set("♤♡♢♧") & set(public.text)
    await ben.give_up(bens)
    await world.wait(3)
    for message in (public, adas, bens):
        assert "🏆 **Ada** wins." in message.text and "`#2` **Ben** · Score 600" in message.text
    assert public.text.count("pressed in chat") == 2
    assert world.sql("SELECT * FROM race_bests") == []

    rematch = await ben.press(bens, "Rematch")
    seat = await ada.press(public, "Rematch")
    assert not rematch.private and seat.private and "**Ben** and **Ada**" in seat.text


async def test_the_public_message_is_edited_at_most_every_two_seconds(world, ada, monkeypatch):
    routes, edits = world.bot.announcer._delivery, []
    put = routes.put

    async def noting(post, screen, at):
        edits.extend([at] * (post.kind == "versus"))
        return await put(post, screen, at)

    monkeypatch.setattr(routes, "put", noting)
    public = await ada.slash("versus")
    for number in range(4):
        await world.person(f"P{number}").press(public, "Join")
        await world.wait(1)
    await ada.press(public, "Start")
    await world.wait(15)
    gaps = [later - earlier for earlier, later in pairwise(edits)]
    assert len(gaps) >= 5 and min(gaps) >= 2000


async def test_someone_alone_races_the_guide(world, ada):
    public, board = await racing(world, ada)
    await world.restart("2026-03-10 12:00:40")
    await world.wait(2)
    guide = public.text.split("The computer")[1]
    assert " 0/28" not in guide and "/28" in guide
    await ada.press(board, "Draw")
    await ada.give_up(board)
    await world.wait(3)
    assert "🏆 **The computer** wins." in public.text
    assert "\n**Ada** · Score 0" in public.text  # No rank without a card.


async def test_double_taps_change_nothing(world, ada, ben):
    public = await ada.slash("versus")
    assert (await ada.slash("versus")).private
    await ben.press(public, "Join")
    seat = await ben.press(public, "Join")
    start = public.button("Race the computer")["custom_id"]
    await ada.press_id(public, start)
    started = world.sql("SELECT starts_at, cards, guide FROM versus")
    await ada.press_id(public, start)
    await world.wait(COUNTDOWN)
    assert world.sql("SELECT starts_at, cards, guide FROM versus") == started
    assert started[0][2] is None and len(world.posts()) == 1 and seat.files
    again = await ben.press(public, "My board")
    assert again.private and (await again.saved()).row == (await seat.saved()).row
    assert (await (await ben.slash("versus")).saved()).row == (await seat.saved()).row


async def test_who_may_join_and_start(world, ada, ben):
    public = await ada.slash("versus")
    join = public.button("Join")["custom_id"]
    assert "Join the race first" in (await ben.press(public, "Race the computer")).text
    seat = await ben.press(public, "Join")
    assert "first player in the lobby" in (await ben.press(seat, "Start")).text
    for number in range(6):
        await world.person(f"P{number}").press(public, "Join")
    late = world.person("Late")
    assert "takes 8 players" in (await late.press(public, "Join")).text
    await world.restart("2026-03-10 12:02")
    await ben.press(seat, "Start")
    assert "Starts in" in seat.text
    assert "has started" in (await late.press_id(public, join)).text


async def test_no_card_is_dealt_early_or_to_an_outsider(world, ada, ben):
    public = await ada.slash("versus")
    seat = await ada.press(public, "Race the computer")
    await ada.press(seat, "My board")
    assert not seat.files
    await world.wait(COUNTDOWN)
    assert "has started" in (await ben.press(public, "My board")).text
    assert "cannot be dealt" in (await ben.press_id(public, "open:0:0:versus,")).text
    assert world.sql("SELECT player FROM games") == [(ada.id,)]


async def test_leaving_hands_the_lobby_on_and_the_last_closes_it(world, ada, ben):
    public = await ada.slash("versus")
    seat = await ben.press(public, "Join")
    assert "out of this race" in (await ada.press(public, "Leave")).text
    await world.wait(3)
    assert "Ada" not in public.text and "Race the computer" in seat.labels
    await ben.press(seat, "Leave")
    await world.wait(3)
    assert "Everyone left" in public.text and public.labels == ["New race"]


async def test_leaving_in_mid_race_gives_the_game_up(world, ada, ben):
    public, adas, _ = await racing(world, ada, ben)
    await ben.press_id(public, public.button("My board")["custom_id"].replace("board", "leave"))
    await world.wait(3)
    assert "**Ben** · Score 0 · Gave up" in public.text
    await ada.win(adas)
    await world.wait(3)
    assert "**Ada** wins" in public.text and "**Ben** · No move made" in public.text


async def test_a_lobby_that_nobody_starts_closes(world, ada, ben):
    public = await ada.slash("versus")
    seat = await ben.press(public, "Join")
    join = public.button("Join")["custom_id"]
    await world.restart("2026-03-10 12:10")
    await world.wait(2)
    assert "Nobody started" in public.text and "Nobody started" in seat.text
    assert "is over" in (await world.person("Cy").press_id(public, join)).text
    assert not (await ben.press(seat, "New race")).private


async def test_a_race_goes_on_through_a_restart(world, ada, ben):
    public, adas, bens = await racing(world, ada, ben)
    await world.restart("2026-03-10 12:00:40")
    await clear_a_card(ada, adas)
    await world.wait(3)
    assert "1/28" in public.text
    await world.restart("2026-03-10 12:01:38")
    await world.wait(5)
    assert all("**Ada** wins" in each.text for each in (public, adas, bens))
    assert "Time's up" in bens.text


async def test_a_race_that_ended_while_the_bot_was_down_gets_its_podium(world, ada, ben):
    public, adas, _ = await racing(world, ada, ben)
    await clear_a_card(ada, adas)
    await world.restart("2026-03-10 13:00")
    await world.wait(3)
    assert "**Ada** wins" in public.text
    await world.restart("2026-03-18 13:00")
    await world.wait(1)
    assert world.sql("SELECT * FROM versus_seats") == world.sql("SELECT * FROM posts") == []
    assert not (await ben.press(public, "Rematch")).private


async def test_a_deleted_player_drops_out_of_the_race(world, ada, ben):
    public, adas, _ = await racing(world, ada, ben)
    caller = Caller(ben.id, "Ben", None, None, world.services.clock.now())
    exported = json.loads(await privacy.export(world.services, caller))
    assert exported["versus_seats"][0]["name"] == "Ben" and exported["games"][0]["cards"] is None
    await ada.win(adas)
    await privacy.delete(world.services, caller)
    await world.wait(3)
    assert "**Ada** wins" in public.text and "Ben" not in public.text + adas.text
    assert world.sql("SELECT id FROM players") == [(ada.id,)]


async def test_a_hidden_player_posts_nothing(world, ada, ben, admin):
    await admin.slash("settings", hide=ben)
    refused = await ben.slash("versus")
    assert refused.private and "hidden" in refused.text and world.posts() == []
    public = await ada.slash("versus")
    assert "hidden" in (await ben.press(public, "Join")).text


async def test_it_works_in_a_direct_message(world, ada):
    public, board = await racing(world, ada.at(None))
    assert "s left" in public.text and board.files


async def test_a_slow_answer_never_puts_a_board_in_public(world, ada, ben, monkeypatch):
    public = await ada.slash("versus")
    answer = presses._answer

    async def late(request, *rest):
        await request.when_late(request)
        await answer(request, *rest)

    monkeypatch.setattr(presses, "_answer", late)
    bens = await ben.press(public, "Join")
    adas = await ada.press(public, "Race the computer")
    await world.wait(COUNTDOWN)
    assert all(seat.private and seat.files for seat in (adas, bens))
    assert not public.files and public.labels == ["My board"]


async def test_a_lost_race_pays_nothing(world, ada):
    _, board = await racing(world, ada)
    position = (await board.saved()).game.position
    for move in solver.par(position).moves:
        if position.peaks_cleared == 2:
            break
        await ada.move(board, position, move)
        position = position.after(move)
    await ada.give_up(board)
    assert world.sql("SELECT peaks, prize FROM results") == [(2, 0)]
    assert world.sql("SELECT coins FROM players") == [(100,)]


async def test_whoever_posted_the_lobby_gets_a_board_when_another_starts_it(world, ada, ben):
    public = await ada.slash("versus")
    [seat] = ada.followups
    await ben.press(public, "Join")
    await world.wait(121)
    await ben.press(public, "Start")
    await world.wait(COUNTDOWN)
    assert seat.private and "Draw" in seat.labels


async def test_a_seat_that_is_replaced_stops_promising_the_board(world, ada):
    public = await ada.slash("versus")
    [first] = ada.followups
    second = await ada.press(public, "Race the computer")
    await world.wait(COUNTDOWN)
    assert "Draw" in second.labels and "moved to a newer message" in first.text


async def test_the_public_score_is_the_one_on_the_board(world, ada, ben):
    public, adas, _ = await racing(world, ada, ben)
    await clear_a_card(ada, adas)
    await world.wait(3)
    assert "**Ada** · Score 100" in public.text


async def test_a_lobby_opened_at_the_table_is_posted_unless_it_closes_at_once(world, ada, ben):
    services, channel = world.services, world.channel

    def at_the_table():
        return Caller(ada.id, "Ada", channel.guild.id, channel.id, services.clock.now(), True)

    await lobby.leave(services, at_the_table(), (await lobby.enter(services, at_the_table())).id)
    await lobby.enter(services, at_the_table())
    await world.wait(4)
    [public] = world.posts()
    await ben.press(public, "Join")
    await world.wait(4)
    assert "Ada" in public.text and "Ben" in public.text


async def test_a_board_shows_how_far_its_rivals_have_got(world, ada, ben):
    _, adas, bens = await racing(world, ada, ben)
    await world.wait(1)
    await clear_a_card(ben, bens)
    await ada.press(adas, "Draw")
    assert "**Ben** · 1 of 28 cards cleared" in adas.text and adas.text.count("s left") == 1
