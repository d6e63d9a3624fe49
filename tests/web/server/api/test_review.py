import re

import pytest

from tests.web.players import TablePlayer, one_draw


@pytest.mark.parametrize("type", ["review", "replay", "par_game"])
async def test_an_onlooker_is_asked_before_being_shown_a_deck(join, sql, type):
    game, ben = await one_draw(await join(), mode="classic", deal="E-1"), await join(2, "Ben")
    warned = await ben.ask(type, game=game)
    assert warned.keys() == {"id", "spoiler"}
    assert warned["spoiler"]["deal"] == "E-1"
    assert (await ben.ask(type, game=game, confirmed=True))["frames"][0]["position"]["deck"] == 23
    view = (await ben.ask("deal", mode="classic", deal="E-1"))["view"]
    assert sql("SELECT dealt_before FROM games WHERE id = ?", int(view["game"])) == [(1,)]


@pytest.mark.parametrize("type", ["review", "replay", "par_game", "buy_par_game"])
async def test_an_unfinished_game_is_not_shown(join, type):
    ada = await join()
    game = (await ada.ask("deal", mode="classic"))["view"]["game"]
    assert (await ada.ask(type, game=game, confirmed=True))["error"]["code"] == "not_finished"


async def test_a_ranked_dailys_review_has_grades_and_nothing_to_copy(join):
    player = TablePlayer(await join(), "daily")
    await player.play_to_the_end()
    game = player.view["game"]
    review = await player.client.ask("review", game=game)
    assert {choice["better"] for choice in review["choices"]} == {None}
    # All that is said of a move follows from its grade.
    said = {(choice["grade"], choice["guidance"]) for choice in review["choices"]}
    assert len(said) == len(dict(said)) and not any(re.search(r"\d", text) for _, text in said)
    assert (review["chances"], review["hindsight"]) == ([], None)
    assert (await (await join(2)).ask("replay", game=game))["error"]["code"] == "still_ranked"
