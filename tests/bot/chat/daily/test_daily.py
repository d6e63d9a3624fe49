import re
from datetime import date

import pytest

from bot.chat.daily.result import strip
from bot.chat.parts.text import card_label
from deals import Level
from deals.levels import grade
from tests.simulator import utc


def order(board):
    return re.findall(r"^(?:`#(\d+)` )?\W*\*\*(\w+)\*\*", board.text, re.MULTILINE)


async def test_several_players_in_two_servers(world, ada, ben):
    other = world.server("Elsewhere")
    cy, di, ed = (world.person(name) for name in ("Cy", "Di", "Ed"))
    flo = world.person("Flo", other)

    await ben.short_daily()
    await cy.short_daily()
    assisted = await di.slash("daily")
    await di.reach_a_choice(assisted)
    await di.press(assisted, "Hint")
    await di.press(assisted, "Yes")
    await di.win(assisted)
    await ed.slash("daily")
    winner = await ada.slash("daily")
    await ada.win(winner)
    elsewhere = await flo.short_daily()

    deal = (await winner.saved()).game.deal
    assert winner.private and deal == (await elsewhere.saved()).game.deal
    assert grade(deal) is Level.MEDIUM
    board = await ben.slash("leaderboard")
    assert not board.private
    assert order(board) == [("1", "Ada"), ("2", "Ben"), ("2", "Cy"), ("", "Di"), ("", "Ed")]
    assert "Won" in board.text and "With help" in board.text and "Still playing" in board.text
    assert order(await flo.slash("leaderboard")) == [("1", "Flo")]
    for post in world.posts():
        assert not post.files and not any(card_label(card) in post.text for card in deal.cards)


async def test_the_result_is_posted_once(world, ada, ben):
    board = await ada.slash("daily")
    await ada.win(board)
    await ada.slash("daily")
    [post] = world.posts()
    chains = (await board.saved()).game.position.chains
    assert f"{strip(chains)}\n-# Each square is a chain" in post.text and len(strip(chains)) == len(
        chains
    )
    assert "Streak: 1 day" in post.text
    assert "Rank" not in post.text and "Leaderboard" in post.labels  # A rank would go out of date.
    assert f"<t:{utc('2026-03-11 00:00').timestamp():.0f}:R>" in post.text
    assert (await ben.press(post, "Play today's daily")).private


async def test_stranded_settles_at_once_and_leads_with_how_far(world, ada):
    board = await ada.slash("daily")
    assert not {"goggles", "piton"} & board.gear.keys()
    await ada.strand(board)
    [post] = world.posts()
    assert re.match(r"\*\*\d+ of 28 cards cleared\*\*", post.text.splitlines()[1])
    assert "Undo" not in board.labels and world.coins(ada) == 120


@pytest.mark.parametrize(("label", "consent"), [("Hint", "Yes"), ("Undo", "Yes")])
async def test_assistance_is_confirmed_first(ada, label, consent):
    board = await ada.slash("daily")
    await ada.press(board, "Draw")
    await ada.reach_a_choice(board)
    await ada.press(board, label)
    assert "won't get a place on this daily's leaderboard" in board.text
    await ada.press(board, "Back")
    assert not (await board.saved()).game.assists

    await ada.press(board, label)
    await ada.press(board, consent)
    assert "Help used:" in board.text and "This game gets no place" in board.text
    await ada.press(board, "Hint")
    assert "Hint:" in board.text


async def test_a_daily_with_no_move_stays_open(world, ada):
    board = await ada.slash("daily")
    await ada.use(board, "end")
    assert "stays open" in board.text and "Give up" not in board.labels
    await world.restart(at="2026-03-11 13:01")
    assert world.sql("SELECT moved, bonus FROM results") == [(0, 0)]
    assert not world.sql("SELECT * FROM player_streaks")
    assert "Nobody" in (await ada.slash("leaderboard", period="yesterday")).text


async def test_an_attempt_follows_its_player_for_a_week(world, ada):
    other = world.server("Elsewhere")
    there, onlooker = ada.at(other), world.person("Flo", other)
    await ada.short_daily()
    assert "You gave up" in (await there.slash("daily")).text
    assert "20 points · 1 day" in (await onlooker.slash("leaderboard", period="all")).text

    for day, shown in (("17", True), ("18", False)):
        await world.restart(at=f"2026-03-{day} 12:00")
        await ada.short_daily()
        assert ("Ada" in (await onlooker.slash("leaderboard")).text) == shown
    assert world.sql("SELECT count(*) FROM games") == [(3,)]


async def test_a_game_across_midnight_belongs_to_its_date(world, ada):
    await world.restart(at="2026-03-10 23:59")
    board = await ada.slash("daily")
    await ada.press(board, "Draw")
    await world.restart(at="2026-03-11 00:01")
    assert "`/daily date:yesterday`" in (await ada.slash("daily")).text
    await ada.give_up(board)

    assert "10 March 2026" in world.posts()[0].text
    assert order(await ada.slash("leaderboard", period="yesterday")) == [("1", "Ada")]
    assert order(await ada.slash("leaderboard")) == [("", "Ada")]


