"""Ranks, points and records, case by case."""

from datetime import date

import pytest

from bot.model.campaign import StageBest
from bot.model.games import Ending, Result
from bot.model.leaderboards import Season, Section
from bot.model.race import RaceBest
from bot.play import stats
from bot.play.admin import server_settings
from bot.play.core.view import Verb
from bot.play.refusals import RefusedError
from bot.play.review import replay, watching
from bot.play.shared import players, rankings
from bot.play.shared import points as points_play
from bot.play.shared.calendar import dates
from bot.play.shared.rankings import Period
from bot.store import campaign, race
from bot.store.core import games
from bot.store.shared import streaks
from deals import Level
from engine import Medal
from tests.bot.play.playing import NOON, SERVER, Climber, moment

DAY = date(2026, 3, 10)


def result(**changes):
    plain = Result(
        1, 1, "daily", Ending.STRANDED, False, True, False, 0, 0, 0, 0, None, None, None, 0, 0, NOON
    )
    return plain._replace(**changes)


@pytest.mark.parametrize(
    ("attempt", "points"),
    [
        (result(cleared=0), 20),
        (result(cleared=27), 47),
        (result(won=True, cleared=28, share=1), 50),
        (result(won=True, cleared=28, share=75), 87),
        (result(won=True, cleared=28, share=100), 100),
        (result(won=True, cleared=28, share=100, assisted=True), 20),
        (result(cleared=27, assisted=True), 20),
    ],
)
def test_season_points(attempt, points):
    assert points_play.earned_by(attempt) == points


@pytest.mark.parametrize(
    ("day", "week", "month"),
    [
        ("2026-03-08", "2026-W10", "2026-03"),
        ("2026-03-09", "2026-W11", "2026-03"),
        ("2027-01-03", "2026-W53", "2027-01"),
        ("2024-12-30", "2025-W01", "2024-12"),
    ],
)
def test_the_names_of_seasons(day, week, month):
    day = date.fromisoformat(day)
    assert (dates.week(day), dates.month(day)) == (week, month)


@pytest.mark.parametrize(("at", "closed"), [("12:59:59.999", False), ("13:00", True)])
def test_a_date_closes_at_13_on_the_next_day(at, closed):
    at = moment(f"2026-03-11 {at}")
    assert dates.is_closed(DAY, at) == closed == (at >= dates.closes_at(DAY))


@pytest.mark.parametrize(
    ("attempts", "expected"),
    [
        ([{"score": 30_000}, {"won": True, "score": 9000}], [(2, 1), (1, 2)]),
        ([{"score": 100}, {"score": 200}], [(2, 1), (1, 2)]),
        (
            [{"score": 5, "settled_at": 9}, {"score": 5, "settled_at": 8}, {"score": 1}],
            [(2, 1), (1, 1), (3, 3)],
        ),
        (
            [None, {"won": True, "score": 9000, "assisted": True}, {"score": 0}],
            [(3, 1), (2, Section.ASSISTED), (1, Section.UNFINISHED)],
        ),
        ([{"moved": False}, {"score": 100}], [(2, 1)]),
    ],
)
async def test_the_order_of_a_days_board(services, attempts, expected):
    for player, attempt in enumerate(attempts, 1):
        climber = Climber(services, player)
        game = (await climber.deal("daily")).view.game
        if attempt:
            async with services.database.transaction() as session:
                await games.put_result(session, result(game=game, player=player, **attempt))
    page = await rankings.page(services, climber.caller, Period.TODAY, DAY)
    found = [(each.player, each.rank or each.section) for each in page.standings]
    assert found == expected
    assert [each.rank is None for each in page.standings] == [
        type(e[1]) is Section for e in expected
    ]


async def test_totals_add_each_attempt_once_in_each_server_and_skip_the_hidden(services):
    for day, wins in (("09", True), ("10", False)):
        ada = Climber(services, at=moment(f"2026-03-{day} 12:00"))
        await ada.deal("daily")
        await (ada.win() if wins else ada.give_up())
        await ada.deal("daily")
    elsewhere = Climber(services, server=SERVER + 1)
    await elsewhere.deal("daily")
    for climber, season in ((ada, Season(120, 2, 1)), (elsewhere, Season(20, 1, 0))):
        for period in (Period.WEEK, Period.MONTH, Period.ALL_TIME):
            assert (await rankings.page(services, climber.caller, period, DAY)).own.record == season

    await server_settings.hide(services, SERVER, NOON, 1, True)
    assert not (await rankings.page(services, ada.caller, Period.WEEK, DAY)).players
    assert (await rankings.page(services, elsewhere.caller, Period.WEEK, DAY)).players == 1


