import re

import pytest

import solver
from bot.chat.parts.text import card_label
from deals import Level, numbered_deal
from engine import DRAW
from solver.guiding import guide_moves
from solver.judging import judge


def fatal_line(position):
    """Draws until the win is gone. Every deal that needs its deck has such a line."""
    line = []
    while solver.winnable(position):
        position = position.after(DRAW)
        line.append(DRAW)
    return line


async def lose_the_win(person, deal="H-1"):
    board = await person.slash("threepeaks", deal=deal)
    line = fatal_line((await board.saved()).game.position)
    await person.play(board, line)
    return board, len(line)


async def test_nothing_volunteers_a_loss_but_hint_offers_rewind(ada):
    board, draws = await lose_the_win(ada)
    await ada.press(board, "Draw")
    await ada.reach_a_choice(board)
    back = (await board.saved()).game.position.drawn - draws + 1
    assert "Rewind" not in board.labels and "No win" not in board.text

    await ada.press(board, "Hint")
    assert "can't win from here" in board.text
    await ada.press(board, "Rewind")
    assert f"back **{back} moves**" in board.text and board.labels == ["?", "Back", "Rewind"]
    await ada.press_id(board, board.buttons[-1]["custom_id"])
    assert f"Deck {24 - draws}" in board.text
    assert solver.winnable((await board.saved()).game.position)


async def test_rewind_stops_at_a_piton_and_charges_nothing(world, ada):
    board = await ada.slash("threepeaks", deal="X-1")
    await ada.play(board, [DRAW] * 23)
    await ada.buy(board, "piton")
    await ada.strand(board)
    before = (await board.saved()).row
    assert "No moves left" in board.text and "Rewind" not in board.labels

    answer = await ada.press_id(board, f"rewind:{before.id:x}:{before.revision}:yes")
    assert "Nothing was charged" in answer.text
    assert (await board.saved()).row == before and world.coins(ada) == 60


async def test_review_of_a_loss_says_whose_it_is_and_what_the_guide_would_have_done(ada, ben):
    board, draws = await lose_the_win(ada)
    await ada.give_up(board)
    review = await ben.press(await ben.press(board, "Review"), "Show me")

    assert review.private and len(review.files) == 2 and f"Played by <@{ada.id}>" in review.text
    assert "was the costliest mistake" in review.text and "❌ Mistake" in review.text
    assert (
        "The computer would have played" in review.text and "without using up a draw" in review.text
    )
    better, played = map(
        int, re.search(r"wins (\d+)% of the time, against (\d+)%", review.text).groups()
    )
    assert better > played
    assert f"{better}%" in review.alts[0] and "Outlined" in review.alts[1]
    assert "deck known" not in str(review.raw.components)
    await ben.press(review, "With hindsight")
    assert f"move {draws} was the last chance" in review.text and "unlucky" not in review.text
    assert f"no win after move {draws}" in review.alts[0]


async def test_review_marks_every_choice_and_steps_through_the_par_game(ada):
    board = await ada.slash("threepeaks", deal="E-2")
    start = numbered_deal(Level.EASY, 2).start()
    await ada.win(board)
    judgement = judge((await board.saved()).game)

    review = await ada.press(board, "Review")
    assert f"Accuracy **{judgement.accuracy}%**" in review.text
    for index, choice in enumerate(judgement.choices[:4]):
        await ada.pick(review, "Every choice", str(index))
        assert f"{choice.grade.name.title()} · Move {choice.step + 1}:" in review.text

    await ada.press(await ada.press(review, "With hindsight"), "Best possible game")
    par, position = solver.par(start), start
    for move in par.moves:
        assert f"**{'Draw' if move == DRAW else card_label(position.cards[move])}**" in review.text
        position = position.after(move)
        await ada.press(review, "Next ▸")
    assert "The table is clear" in review.text and f"{par.score:,}" in review.text


async def test_the_guides_own_game_is_flawless_and_reaches_the_statistics(world, ada):
    board = await ada.slash("threepeaks", deal="M-1")
    await ada.play(board, guide_moves(numbered_deal(Level.MEDIUM, 1).start()))
    await world.wait(6)
    assert (await ada.slash("stats")).alts[1].endswith("oldest first: 100%.")
    review = await ada.press(board, "Review")
    assert "Accuracy **100%**" in review.text and "Mistake: 0" in review.text