async def test_closing_settles_attempts_as_they_stand(world, ada):
    board = await ada.slash("daily")
    await ada.press(board, "Draw")
    await world.restart(at="2026-03-11 12:59:30")
    assert not world.sql("SELECT * FROM results")
    await world.wait(60)
    assert world.sql("SELECT ending, bonus FROM results") == [("out of time", 20)]
    await ada.press(board, "Draw")
    assert "Time's up" in board.text and not world.posts() and world.coins(ada) == 120


async def test_two_zones_give_no_second_attempt_and_break_no_streak(world, ada, admin):
    west = world.server("West")
    await admin.slash("settings", timezone="kiritimati")
    await world.person("Boss", west, admin=True).slash("settings", timezone="UTC-12")
    await ada.at(west).short_daily()  # The 10th.

    await world.restart(at="2026-03-11 10:30")  # The 12th in the east, the 10th in the west.
    assert "12 March" in (await ada.short_daily()).text
    assert "12 March" in (await ada.at(None).slash("daily")).text
    assert "You gave up" in (await ada.at(west).slash("daily")).text

    await world.restart(at="2026-03-12 09:00")
    assert "11 March" in (await ada.at(west).short_daily()).text
    assert "streak **3** · best 3" in (await ada.slash("stats")).text
    assert world.sql("SELECT count(*) FROM games") == [(3,)]


async def test_a_date_skipped_by_a_change_of_zone_can_still_be_played(world, ada, admin):
    await ada.short_daily()
    await world.restart(at="2026-03-11 11:00")
    await admin.slash("settings", timezone="Pacific/Kiritimati")
    assert "12 March" in (await ada.short_daily()).text
    await ada.short_daily(date="yesterday")
    assert "Streak: 3 days" in world.posts()[-1].text

    await admin.slash("settings", timezone="utc")
    assert "You gave up" in (await ada.slash("daily")).text


async def test_a_board_names_its_date_once_daily_alone_would_open_another(world, ada):
    board = await ada.slash("daily")
    await ada.press(board, "Draw")
    assert "`/daily` brings" in board.text
    await world.restart(at="2026-03-11 00:01")
    await ada.press(board, "Draw")
    assert "`/daily date:2026-03-10` brings" in board.text
    assert "Deck 21" in (await ada.slash("daily", date="2026-03-10")).text


async def test_a_streak_ends_when_a_missed_date_closes(world, ada):
    await ada.short_daily()
    await world.restart(at="2026-03-12 12:59")
    assert "🔥 1 day" in (await ada.slash("leaderboard", period="streaks")).text
    await world.restart(at="2026-03-12 13:00")
    assert "Nobody" in (await ada.slash("leaderboard", period="streaks")).text
    assert "streak **0** · best 1" in (await ada.slash("stats")).text


async def test_the_calendar_is_described_with_the_days_that_it_shows(world, ada):
    for day in ("2026-03-15", "2026-03-16"):  # A Sunday and a Monday.
        await world.restart(at=f"{day} 12:00")
        await ada.short_daily()
    await world.restart(at="2026-04-19 12:00")  # The last day of the Monday's fifth week.
    board = await ada.slash("daily")
    await ada.reach_a_choice(board)
    await ada.press(await ada.press(board, "Hint"), "Yes")
    await ada.win(board)
    [words] = (await ada.slash("stats")).alts
    assert re.search(
        r": 19 April 2026 · won · . (Silver|Gold) · with help; 16 March 2026 · lost\.$", words
    )


async def test_practice_is_unranked_unpaid_and_private_until_the_date_closes(world, ada, ben):
    await ada.short_daily()
    await world.restart(at="2026-03-11 14:00")
    board = await ada.short_daily()
    coins = world.coins(ada)
    await ada.press(board, "Practise")
    await ada.press(board, "Draw")
    assert board.private and "Daily practice" in board.text

    question = await ada.slash("daily", date="March 10th")
    await ada.press(question, "Give it up")
    [closed] = ada.followups
    await ada.win(closed)
    assert question.private and not closed.private
    assert "10 March" in closed.text and "unranked and unpaid" in closed.text
    assert world.coins(ada) == coins

    forged = await ben.press_id(world.posts()[0], "open:0:0:practice,daily-2026-03-11")
    assert "Finish your ranked attempt first" in forged.text


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/02/2026", "ambiguous: 3 February 2026 or 2 March 2026"),
        ("tomorrow", "has not opened here yet"),
        ("9999-12-31", "has not opened here yet"),
        ("0001-01-01", "go back as far as 1 January 2000"),
        ("<@1> soon", "not a date I can read"),
    ],
)
async def test_a_date_that_cannot_be_played_says_why(ada, typed, cause):
    answer = await ada.slash("daily", date=typed)
    assert answer.private and cause in answer.text


async def test_dates_are_suggested(world, ada):
    await ada.slash("daily")
    await world.restart(at="2026-03-11 14:00")
    await ada.slash("daily")
    for typed in ("ayer", "10 mar", "2026-03-10", "yesterday"):
        assert (await ada.suggestions("daily", "date", typed))[0]["value"] == str(date(2026, 3, 10))


async def test_an_admin_is_offered_the_set_up_until_a_zone_is_set(world, ada, admin):
    assert "Set up" not in " ".join((await ada.short_daily()).labels)
    panel = await admin.press(await admin.short_daily(), "Set up")
    await admin.pick(panel, "Time zone", "Europe/London")
    assert "Set up" not in " ".join((await admin.slash("daily")).labels)
