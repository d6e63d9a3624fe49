import asyncio

import pytest

from bot.model.puzzles import Phase, Rating
from bot.play import stats
from bot.play.challenges import contest
from bot.play.core import loading
from bot.play.core.view import Verb
from bot.play.puzzles import choosing, glicko, lost_games, opening, progress, solving
from bot.play.puzzles.solving import Wish
from bot.play.refusals import Code, RefusedError
from bot.play.review import analysis, from_here
from bot.store import campaign, puzzles
from deals import Level
from deals.puzzles import lists
from deals.puzzles.ideas import Theme
from engine import DRAW, Refusal
from tests.bot.play.playing import Climber
from tests.puzzles import lost_deal, serve, thrown_away, turns_of, with_choices


class Solver(Climber):
    async def open(self, theme=None):
        reply = await opening.current(self.services, self.caller, theme)
        self.puzzle = reply.view
        return reply

    async def press(self, command):
        self.wait(1)
        view = self.puzzle
        reply = await solving.submit(self.services, self.caller, view.id, view.revision, command)
        self.puzzle = reply.view
        return reply

    async def solve(self):
        for turn in turns_of(self.puzzle.position):
            await self.press(turn.move)
        assert self.puzzle.phase is Phase.SOLVED

    async def fail(self):
        await self.press(turns_of(self.puzzle.position)[0].wrong_moves[0])

    async def rating(self):
        return await puzzles.player_rating(self.services.database.reader, self.caller.player)

    async def lose(self, mode, **origin):
        await self.deal(mode, **origin)
        await self.play(thrown_away(await self.position()))
        await self.do(Verb.FINISH)
        return self.view.game


async def refusal_of(work):
    with pytest.raises(RefusedError) as refused:
        await work
    return refused.value.code


def test_the_worked_example_of_glickmans_paper():
    results = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    value, deviation, volatility, _ = glicko.rated(Rating(1500, 200, 0.06), results)
    assert (value, deviation) == pytest.approx((1464.06, 151.52), abs=0.01)
    assert volatility == pytest.approx(0.05999, abs=0.00001)


def test_an_upset_makes_a_settled_rating_more_volatile():
    upset = glicko.rated(Rating(2400, 50, 0.06), [(Rating(800, 50), False)])
    assert upset.volatility > 0.06 and 2350 < upset.value < 2400


async def test_a_first_try_moves_both_ratings_and_no_later_try_does(services):
    ada = Solver(services)
    number = (await ada.open()).view.number
    await ada.fail()
    lost = await ada.rating()
    [moved] = (await choosing.ratings_of(services.database.reader, [number])).values()
    assert ada.puzzle.position.stranded and ada.puzzle.gain == round(lost.value) - 1500 < 0
    assert moved.value > lists.estimate(number)

    await ada.press(Wish.AGAIN)
    await ada.solve()
    assert await ada.rating() == lost and ada.puzzle.again
    await ada.open()
    await ada.solve()
    assert ada.puzzle.gain > 0 and (await ada.rating()).results == 2


async def test_the_answer_is_withheld_until_a_try_has_ended(services):
    ada = Solver(services)
    await ada.open()
    for wish in Wish:
        reply = await ada.press(wish)
        assert reply.refusal and (reply.view.answer, reply.view.outline) == (None, None)


async def test_a_card_that_cannot_be_played_costs_nothing(services):
    ada = Solver(services)
    position = (await ada.open()).view.position
    cleared = next(place for place in range(28) if not position.holds(place))
    for place in (cleared, 99):
        assert (await ada.press(place)).refusal.code is Refusal.NOT_OPEN
    assert ada.puzzle.phase is Phase.CHOOSING and await ada.rating() == Rating()