@pytest.fixture
async def session(services):
    async with services.database.transaction() as session:
        await players.enrol(session, Climber(services).caller)
        yield session


@pytest.mark.parametrize(
    ("second", "kept"), [((900, 80), False), ((1000, 1), False), ((1001, 1), True)]
)
async def test_only_a_better_race_replaces_a_best(session, second, kept):
    first, second = RaceBest(1000, 50), RaceBest(*second)
    assert await race.offer_race(session, 1, "all", False, first, NOON)
    assert await race.offer_race(session, 1, "all", False, second, NOON) == kept
    assert await race.race_best(session, 1, "all", False) == (second if kept else first)


WIN = result(won=True, peaks=3, medal=Medal.SILVER, score=9000)
LOSS = result(peaks=2, medal=Medal.BRONZE, score=20_000)
GOLD = result(won=True, peaks=3, medal=Medal.GOLD, score=8000)


@pytest.mark.parametrize(
    ("tries", "best"),
    [
        ([LOSS, result(peaks=1, score=5)], StageBest(False, 2, Medal.BRONZE, 20_000)),
        ([LOSS, WIN], StageBest(True, 3, Medal.SILVER, 9000)),
        ([WIN, LOSS], StageBest(True, 3, Medal.SILVER, 9000)),
        ([WIN, GOLD], StageBest(True, 3, Medal.GOLD, 9000)),
        ([GOLD, WIN], StageBest(True, 3, Medal.GOLD, 9000)),
    ],
)
async def test_a_stage_keeps_the_best_of_each(session, tries, best):
    for each in tries:
        await campaign.offer_stage(session, 7, each)
    assert await campaign.stage_best(session, 1, 7) == best
    [totals] = await session.all("SELECT stages_won, stars, golds FROM players")
    assert tuple(totals) == (best.won, best.stars, best.medal is Medal.GOLD)


@pytest.mark.parametrize(
    ("days", "longest"),
    [([1, 2, 3], 3), ([1, 3], 1), ([1, 3, 2], 3), ([2, 2, 1], 2), ([1, 2, 4], 2)],
)
async def test_streaks_join_in_any_order(session, days, longest):
    for day in days:
        await streaks.add(session, "player", 1, date(2026, 3, day))
    assert await streaks.longest(session, 1) == longest


async def test_a_race_with_a_tap_is_ranked_apart_and_a_lost_one_not_at_all(services):
    for player, tapped, wins in ((1, False, True), (2, True, True), (3, False, False)):
        climber = Climber(services, player, tapped=tapped)
        await climber.deal("race")
        await climber.do(Verb.START)
        await (climber.win() if wins else climber.give_up())
    for period, player in ((Period.RACES_WEEK, 1), (Period.RACES, 1), (Period.TAPPED_RACES, 2)):
        page = await rankings.page(services, climber.caller, period, DAY)
        assert [each.player for each in page.standings] == [player]


async def test_only_a_win_opens_the_next_stage_and_an_old_win_closes_none(services):
    ada = Climber(services)
    for stage, wins, passed in ((1, False, 0), (1, True, 1), (2, True, 2), (1, True, 2)):
        await ada.deal("campaign", stage=stage)
        await (ada.win() if wins else ada.give_up())
        assert ada.view.player.stages_passed == passed


async def test_statistics_leave_out_zen_and_games_with_no_move(services):
    ada = Climber(services)
    await ada.deal("zen")
    await ada.win()
    await ada.deal("classic")
    await ada.do(Verb.FINISH)
    figures = await stats.gather(services, ada.caller, 1)
    assert (figures.tallies, sum(figures.medals.values()), figures.uncounted) == ({}, 0, 1)


@pytest.mark.parametrize(("private", "watches"), [(False, True), (True, False)])
async def test_only_its_player_posts_a_replay_or_watches_a_private_game(services, private, watches):
    ada, ben = Climber(services), Climber(services, 2)
    await ada.deal("classic", private, level=Level.EASY)
    game = (await ada.give_up()).view.game
    with pytest.raises(RefusedError, match="NOT_YOURS"):
        async with replay.posting(services, ben.caller, game):
            pass
    if watches:
        await watching.agree(services, ben.caller, game)
        assert not (await replay.replay(services, ben.caller, game)).own
    else:
        with pytest.raises(RefusedError, match="NOT_YOURS"):
            await replay.replay(services, ben.caller, game)
