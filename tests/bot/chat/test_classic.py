import re
from io import BytesIO

import pytest
from PIL import Image

import solver
from bot.art.toolkit.encoding import SIZE
from bot.chat.board.controls import EMPTY
from bot.chat.parts.text import card_label
from deals import Level, numbered_deal
from engine import DRAW
from tests.simulator import GREEN


async def test_first_board(ada):
    board = await ada.slash("threepeaks")
    game = (await board.saved()).game

    assert not board.private
    assert "Easy" in board.text and "one higher or lower" in board.text
    assert f"Pile **{card_label(game.position.pile)}** · Deck 23" in board.text
    assert board.labels[:10] == [card_label(card) for card in game.deal.cards[18:28]]
    assert board.labels[-3:] == ["Draw", "Hint", "?"] and "end" in board.gear
    assert not board.coloured(GREEN)
    assert all(card_label(card) in board.alts[0] for card in game.deal.cards[:29])
    assert not any(card_label(card) in board.alts[0] + board.text for card in game.position.deck)
    [picture] = board.files.values()
    assert Image.open(BytesIO(picture)).size == SIZE


async def test_guidance_is_for_the_first_game_only(ada):
    await ada.slash("threepeaks")
    assert "one rank above" not in (await ada.slash("threepeaks", level="hard")).text


@pytest.mark.parametrize("level", Level)
async def test_following_hint_wins(ada, level):
    board = await ada.slash("threepeaks", level=level.value)
    gold_is_possible = solver.gold_line((await board.saved()).game.position) is not None
    while "Hint" in board.labels:
        await ada.press(board, "Hint")
        [green] = board.coloured(GREEN)
        assert green.lower() in board.text.split("Hint:")[1].lower()
        await ada.press(board, green)

    assert "You won!" in board.text and "Help used:" in board.text
    assert ("Gold medal" in board.text) == gold_is_possible


@pytest.mark.parametrize("level", Level)
async def test_a_lost_game(world, ada, level):
    board = await ada.slash("threepeaks", deal=f"{level.letter}-1")
    await ada.strand(board)
    assert "No moves left" in board.text and not world.sql("SELECT * FROM results")
    assert {"Undo", "Rewind", "See result"} <= set(board.labels)

    await ada.press(board, "See result")
    assert "of 28 cards" in board.text and "Best possible" not in board.text
    assert world.sql("SELECT won, kind FROM results") == [(0, level.value)]


async def test_the_end_shows_the_parts_and_the_ways_on(world, ada):
    board = await ada.slash("threepeaks", deal="e 7")
    await ada.win(board)
    total = int(re.search(r"Score \*\*([\d,]+)", board.text)[1].replace(",", ""))
    parts = [int(part.replace(",", "")) for part in re.findall(r"(?m) = ([\d,]+)$", board.text)]
    assert len(parts) == 3
    assert total == sum(parts) == solver.par(numbered_deal(Level.EASY, 7).start()).score
    assert f"Best possible: {total:,}" in board.text
    assert f"Coins earned: {world.coins(ada) - 100} for" in board.text

    await ada.press(board, "Same deal again")
    assert "E-7" in board.text and (await board.saved()).row.dealt_before
    await ada.give_up(board)
    await ada.press(board, "New deal")
    assert (
        re.search(r"Easy · Deal E-(?!7\b)", board.text) and not (await board.saved()).game.assists
    )


