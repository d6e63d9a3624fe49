import pytest

import solver
from bot.play.core import overdue
from bot.play.core.view import Verb
from engine import Refusal
from tests.bot.play.playing import NOON, Climber


@pytest.mark.parametrize("settled_first", [False, True])
async def test_a_press_made_in_time_wins_a_race_already_settled(services, settled_first):
    ada = Climber(services)
    await ada.deal("race")
    await ada.do(Verb.START)
    *leading, last = solver.par(await ada.position()).moves
    await ada.play(leading)
    if settled_first:
        await overdue.settle_overdue(services, NOON + 99_000)

    ada.wait(90.1)
    assert (await ada.do(Verb.PLAY, last)).refusal.code is Refusal.TIME_UP
    ada.wait(-0.2)
    result = (await ada.do(Verb.PLAY, last)).view.outcome.result
    assert result.won and ada.view.player.coins == 100 + result.prize > 100
