from deals.puzzles import lists
from tests.puzzles import serve, turns_of, with_choices
from tests.web.players import one_draw


async def move(client, view, move):
    fields = {key: view[key] for key in ("puzzle", "revision")}
    return await client.ask("solve", move=move, **fields)


async def test_a_page_is_sent_nothing_of_the_answer_while_it_is_choosing(join, monkeypatch):
    serve(monkeypatch, number := with_choices(2))
    first, second = turns_of(lists.numbered_puzzle(number).start)
    ada = await join()
    view = (await ada.ask("puzzle"))["view"]
    assert view["line"] == [view["resting"]]
    assert view["resting"]["deck"] == list(map(str, first.before.deck))

    view = (await move(ada, view, first.move))["view"]
    assert (view["idea"], view["outline"], view["line"][-1]) == (None, None, view["resting"])
    assert len(view["line"]) == 1 + len(first.moves)
    assert (await (await join(2)).ask("puzzle", puzzle=view["puzzle"]))["error"]

    view = (await move(ada, view, second.move))["view"]
    assert view["phase"] == "solved" and view["idea"] and not view["shareable"]
    rating = (await ada.ask("home"))["puzzleRating"]
    assert (await ada.ask("statistics"))["puzzles"]["ratings"] == [rating]
    refused = await ada.ask("share_puzzle", puzzle=view["puzzle"])
    assert refused["error"]["code"] == "not_shareable"


async def test_a_ranked_daily_offers_no_puzzle_and_no_second_try(join):
    ada = await join()
    game = await one_draw(ada, mode="daily")
    assert (await ada.ask("puzzle_offer", game=game))["offer"] is None
    assert not (await ada.ask("review", game=game))["canPlayOn"]
    for kind in ("puzzle", "from_here"):
        assert (await ada.ask(kind, game=game, step=0))["error"]["code"] == "still_ranked"