async def test_cards_keep_their_slots(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    position = (await board.saved()).game.position
    slot_of = {}
    for move in solver.par(position).moves:
        assert [len(row) for row in board.rows[:3]] == [4, 4, 3]
        shown = {item["label"]: slot for slot, item in enumerate(board.buttons[:10])}
        shown.pop(EMPTY, None)
        assert shown.keys() == {
            card_label(position.cards[place]) for place in position.open_places()
        }
        assert all(slot_of.setdefault(label, slot) == slot for label, slot in shown.items())
        await ada.move(board, position, move)
        position = position.after(move)


async def test_a_card_that_does_not_fit_changes_nothing(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    before = await board.saved()
    position = before.game.position
    place = next(each for each in position.open_places() if each not in position.fitting_places())
    await ada.move(board, position, place)

    ranks = re.search(r"than the pile. Play: (\w+) or (\w+)", board.text).groups()
    names = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    assert tuple(names.index(rank) + 1 for rank in ranks) == position.pile.neighbours
    assert (await board.saved()).row == before.row


async def test_a_wrong_card_with_none_that_fits_says_to_draw(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    while (position := (await board.saved()).game.position).fitting_places():
        await ada.move(board, position, position.fitting_places()[0])
    await ada.move(board, position, position.open_places()[0])
    assert re.search(r"than the pile. No \w+ or \w+ is uncovered. Draw.", board.text)


async def test_someone_elses_press_offers_them_a_game(ada, ben):
    board = await ada.slash("threepeaks")
    offer = await ben.press(board, "Draw")
    assert offer.private and "Deck 23" in board.text

    own = await ben.press(offer, "Play my own game")
    assert (await own.saved()).row.player == ben.id


async def test_an_old_private_copy_is_only_brought_up_to_date(ada):
    old = await ada.slash("threepeaks", private=True)
    new = await ada.slash("threepeaks")
    await ada.press(new, "Draw")
    await ada.press(old, "Draw")
    assert old.id != new.id and "Deck 22" in old.text and "Deck 22" in new.text


@pytest.mark.parametrize("label", ["New deal", "Same deal again"])
async def test_a_double_tap_deals_once(world, ada, label):
    board = await ada.slash("threepeaks")
    await ada.give_up(board)
    await world.wait(2)
    tap = board.button(label)["custom_id"]
    await ada.press_id(board, tap)
    await ada.press_id(board, tap)
    assert world.sql("SELECT count(*) FROM games") == [(2,)]


async def test_buttons_carry_on_days_after_a_restart(world, ada):
    board = await ada.slash("threepeaks", private=True)
    assert board.private
    assert "`/threepeaks` brings" in (await ada.press(board, "Draw")).text
    await world.restart(at="2026-03-20 08:00")
    await ada.press(board, "Draw")
    await ada.press(board, "Undo")
    assert "Deck 22" in board.text and (await board.saved()).game.assists
    assert (await ada.slash("threepeaks")).private


async def test_replacing_a_game_asks_first(world, ada):
    first = await ada.slash("threepeaks", deal="E-3")
    await ada.press(first, "Draw")

    question = await ada.slash("threepeaks", level="hard")
    assert question.private and "counts as a loss" in question.text
    await ada.press(question, "Back to it")
    assert "E-3" in question.text and not world.sql("SELECT * FROM results")

    question = await ada.slash("threepeaks", level="hard")
    await ada.press(question, "Give it up")
    [dealt] = ada.followups
    assert question.text.startswith("You gave that game up") and not question.buttons
    assert "Hard · Deal H-" in dealt.text and not dealt.private
    assert world.sql("SELECT ending, moved FROM results") == [("gave up", 1)]
    await world.wait(2)
    assert "You gave up" in first.text and "Draw" not in first.labels


async def test_a_private_board_shows_that_its_game_was_given_up_elsewhere(world, ada):
    first = await ada.slash("zen")
    await ada.press(first, "Draw")
    question = await ada.slash("zen", level="hard")
    await ada.press(question, "Give it up")
    await world.wait(2)
    assert "Hard" in question.text and "You gave up" in first.text and "Draw" not in first.labels


@pytest.mark.parametrize("label", ["New deal", "Same deal again", "Challenge", "Play today"])
async def test_one_press_too_many_leaves_the_result_alone(world, ada, label):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.win(board)
    await world.wait(0.6)
    assert "only just ended" in (await ada.press(board, label, hasty=True)).text
    assert "You won!" in board.text and [each.id for each in world.posts()] == [board.id]
    assert world.sql("SELECT count(*) FROM games") == [(1,)]


async def test_the_last_level_is_remembered_and_an_unplayed_game_is_not_counted(ada):
    board = await ada.slash("threepeaks", level="expert")
    await ada.use(board, "end")
    await ada.press(board, "Back")
    await ada.give_up(board)
    assert "not counted" in board.text
    assert "Expert" in (await ada.slash("threepeaks")).text
    assert "not finished a game" in (await ada.slash("stats")).text


async def test_no_deal_is_repeated_while_others_remain(monkeypatch, world, ada):
    monkeypatch.setattr("bot.play.core.listed.deal_count", lambda level: 4)
    for _ in range(8):
        await ada.slash("threepeaks", level="medium")
        await world.wait(1)
    dealt = [deal for (deal,) in world.sql("SELECT deal FROM games ORDER BY dealt_at")]
    assert sorted(dealt[:4]) == sorted(dealt[4:]) == ["M-1", "M-2", "M-3", "M-4"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"deal": "M-9999"}, "no deal M-9999"),
        ({"deal": "@everyone"}, "looks like M-417"),
        ({"deal": "M-1", "level": "hard"}, "is Medium. Give a level or a deal"),
    ],
)
async def test_a_bad_deal_is_explained(ada, options, cause):
    answer = await ada.slash("threepeaks", **options)
    assert answer.private and cause in answer.text


