"""What a finished game pays, and how it compares with par."""

import pytest

import solver
from bot.play.core import feature, loading, overdue
from bot.play.core.view import Verb
from bot.play.review import accuracy
from bot.store.core import games
from deals import Level
from tests.bot.play.playing import Climber, moment


@pytest.mark.parametrize(
    ("mode", "hinted", "prizes"),
    [("classic", False, [50, 0]), ("classic", True, [50, 0]), ("zen", False, [0, 0])],
)
async def test_gold_on_one_deal_twice(services, mode, hinted, prizes):
    ada = Climber(services)
    for prize in prizes:
        await ada.deal(mode, level=Level.EASY, number=1)
        if hinted:
            await ada.do(Verb.HINT)
        assert (await ada.win(solver.gold_line)).view.outcome.result.prize == prize
    assert ada.view.player.coins == 100 + sum(prizes)


@pytest.mark.parametrize(("draws", "bonus"), [(0, 0), (1, 20)])
async def test_a_daily_that_closes_pays_for_playing_only_after_a_move(services, draws, bonus):
    ada = Climber(services)
    await ada.deal("daily")
    for _ in range(draws):
        await ada.do(Verb.DRAW)
    await overdue.settle_overdue(services, moment("2026-03-11 13:01"))
    assert (await loading.find(services, ada.view.game)).result.bonus == bonus


async def test_a_races_time_bonus_is_left_out_of_its_share_of_par(services):
    ada = Climber(services)
    await ada.deal("race")
    await ada.do(Verb.START)
    result = (await ada.win()).view.outcome.result
    assert (result.share, result.score) == (100, result.par + 9000)


async def test_accuracies_wait_for_a_crowd_to_leave(services, monkeypatch):
    monkeypatch.setattr(feature, "BUSY_MOVES_A_SECOND", 1)
    ada, judge = Climber(services), feature.unless_busy(services, accuracy.judge_finished)
    await judge(ada.caller.at)
    await ada.deal("classic")
    await ada.give_up(draws=8)
    for seconds, left in ((5, [ada.view.game]), (10, [])):
        await judge(ada.caller.at + 1000 * seconds)
        assert await games.unjudged(services.database.reader, 5) == left
