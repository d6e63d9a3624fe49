import re

import solver
from bot.catalogue import CARD_BACKS
from bot.chat.parts.text import card_label
from tests.simulator import BLUE, GREEN


async def test_the_compass_starts_on_is_remembered_and_is_not_assistance(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    game = (await board.saved()).game
    fitting = {card_label(game.position.cards[place]) for place in game.position.fitting_places()}
    assert fitting and {label for label in board.coloured(BLUE) if "⏩" not in label} == fitting
    assert "These fit" in board.alts[0] and not game.assists
    await ada.press(await ada.slash("preferences"), "Altimeter Compass")
    await ada.press(board, "Draw")
    for shown in (board, await ada.slash("daily")):
        assert not shown.coloured(BLUE)


async def test_goggles_show_three_cards_until_drawn_and_charge_once(world, ada):
    board = await ada.slash("threepeaks")
    first, second, third, fourth = (
        card_label(c) for c in (await board.saved()).game.position.deck[:4]
    )
    assert "Snow Goggles · 15 coins" in board.gear["goggles"] and "undo" not in board.gear
    await ada.use(board, "goggles")
    assert "of the deck. It costs **15 coins**" in board.text and world.coins(ada) == 100
    tap = board.button("Buy it")["custom_id"]
    await ada.press_id(board, tap)
    await ada.press_id(board, tap)
    assert (
        f"Next in the deck: {first} {second} {third}." in board.alts[0] and world.coins(ada) == 85
    )

    await ada.press(board, "Draw")
    assert (
        f"Next in the deck: {second} {third}." in board.alts[0]
        and fourth not in board.text + board.alts[0]
    )
    assert "Snow Goggles · 5 coins" in board.gear["goggles"]
    await ada.buy(board, "goggles")
    assert f"Next in the deck: {second} {third} {fourth}." in board.text and world.coins(ada) == 80


async def test_a_piton_is_wild_keeps_hint_exact_and_leaves_par_aside(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.press(board, "Draw")
    await ada.buy(board, "piton")
    assert "Pile **wild**" in board.text and "Pile wild" in board.alts[0]
    assert "Undo" not in board.labels and world.coins(ada) == 60
    while "Hint" in board.labels:
        await ada.press(board, "Hint")
        await ada.press(board, *board.coloured(GREEN))
    assert "You won!" in board.text
    assert "Best possible" not in board.text
    score = (await board.saved()).result.score
    assert (
        f"{score:,} after move"
        in (await ada.press(await ada.press(board, "Review"), "With hindsight")).alts[0]
    )


async def test_extra_cards_are_sold_once_and_give_a_move(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.strand(board)
    assert "30 coins" in board.gear["extra"]
    await ada.buy(board, "extra")
    assert "3 extra cards are in the deck" in board.text
    position = (await board.saved()).game.position
    assert "Deck 3" in board.text and world.coins(ada) == 70
    assert any(c.fits(position.cards[p]) for c in position.deck for p in position.open_places())

    await ada.strand(board)
    assert "extra" not in board.gear
    await ada.press(board, "See result")
    await ada.press(board, "Same deal again")
    assert "Deck 23" in board.text and world.sql("SELECT ending FROM results") == [("stranded",)]


async def test_too_few_coins_says_how_many_and_how_to_earn_them(world, ada):
    board = await ada.slash("threepeaks")
    world.grant(ada, -95)
    answer = await ada.use(board, "piton")
    assert "costs 40 coins, and you have 5" in answer.text and "dailies" in answer.text
    assert not (await board.saved()).game.actions and world.coins(ada) == 5


async def test_a_deal_pays_only_the_rise(world, ada):
    board = await ada.slash("threepeaks", deal="E-1")
    await ada.win(board, solver.gold_line)
    assert "earned: 50" in board.text
    await ada.press(board, "Same deal again")
    await ada.win(board, solver.gold_line)
    assert "has paid you before" in board.text and world.coins(ada) == 150


async def test_zen_is_private_free_and_unscored(world, ada):
    board = await ada.slash("zen", level="easy")
    assert board.private and "Score" not in board.text and "coins" not in board.text
    await ada.press(board, "Hint")
    assert "Hint:" in board.text and "Gold" not in board.text
    for tool in ("goggles", "piton", "Undo", "Draw", "Undo"):
        await (ada.press(board, tool) if tool.istitle() else ada.use(board, tool))
    await world.restart()
    await ada.win(board)
    assert "Score" not in board.text and "Coins" not in board.text
    review = await ada.press(board, "Review")
    assert "score" not in (review.text + "".join(review.alts)).lower()

    await ada.press(board, "New deal")
    await ada.strand(board)
    await ada.use(board, "extra")
    await ada.strand(board)
    await ada.press(board, "See result")
    assert "No moves left" in board.text and world.coins(ada) == 100
    assert "only Zen and practice" in (await ada.slash("stats")).text


async def test_ambience_is_an_ordinary_attachment(ada):
    await ada.use(await ada.slash("zen"), "ambience")
    [sound] = ada.followups
    assert sound.private and not sound.raw.components
    assert list(sound.files) == ["mountain-ambience.mp3"]


async def test_the_shop(world, ada):
    board = await ada.slash("threepeaks")
    before = board.files
    shop = await ada.slash("shop")
    assert len(shop.menu("Card back")["options"]) == len(CARD_BACKS) >= 8

    await ada.pick(shop, "Card back", "golden")
    assert "costs 600 coins, and you have 100" in ada.followups[0].text
    await ada.pick(shop, "Card back", "pines")
    assert world.coins(ada) == 100
    tap = shop.button("Buy Pine")["custom_id"]
    await ada.press_id(shop, tap)
    await ada.press_id(shop, tap)
    await ada.pick(shop, "Card back", "peaks")
    await ada.pick(shop, "Card back", "pines")
    assert world.coins(ada) == 0
    with_back = (await ada.slash("threepeaks")).files

    await ada.pick(shop, "Backdrop", "glacier")
    assert "Finish Glacier Ridge" in ada.followups[0].text and len(shop.files) == 2
    await ada.pick(shop, "Backdrop", "night")
    assert before != with_back != (await ada.slash("threepeaks")).files


async def test_preferences_make_games_private_and_four_coloured(ada):
    plain = (await ada.slash("threepeaks")).files
    panel = await ada.slash("preferences")
    await ada.press(panel, "Four-colour pack: off")
    assert (await ada.slash("threepeaks")).files != plain

    await ada.press(panel, "Private games: off")
    assert (await ada.slash("threepeaks", level="hard")).private
    assert (await ada.slash("race")).private
    assert not (await ada.slash("threepeaks", private=False)).private


async def test_a_public_message_deals_in_private_once_that_is_preferred(ada):
    board, trail = await ada.slash("threepeaks"), await ada.slash("campaign")
    await ada.give_up(board)
    await ada.press(await ada.slash("preferences"), "Private games: off")
    for message, label in ((board, "New deal"), (trail, "Play stage")):
        dealt = await ada.press(message, label)
        dealt = ada.followups[0] if ada.followups else dealt
        assert dealt.private and "Deck" in dealt.text
        assert not message.private and "Deck" not in message.text


async def test_the_text_board_is_enough_to_play_by(ada):
    await ada.press(await ada.slash("preferences"), "Text board")
    board = await ada.slash("threepeaks", deal="E-1")
    position = (await board.saved()).game.position
    cards = [card_label(card) for card in position.cards]
    assert f"{cards[0]} (top of a peak) under {cards[3]} {cards[4]}" in board.text
    for move in solver.par(position).moves:
        opened = (
            re.search(r"Uncovered: (.*)\.", board.text)[1]
            .replace(" (top of a peak)", "")
            .split(", ")
        )
        assert opened == board.labels[: len(opened)] and not board.files
        await ada.move(board, position, move)
        position = position.after(move)
    assert not board.files and not (await ada.press(board, "Review")).files