async def test_a_theme_is_unrated_and_the_unfinished_puzzle_still_comes_back(services, monkeypatch):
    serve(monkeypatch, with_choices(2))
    ada = Solver(services)
    await ada.press(turns_of((await ada.open()).view.position)[0].move)
    midway = ada.puzzle

    assert (await ada.open(Theme.DRAW)).view.id == (await ada.open(Theme.DRAW)).view.id != midway.id
    for _ in range(3):
        assert lists.numbered_puzzle(ada.puzzle.number).theme is Theme.DRAW
        await ada.solve()
        ada.puzzle = (await opening.following(services, ada.caller, ada.puzzle.id)).view
    assert await ada.rating() == Rating()

    back = (await ada.open()).view
    assert (back.id, back.position) == (midway.id, midway.position)
    shared = await opening.shared(services, ada.caller, midway.number)
    assert shared.view.id == midway.id and shared.refusal.code is Code.PUZZLE_UNFINISHED


async def test_two_devices_at_once_open_one_puzzle_and_are_rated_once(services):
    ada = Solver(services)
    one, other = await asyncio.gather(ada.open(), ada.open())
    assert one.view.id == other.view.id
    wrong = turns_of(one.view.position)[0].wrong_moves[0]
    both = [solving.submit(services, ada.caller, one.view.id, 0, wrong) for _ in range(2)]
    refusals = {reply.refusal and reply.refusal.code for reply in await asyncio.gather(*both)}
    assert refusals == {None, Code.STALE} and (await ada.rating()).results == 1


async def test_the_next_puzzle_follows_the_rating(services):
    ada = Solver(services)
    for outcome in [ada.solve] * 6 + [ada.fail] * 12:
        wanted = max((await ada.rating()).value - choosing.EASIER_BY, 780)
        assert abs(lists.estimate((await ada.open()).view.number) - wanted) <= 100
        await outcome()


async def test_a_strong_player_cannot_count_on_drawing(services):
    ada = Solver(services)
    await ada.open()
    await puzzles.put_player_rating(services.database.writer, 1, Rating(2000))
    chosen = [await choosing.choose(services.database.reader, 1, None) for _ in range(100)]
    assert sum(lists.numbered_puzzle(each).theme is Theme.DRAW for each in chosen) < 55


async def test_none_is_repeated_until_none_is_left(services, monkeypatch):
    short = {
        theme: choosing._Ladder(*(each[::700] for each in choosing._ladder(theme)))
        for theme in Theme
    }
    monkeypatch.setattr(choosing, "_ladder", short.get)
    monkeypatch.setattr(choosing, "_REACHES", (1,))
    ada, had = Solver(services), []
    every = [number for ladder in short.values() for number in ladder.numbers]
    for _ in every:
        had.append((await ada.open()).view.number)
        await ada.fail()
    assert sorted(had) == sorted(every)
    assert await refusal_of(ada.open()) is Code.NO_PUZZLE_LEFT


async def test_the_weakest_theme_is_the_one_most_often_missed(services, monkeypatch):
    ada, choose = Solver(services), choosing.choose
    for theme, missed in ((Theme.TURN, 1), (Theme.SAVE, 2), (Theme.WRAP, 0)):
        monkeypatch.setattr(choosing, "choose", lambda *given, own=theme: choose(*given[:2], own))
        for count in range(3):
            await ada.open()
            await (ada.fail() if count < missed else ada.solve())
    found = await progress.of_player(services, ada.caller, 1)
    assert found.weakest == (Theme.SAVE, 3, 1)
    assert len(found.ratings) == 9 and found.ratings[-1] == ada.puzzle.rating


async def test_a_lost_games_puzzle_is_its_players_own_and_is_unrated(services):
    ada, ben = Solver(services), Solver(services, 2)
    game = await ada.lose("classic", level=Level.EASY, number=lost_deal()[0])
    assert await lost_games.cards_in(services, ada.caller, game)
    assert await refusal_of(opening.from_game(services, ben.caller, game)) is Code.NOT_YOURS

    ada.puzzle = (await opening.from_game(services, ada.caller, game)).view
    reached = [step.before for step in (await loading.find(services, game)).game.steps]
    start = ada.puzzle.position
    assert (start.table, start.pile, start.deck) in [(at.table, at.pile, at.deck) for at in reached]
    await ada.solve()
    assert await ada.rating() == Rating()