async def test_direct_messages_and_threads(world, ada):
    channel = world.bot.get_channel(world.channel.id)
    await (await channel.send("Anyone?")).create_thread(name="climb")
    for place in (ada.at(None), ada.at(world.channel.threads[0])):
        board = await place.slash("threepeaks")
        await place.move(board, None, DRAW)
        assert board.channel_id == place.channel.id and board.files
    assert "Deck 21" in board.text


@pytest.mark.parametrize(
    "forged",
    [
        "nonsense",
        "dance:{game}:0:",
        "play:{game}:0:99",
        "play:{game}:0:-1",
        "play:ffffffffffffffff:0:1",
        "draw:123abc:0:",
        "deal:{game}:0:daily,daily-2026-04-01",
        "gear:{game}:0:dance",
        "deal:{game}:0:practice,daily-x",
        "deal:{game}:0:campaign,stage-200",
        "review:{game}:0:",
        "replay:{game}:0:",
        "rewind:{game}:0:yes",
        "challenge:{game}:0:",
        "ranks:0:0:today,0001-01-01,0",
        "prefer:0:0:coins,1",
        "set:0:0:zone",
    ],
)
async def test_a_forged_button_changes_nothing(world, ada, forged):
    board = await ada.slash("threepeaks")
    game = (await board.saved()).row.id
    before = world.sql("SELECT * FROM games"), world.sql("SELECT * FROM players")
    answer = await ada.press_id(board, forged.format(game=f"{game:x}"))
    said = ("still covered", "no longer exists", "Rewind is offered")
    assert answer.private or ada.followups or any(each in answer.text for each in said)
    assert (world.sql("SELECT * FROM games"), world.sql("SELECT * FROM players")) == before


async def test_a_button_that_is_no_longer_known_names_the_way_back(ada):
    board = await ada.slash("zen")
    answer = await ada.press_id(board, f"go-round:{(await board.saved()).row.id:x}:0:")
    assert answer.private and "out of date. `/zen` brings your game back" in answer.text


async def test_help_covers_every_topic(ada):
    page = await ada.slash("help")
    assert page.private and page.files
    everything = ""
    for option in page.menu("More help")["options"]:
        await ada.pick(page, "More help", option["value"])
        everything += page.text
    assert all(
        f"/{command}" in everything
        for command in ada.actor.available_commands(ada.channel)
        if command != "help"
    )
    assert all(level.label in everything for level in Level)
    assert "**Piton Wildcard** (40 coins)" in everything and "90 seconds" in everything


async def test_a_modes_help_page_starts_that_mode(ada):
    page = await ada.slash("help")
    for topic, title in (("race", "Summit Race"), ("zen", "Zen"), ("campaign", "Pine Valley")):
        await ada.pick(page, "More help", topic)
        assert title in (await ada.press(page, page.labels[0])).text


async def test_going_back_to_a_private_game_keeps_it_private(ada):
    await ada.press(await ada.slash("threepeaks", private=True), "Draw")
    question = await ada.slash("threepeaks", level="hard")
    assert question.private and (await ada.press(question, "Back to it")).private
    assert (await ada.slash("threepeaks")).private


async def test_another_request_from_an_old_copy_is_not_a_double_tap(ada):
    board = await ada.slash("threepeaks", deal="E-2")
    await ada.give_up(board)
    again = board.button("Same deal again")["custom_id"]
    await ada.press(board, "New deal")
    await ada.press_id(board, again)
    assert "E-2\n" in board.text


async def test_a_game_cannot_grow_for_ever(monkeypatch, ada):
    monkeypatch.setattr("bot.play.core.submit.MOST_ACTIONS", 3)
    board = await ada.slash("threepeaks")
    for label in ("Draw", "Undo", "Draw"):
        await ada.press(board, label)
    assert "Undo stops" in (await ada.press(board, "Undo")).text
    await ada.press(board, "Draw")
    assert "Deck 21" in board.text


async def test_a_medal_paid_on_the_way_to_a_new_deal_is_mentioned(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.play(board, solver.par((await board.saved()).game.position).moves[:-1])
    await ada.use(board, "end")
    await ada.press(board, "Restart")
    assert "Your last game" in board.text and "10 coins" in board.text and world.coins(ada) == 110
