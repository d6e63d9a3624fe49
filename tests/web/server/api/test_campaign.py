from bot.play.campaign.climb import BYPASS_PRICE, LOSSES_BEFORE_BYPASS
from tests.web.players import TablePlayer, fitting_places


async def test_the_map_opens_as_far_as_the_player_has_come(join, sql):
    ada = await join()
    await ada.ask("prefer", name="motion", on=True)
    sql("UPDATE players SET stages_passed = 33")
    ranges = (await ada.ask("world"))["ranges"]
    assert [each["open"] for each in ranges] == [True] * 2 + [False] * 6
    trail = await ada.ask("trail")
    assert (trail["range"]["name"], trail["offered"]["number"]) == ("Glacier Ridge", 34)
    assert [stage["number"] for stage in trail["stages"] if stage["open"]] == [33, 34]


async def lose_stage(client, number):
    """Clears one card, and then draws to the end."""
    player = TablePlayer(client)
    view = (await client.ask("deal", mode="campaign", stage=number))["view"]
    cleared = False
    while view["position"]["deck"]:
        places = [] if cleared else fitting_places(view["position"])
        cleared = cleared or bool(places)
        move = {"verb": "play", "place": places[0]} if places else {"verb": "draw"}
        reply = await client.ask("act", game=view["game"], revision=view["revision"], **move)
        view = reply["view"]
    player.view = view
    await player.play_to_the_end()
    assert not player.view["outcome"]["won"]
    return view["game"]


async def test_the_way_round_a_stage_is_paid_for_only_when_confirmed(join):
    ada = await join()
    for _loss in range(LOSSES_BEFORE_BYPASS):
        assert (await ada.ask("trail"))["bypass"] is None
        await lose_stage(ada, 1)
    coins = (await ada.ask("shop"))["coins"]
    await ada.ask("bypass", stage=1)
    assert (await ada.ask("trail"))["bypass"]["price"] == BYPASS_PRICE
    await ada.ask("bypass", stage=1, confirmed=True)
    assert (await ada.ask("trail"))["furthest"] == 2
    assert (await ada.ask("shop"))["coins"] == coins - BYPASS_PRICE


async def test_a_stages_best_game_is_shown_only_once_it_is_bought(join, sql):
    ada = await join()
    game = await lose_stage(ada, 1)
    sql("UPDATE players SET coins = 250")
    await ada.ask("buy_par_game", game=game)
    assert (await ada.ask("par_game", game=game))["error"]["code"] == "par_game_not_bought"
    short = await ada.ask("review", game=game)
    await ada.ask("buy_par_game", game=game, confirmed=True)
    whole = await ada.ask("review", game=game)
    assert (short["hindsight"]["price"], whole["hindsight"]["price"]) == (200, 0)
    assert (await ada.ask("par_game", game=game))["frames"][-1]["position"]["held"] == []
    assert (await ada.ask("shop"))["coins"] == 50