async def test_neither_way_back_shows_a_deck_that_another_server_ranks(services):
    number = lost_deal()[0]
    ada, ben = Solver(services), Solver(services, 2, server=88)
    game = await ada.lose("classic", level=Level.EASY, number=number)
    await contest.issue(
        services, ben.caller, await ben.lose("classic", level=Level.EASY, number=number)
    )

    assert not await lost_games.cards_in(services, ada.caller, game)
    assert not (await analysis.review(services, ada.caller, game)).can_play_on
    assert await refusal_of(opening.from_game(services, ada.caller, game)) is Code.STILL_RANKED
    assert await refusal_of(from_here.start(services, ada.caller, game, 3)) is Code.STILL_RANKED
    ada.wait(contest.DAYS * 86_400)
    assert await lost_games.cards_in(services, ada.caller, game)


async def test_a_daily_is_not_played_on_until_it_has_closed(services):
    ada = Solver(services)
    await ada.deal("daily")
    await ada.give_up(draws=3)
    game = ada.view.game
    assert await refusal_of(from_here.start(services, ada.caller, game, 1)) is Code.STILL_RANKED
    assert await refusal_of(opening.from_game(services, ada.caller, game)) is Code.STILL_RANKED
    ada.wait(3 * 86_400)
    assert len((await from_here.start(services, ada.caller, game, 1)).view.table.deck) == 22


async def test_a_second_try_starts_at_the_choice_and_earns_nothing(services):
    ada = Solver(services)
    await ada.deal("classic", level=Level.EASY, number=1)
    await ada.play([DRAW])
    before = await ada.position()
    await ada.give_up(draws=2)
    game, coins = ada.view.game, ada.view.player.coins

    other = (await from_here.start(services, ada.caller, game, 2)).view
    ada.view = (await from_here.start(services, ada.caller, game, 1)).view
    assert (await from_here.start(services, ada.caller, game, 1)).view.game == ada.view.game
    assert ada.view.game != other.game and await ada.position() == before and not ada.view.public
    await ada.win()
    assert ada.view.outcome.result.won and ada.view.player.coins == coins
    assert await refusal_of(from_here.start(services, ada.caller, game, 3)) is Code.NOT_DEALT_HERE


async def test_a_second_try_at_a_stage_gets_round_none_of_the_campaigns_prices(services):
    ada = Solver(services)
    await ada.deal("campaign")
    await ada.give_up(draws=2)
    ada.view = (await from_here.start(services, ada.caller, ada.view.game, 0)).view
    assert Verb.HINT not in ada.view.offers
    await ada.play((await ada.position()).fitting_places()[:1])
    while moves := (await ada.position()).legal_moves():
        await ada.play([moves[-1]])
    await ada.do(Verb.FINISH)
    assert ada.view.outcome.result.cleared and ada.view.table.stranded
    assert await campaign.times_stranded(services.database.reader, 1, 1) == 0
    assert (await analysis.review(services, ada.caller, ada.view.game)).par_game_price > 0


async def test_a_second_try_is_no_rehearsal_for_a_stage(services):
    ada, ben = Solver(services), Solver(services, 2)
    await ada.deal("campaign")
    await ada.play((await ada.position()).fitting_places()[:1])
    game = (await ada.do(Verb.FINISH)).view.game
    assert not (await analysis.review(services, ben.caller, game)).can_play_on
    assert await refusal_of(from_here.start(services, ben.caller, game, 0)) is Code.NOT_YOURS
    await ada.deal("campaign")
    assert await refusal_of(from_here.start(services, ada.caller, game, 0)) is Code.FINISH_OWN_FIRST


async def test_second_tries_and_zen_stay_out_of_the_statistics(services):
    ada = Solver(services)
    await ada.deal("zen")
    game = (await ada.win()).view.game
    await analysis.review(services, ada.caller, game)
    for step in range(1, 4):
        await from_here.start(services, ada.caller, game, step)
    assert (await stats.gather(services, ada.caller, 1)).accuracies == []
    assert [each.mode for each in await stats.latest_games(services, ada.caller)] == ["zen"]
