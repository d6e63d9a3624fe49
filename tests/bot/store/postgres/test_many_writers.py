import asyncio
from contextlib import suppress
from dataclasses import replace
from datetime import date
from itertools import cycle

import pytest

from bot.catalogue import CARD_BACKS
from bot.model.posts import Sent
from bot.play.account import privacy
from bot.play.challenges import contest
from bot.play.context import Caller
from bot.play.core import dealing, overdue
from bot.play.core.mode import DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Command, Verb
from bot.play.refusals import RefusedError
from bot.play.shared import players
from bot.play.shop import looks
from bot.play.versus import lobby
from bot.store.shared import servers
from tests.databases import needs_postgres, query
from tests.standin.audit import audit
from tests.standin.discord import until

pytestmark = needs_postgres

NOON = 1_773_144_000_000  # On 10 March 2026.
DAY = 86_400_000


def caller(player, server=500, at=NOON):
    return Caller(player, f"Player {player}", server, 600, at)


async def together(calls):
    async def attempt(call):
        with suppress(RefusedError):
            return await call

    return await asyncio.gather(*map(attempt, calls))


@pytest.mark.parametrize("subjects", [[()], [(7,)], [(), (7,)], [(1, 7), (2, 7)]])
async def test_what_a_transaction_reads_stays_true(processes, address, subjects):
    query(address, "INSERT INTO players (id) VALUES (7)")

    async def add_one(services, named):
        async with services.database.transaction(*named) as session:
            coins = await session.value("SELECT coins FROM players")
            await session.run("UPDATE players SET coins = ?", coins + 1)

    await together(map(add_one, processes * 6, cycle(subjects)))
    assert query(address, "SELECT coins FROM players") == [(18,)]


async def test_transactions_with_other_subjects_do_not_wait(processes):
    one, other, _ = (each.database for each in processes)
    async with one.transaction(1), other.transaction(2) as session:
        assert await session.value("SELECT 1") == 1


async def test_a_challenge_is_followed_and_closed_once_beside_other_players(processes, address):
    query(address, "INSERT INTO challenges VALUES (9, 'E-1', 'easy', 1, 500, ?, FALSE)", NOON)
    async with processes[0].database.transaction(2):
        await contest.follow(processes[1], caller(1), 9, Sent(700, private=False))
        await together(contest.close_due(each, NOON) for each in processes)
    assert query(address, "SELECT closed FROM challenges") == [(True,)]
    assert query(address, "SELECT version - shown FROM posts") == [(1,)]


async def test_dailies_settled_at_once_give_each_prize_point_and_streak_once(processes, address):
    games = []
    for days in range(3):
        for player in range(1, 5):
            for server in (500, 501)[:: 1 if player % 2 else -1]:
                who = caller(player, server, NOON + days * DAY)
                view = (await dealing.deal(processes[0], who, DealRequest("daily"))).view
            await submit(processes[0], who, view.game, 0, Command(Verb.DRAW))
            games.append((who, view.game))

    give_up = Command(Verb.FINISH, confirmed=True)
    await together(
        submit(services, who, game, 1, give_up) for who, game in games for services in processes[:2]
    )
    await together(overdue.settle_overdue(each, NOON + 9 * DAY) for each in processes)

    audit(address)
    run = (str(date(2026, 3, 10)), str(date(2026, 3, 12)))
    assert query(address, "SELECT first, last FROM player_streaks") == [run] * 4
    assert query(address, "SELECT first, last FROM server_streaks") == [run] * 2
    assert query(address, "SELECT days, points FROM totals WHERE period = 'all'") == [(3, 60)] * 8
    assert query(address, "SELECT coins FROM players") == [(players.STARTING_COINS + 60,)] * 4


async def test_coins_are_spent_once(processes, address):
    backs = [back for back in CARD_BACKS.values() if back.price][:2]
    await together(players.prefer(each, caller(1), motion=True) for each in processes)
    assert query(address, "SELECT coins FROM players") == [(players.STARTING_COINS,)]
    query(address, "UPDATE players SET coins = ?", purse := max(back.price for back in backs))

    await together(
        looks.equip_card_back(each, caller(1), b, confirmed=True)
        for each in processes
        for b in backs
    )
    [(owned,)] = query(address, "SELECT back FROM owned_backs")
    assert query(address, "SELECT coins FROM players") == [(purse - CARD_BACKS[owned].price,)]


async def test_deleting_while_playing_gives_no_second_attempt(processes, address):
    for player in range(1, 7):
        await dealing.deal(processes[0], caller(player), DealRequest("daily"))
        await together(
            [
                privacy.delete(processes[0], caller(player)),
                *(dealing.deal(each, caller(player), DealRequest("daily")) for each in processes),
            ]
        )
    assert query(address, "SELECT * FROM games") == []


async def test_a_rush_for_a_race_fills_one_lobby(processes, address):
    await together(map(lobby.enter, cycle(processes), map(caller, range(1, 13))))
    assert len(query(address, "SELECT * FROM versus")) == 1
    race = await lobby.waiting(processes[0], caller(1))
    assert len(race.racers) == lobby.MOST_PLAYERS


async def test_a_job_is_one_processs_at_a_time(processes):
    one, other, _ = (each.database for each in processes)
    async with (
        one.claiming("job") as first,
        other.claiming("job") as second,
        other.claiming("another") as third,
    ):
        assert (first, second, third) == (True, False, True)
    async with other.claiming("job") as afterwards:
        assert afterwards


async def test_a_daily_in_a_new_locale_does_not_deadlock_with_its_servers_recap(processes, address):
    first, second, _ = processes
    await dealing.deal(first, caller(1), DealRequest("daily"))
    arrival = replace(caller(2), server_locale="de")
    async with second.database.transaction(500) as session:  # As a recap is queued.
        dealt = asyncio.create_task(dealing.deal(first, arrival, DealRequest("daily")))
        await until(lambda: query(address, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        await servers.change(session, 500, recap_due=1)
    await dealt
    assert query(address, "SELECT locale, recap_due FROM servers") == [("de", 1)]
