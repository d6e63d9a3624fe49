import re

from bot.chat.parts.text import card_label
from deals import Level, numbered_deal
from engine import DRAW
from solver.guiding import guide_moves


async def test_it_makes_only_forced_moves_shows_them_and_is_not_assistance(ada):
    board = await ada.slash("threepeaks", deal="M-3")
    kinds = set()
    while "Review" not in board.labels and "See result" not in board.labels:
        before = (await board.saved()).game
        fitting = before.position.fitting_places()
        forward = [label for label in board.labels if label.startswith("⏩")]
        assert bool(forward) == (len(fitting) < 2)
        if not forward:
            await ada.move(board, before.position, guide_moves(before.position)[0])
            continue
        await ada.press(board, "⏩")
        after = (await board.saved()).game
        steps = after.steps[len(before.steps) :]
        for step in steps:
            assert step.before.fitting_places() == ([step.move] if fitting else [])
        assert forward == ["⏩ Auto"]
        left = len(after.position.fitting_places())
        assert left != 1 if fitting else left or not after.position.deck
        if passed := " ".join(card_label(step.before.pile) for step in steps[1:]):
            kinds.add(steps[0].move == DRAW)
            assert f"Auto {'played' if fitting else 'drew'} {passed}" in board.text or after.ended
    assert kinds == {True, False} and not after.assists


async def test_it_never_chooses_and_undo_takes_back_one_of_its_moves(ada):
    number = next(
        number
        for number in range(1, 99)
        if len(numbered_deal(Level.EASY, number).start().fitting_places()) > 1
    )
    board = await ada.slash("threepeaks", deal=f"E-{number}")
    await ada.press_id(board, f"forward:{(await board.saved()).row.id:x}:0:")
    assert "There is a choice" in board.text and not (await board.saved()).game.actions

    while (await board.saved()).game.position.fitting_places():
        await ada.press(board, "Draw")
    deck = int(re.search(r"Deck (\d+)", (await ada.press(board, "⏩")).text)[1])
    assert f"Deck {deck + 1}" in (await ada.press(board, "Undo")).text