async def test_until_a_date_closes_its_review_has_no_unseen_card_and_no_line(world, ada):
    board = await ada.slash("daily")
    await ada.reach_a_choice(board)
    await ada.give_up(await ada.press(board, "Draw"))
    saved = await board.saved()
    assert re.search(r"The computer scored [\d,]+", board.text)
    review = await ada.press(board, "Review")
    everything = str(review.raw.components)
    assert not any(card_label(card) in everything for card in saved.game.position.deck)
    assert not re.search("would have|Outlined|hindsight|Chance of", everything)
    for verb in ("par", "hindsight"):
        assert "still ranked" in (await ada.press_id(review, f"{verb}:{saved.row.id:x}:0:0")).text
    [export] = (await ada.press(await ada.slash("mydata"), "Export")).files.values()
    assert saved.row.cards.encode() not in export

    await world.restart(at="2026-03-11 13:00")
    assert "With hindsight" in (await ada.press(board, "Review")).labels


async def test_the_last_ten_games_can_be_reached_from_the_statistics(world, ada):
    for number in range(1, 12):
        await ada.give_up(
            await ada.press(await ada.slash("threepeaks", deal=f"E-{number}"), "Draw")
        )
        await world.wait(0.01)
    latest = await ada.press(await ada.slash("stats"), "My last games")
    assert [re.search(r"E-(\d+)", label)[1] for label in latest.labels] == [
        str(number) for number in range(11, 1, -1)
    ]
    board = await ada.press(latest, latest.labels[-1])
    assert board.private and "E-2" in board.text and {"Review", "Watch replay"} <= set(board.labels)


@pytest.mark.parametrize("verb", ["review", "choice", "par", "replay", "post-replay"])
async def test_an_open_daily_is_for_its_player_alone(ada, ben, verb):
    daily = await ada.short_daily()
    board = await ben.slash("threepeaks")
    answer = await ben.press_id(board, f"{verb}:{(await daily.saved()).row.id:x}:0:0")
    assert ("someone else's" if verb == "post-replay" else "still ranked") in answer.text
    assert not answer.files


async def test_a_daily_replay_can_be_posted_only_once_closed(world, ada):
    replay = await ada.press(await ada.short_daily(), "Watch replay")
    assert replay.private and "A replay of 1 move: Draw" in replay.alts[0]
    assert "still ranked" in (await ada.press(replay, "Post")).text

    await world.restart(at="2026-03-11 13:00")
    posted = await ada.press(replay, "Post")
    assert not posted.private and list(posted.files) == ["three-peaks-1.gif"]
    assert "gives away" in posted.text and posted.raw.components[1]["items"][0]["spoiler"]
    assert "posted this already" in (await ada.press(replay, "Post")).text


async def test_a_win_is_a_still_and_then_an_animation_unless_motion_is_off(world, ada):
    board = await ada.slash("threepeaks")
    await ada.win(board)
    assert list(board.files) == ["three-peaks-1.gif"] and "New deal" in board.labels
    still, animation = world.env.http_requests[-2:]
    assert still.path.endswith("/callback") and animation.method == "PATCH"

    await ada.press(await ada.slash("preferences"), "Motion")
    await ada.press(board, "New deal")
    await ada.win(board)
    assert list(board.files) == ["three-peaks-1.jpg"]


@pytest.mark.parametrize(
    ("label", "pool"), [("Watch replay", "animating"), ("Review", "reviewing")]
)
async def test_a_player_has_one_slow_job_at_a_time(world, ada, ben, label, pool):
    boards = [await person.short_daily() for person in (ada, ben)]
    with getattr(world.services.workers, pool).reserved(ada.id):
        assert "busy" in (await ada.press(boards[0], label)).text
        assert (await ben.press(boards[1], label)).files
    assert (await ada.press(boards[0], label)).files


@pytest.mark.parametrize("label", ["Review", "Watch replay"])
async def test_watching_a_game_is_no_way_round_assistance(world, ada, ben, label):
    board = await ada.slash("threepeaks", deal="H-1")
    await ada.press(board, "Draw")
    await ada.give_up(board)

    warning = await ben.press(board, label)
    assert warning.private and not warning.files and "not be ranked" in warning.text
    own = await ben.press(warning, "Play it first")
    assert "H-1" in own.text and not (await own.saved()).game.assists
    assert "Finish your own game" in (await ben.press(warning, "Show me")).text
    assert "Finish your own game" in (await ben.press(board, label)).text
    cy = world.person("Cy")
    assert (await cy.press(await cy.press(board, label), "Show me")).files
    assert (await cy.press(board, label)).files  # Asked only once.
    assert (await (await cy.slash("threepeaks", deal="H-1")).saved()).row.dealt_before
