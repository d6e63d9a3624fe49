import re

import pytest

import solver
from bot.play.shared.rankings import Period
from deals.campaign import STAGE_COUNT


@pytest.mark.parametrize("period", [each for each in Period if "tapped" not in each])
async def test_an_empty_board_invites_play(ada, period):
    board = await ada.slash("leaderboard", period=period.value)
    assert "Nobody is on this leaderboard yet" in board.text and board.labels
    assert "Live table" not in str(board.menu("Another leaderboard"))


async def test_direct_messages_have_no_board(ada):
    assert "belong to servers" in (await ada.at(None).slash("leaderboard")).text


async def test_seasons_count_turning_up_and_playing_well(world, ada, ben):
    await world.restart(at="2026-03-29 12:00")  # A Sunday.
    await ada.win(await ada.slash("daily"))
    await ben.short_daily()
    for day in ("03-30", "04-01"):
        await world.restart(at=f"2026-{day} 12:00")
        await ben.short_daily()

    async def points(period):
        board = await ada.slash("leaderboard", period=period)
        assert "50 to 100 points" in board.text
        return re.findall(r"\*\*(\w+)\*\* · (\d+) points", board.text)

    assert await points("all") == [("Ada", "100"), ("Ben", "60")]
    assert await points("week") == [("Ben", "40")]
    assert await points("month") == [("Ben", "20")]


async def test_five_thousand_players_are_paged_with_the_callers_row(world, ada, ben):
    await ada.short_daily()
    await ben.short_daily()
    crowd = (
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 4998) INSERT INTO"
    )
    server = world.channel.guild.id
    world.sql(f"{crowd} players (id, golds) SELECT i, {STAGE_COUNT} FROM n")
    world.sql(
        f"{crowd} members (server, player, name, last_daily) SELECT ?, i, ?, NULL FROM n",
        server,
        "_*@<" * 8,
    )
    world.sql(f"{crowd} totals SELECT ?, 'all', i, 100000 + i, 1000, 1000 FROM n", server)

    board = await ada.slash("leaderboard", period="all")
    assert "5,000 players" in board.text and "`#4999` **Ada**" in board.text
    assert "Grand Master" in board.text
    await ada.press(board, "Next")
    assert "`#11`" in board.text and "**Ada**" in board.text and "2 / 500" in board.labels

    own = await ben.press(board, "Next")
    assert own.private and "`#21`" in own.text and "**Ben**" in own.text
    assert "2 / 500" in board.labels
    await ada.press_id(board, f"ranks:{ada.id:x}:0:all,2026-03-10,9999")
    assert board.text.count("**Ada**") == 1 and "Next ▸" not in board.labels


@pytest.mark.parametrize(
    ("name", "dangerous"),
    [
        ("@everyone", "@everyone"),
        ("<@1234567890123456789>", "<@1"),
        ("<t:0>", "<t:0>"),
        ("https://evil.example/x", "https://"),
        ("discord.gg/abc", "discord.gg"),
        ("[a](b) **b** ||c||", "**b**"),
        ("\u202eevil\u2067", "\u202e"),
        ("a\n# b", "\n# b"),
        ("'); DROP TABLE players;--", "players;--"),
    ],
)
async def test_names_stay_text(world, name, dangerous):
    person = world.person(name)
    await person.short_daily()
    for command in ("threepeaks", "leaderboard", "stats", "campaign"):
        await person.slash(command)
    assert len(world.posts()) == 5
    for post in world.posts():
        assert dangerous not in post.text
        assert not post.raw.mention_everyone and not post.raw.mention_user_ids


async def test_right_to_left_names_are_isolated_and_emoji_kept(world):
    person = world.person("שלום 🧗‍♀️")
    assert "\u2068שלום 🧗‍♀️\u2069" in (await person.slash("threepeaks")).text


async def test_a_player_who_left_keeps_their_row_until_hidden(world, ada, ben, admin):
    await ada.win(await ada.slash("daily"))
    await ben.short_daily()
    await admin.slash("settings", hide=ada)
    board = await ben.slash("leaderboard")
    assert "Ada" not in board.text and "`#1`" in board.text and "Ben" in board.text
    assert "hidden" in (await ben.slash("stats", player=ada)).text

    await admin.slash("settings", unhide=ada)
    world.channel.guild.remove_member(ada.actor)
    assert "`#1` 👑 **Ada**" in (await ben.slash("leaderboard")).text


async def test_stats(ada, ben):
    await ada.win(await ada.slash("threepeaks", deal="E-1"))
    board = await ada.slash("threepeaks", deal="E-2")
    await ada.reach_a_choice(board)
    await ada.press(board, "Hint")
    await ada.win(board)
    await ada.short_daily()
    await ada.win(await ada.slash("zen", level="hard"))

    stats = await ben.slash("stats", player=ada)
    assert "**Easy** · 2 games · 2 wins (100%), 1 without help" in stats.text
    assert "**Daily** · 1 game · 0 wins (0%)" in stats.text and "Hard" not in stats.text
    assert sum(map(int, re.findall(r"[🥇🥈🥉] \w+ (\d)", stats.text))) == 2
    assert "10 March 2026 · lost" in stats.alts[0]


async def test_a_deal_gives_one_medal_however_often_it_is_played(ada):
    board = await ada.slash("threepeaks", deal="E-1")
    for _ in range(2):
        await ada.win(board, solver.gold_line)
        await ada.press(board, "Same deal again")
    assert "Gold 1 · 🥈 Silver 0 · 🥉 Bronze 0" in (await ada.slash("stats")).text


@pytest.mark.parametrize(
    "name", ["\u3164\u3164", "\u2800", "\u200d\u200b", "\u0301", "\uffa0 \u115f"]
)
async def test_a_name_of_invisible_characters_is_not_a_blank(world, name):
    assert "**A player**" in (await world.person(name).slash("threepeaks")).text
