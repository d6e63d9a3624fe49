"""What must stay off a race's public message."""

import pytest

COUNTDOWN = 7  # Seconds, with the tick that delivers the boards.


async def test_a_press_that_is_late_before_its_handler_runs_keeps_the_board_private(
    world, ada, ben, monkeypatch
):
    public = await ada.slash("versus")
    presses = world.bot.tree.chat.features.presses
    join = presses["versus-join"]

    async def late(request, press):
        await request.when_late(request)
        await join(request, press)

    with monkeypatch.context() as patch:
        patch.setitem(presses, "versus-join", late)
        await ben.press(public, "Join")
    await world.wait(3)
    assert public.labels == ["Join", "Start", "Leave"]
    await ada.press(public, "Start")
    for _second in range(COUNTDOWN + 1):
        await world.wait(1)
        assert not public.files
    board = await ben.press(public, "My board")
    assert board.private and board.files


@pytest.mark.parametrize("over", [False, True])
async def test_a_player_hidden_after_joining_leaves_the_message(world, ada, ben, admin, over):
    public = await ada.slash("versus")
    await ben.press(public, "Join")
    await world.wait(3)
    if over:
        await ada.press(public, "Start")
        await world.restart("2026-03-10 12:02:00")
        await world.wait(3)
        assert public.labels == ["Rematch"]
    assert "Ben" in public.text

    await admin.slash("settings", hide=ben)
    await world.wait(3)
    assert "Ada" in public.text and "Ben" not in public.text
    await admin.slash("settings", unhide=ben)
    await world.wait(3)
    assert "Ben" in public.text
