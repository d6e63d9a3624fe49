from tests.web.players import one_draw


async def test_statistics_list_the_last_ten_games_newest_first(join):
    ada = await join()
    games = [await one_draw(ada, mode="classic", deal=f"E-{number}") for number in range(1, 12)]
    figures = await ada.ask("statistics")
    assert [each["game"] for each in figures["latest"]] == games[:0:-1]
    assert [(each["name"], each["games"]) for each in figures["tallies"]] == [("Easy", "11 games")]
