"""No front end can skip a rule, or learn the deck."""

import random

import pytest

import solver
from bot.model.games import Origin
from bot.play.core import dealing, loading
from bot.play.core.mode import DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Command, Stakes, Verb
from bot.play.events import Settled
from bot.play.refusals import Code, RefusedError
from bot.store.core import games
from bot.store.errors import StoreError
from deals import Level
from engine import Deal
from tests.bot.play.playing import Climber

E1 = {"level": Level.EASY, "number": 1}


@pytest.fixture
async def ada(services):
    ada = Climber(services)
    await ada.deal("classic", **E1)
    return ada


@pytest.mark.parametrize("verb", sorted(set(Verb) - {Verb.LOOK}))
async def test_an_old_revision_or_another_player_changes_nothing(services, ada, verb):
    view, command = (await ada.do(Verb.DRAW)).view, Command(verb, confirmed=True)
    reply = await submit(services, ada.caller, view.game, view.revision - 1, command)
    assert (reply.refusal.code, reply.view, reply.events) == (Code.STALE, view, ())
    with pytest.raises(RefusedError, match="NOT_YOURS"):
        await submit(services, Climber(services, 2).caller, view.game, view.revision, command)


async def test_rewind_needs_a_hint_and_then_an_answer(ada):
    while solver.winnable(position := await ada.position()) or not position.fitting_places():
        await ada.do(Verb.DRAW)
    assert (await ada.do(Verb.REWIND)).refusal.code is Code.REWIND_NOT_OFFERED
    offer = (await ada.do(Verb.HINT)).view.offers[Verb.REWIND]
    assert (
        await ada.do(Verb.REWIND, confirmed=False)
    ).question and await ada.position() == position
    await ada.do(Verb.REWIND)
    after = await ada.position()
    assert solver.winnable(after) and position.drawn - after.drawn == offer.moves


@pytest.mark.parametrize(
    ("mode", "verb", "price", "stakes"),
    [
        ("classic", Verb.PITON, 40, Stakes()),
        ("classic", Verb.UNDO, 0, Stakes()),
        ("daily", Verb.UNDO, 0, Stakes(rank=True)),
        ("zen", Verb.GOGGLES, 0, Stakes()),
        ("campaign", Verb.GOGGLES, 15, Stakes()),
    ],
)
async def test_a_price_or_a_rank_is_named_and_asked_for(services, mode, verb, price, stakes):
    ada = Climber(services)
    await ada.deal(mode)
    offer = (await ada.do(Verb.DRAW)).view.offers[verb]
    assert (offer.price, offer.stakes) == (price, stakes)
    reply = await ada.do(verb, confirmed=False)
    assert bool(reply.question) == bool(stakes.rank or price) != bool(reply.view.assists)
    assert reply.view.player.coins == 100
    if reply.question:
        assert (await ada.do(verb)).view.player.coins == 100 - price


async def test_giving_up_and_dealing_happen_together_or_not_at_all(services, ada, monkeypatch):
    await ada.do(Verb.DRAW)

    async def fail(*_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(games, "add", fail)
    wanted = DealRequest("classic", Origin(Level.HARD))
    agreed = dealing.Source(ada.view.game, ada.view.revision, confirmed=True)
    with pytest.raises(StoreError):
        await dealing.deal(services, ada.caller, wanted, agreed)
    assert (await ada.do(Verb.LOOK)).view.outcome is None


async def test_every_change_is_told_to_its_players_listeners_alone(services, ada):
    line, heard, overheard = solver.par(await ada.position()).moves, [], []
    with services.events.listening(1, heard.append), services.events.listening(2, overheard.append):
        reply = await ada.win()
    assert [change.revision for change in heard] == list(range(1, len(line) + 1)) and not overheard
    assert reply.events[-1] == Settled(ada.view.outcome.result)


async def test_a_tap_that_guessed_its_revision_must_have_seen_the_same_table(services, ada):
    before = await ada.position()
    await ada.do(Verb.DRAW)
    elsewhere = Command(Verb.DRAW, seen=(before.table, len(before.deck)))
    assert (
        await submit(services, ada.caller, ada.view.game, 1, elsewhere)
    ).refusal.code is Code.STALE


@pytest.mark.parametrize("mode", ["classic", "daily", "race", "zen", "campaign"])
@pytest.mark.parametrize("seed", range(3))
async def test_the_order_of_unseen_cards_makes_no_difference_to_a_view(services, mode, seed):
    chance, ada = random.Random(seed), Climber(services)
    await ada.deal(mode)
    for _ in range(30):
        if ada.view.outcome:
            break
        game = (await loading.find(services, ada.view.game)).game
        seen = len(game.deal.layout.places) + 1 + game.seen_to
        unseen = list(game.deal.cards[seen:])
        chance.shuffle(unseen)
        shuffled = Deal((*game.deal.cards[:seen], *unseen), game.deal.layout)
        await games.change(services.database.writer, ada.view.game, cards=str(shuffled))
        before = ada.view
        assert (await ada.do(Verb.LOOK)).view == before

        blind = (Verb.START, Verb.PLAY, Verb.DRAW, Verb.FORWARD, Verb.UNDO, Verb.PITON)
        verb = chance.choice(
            [v for v, offer in before.offers.items() if offer.allowed and v in blind]
            or [Verb.FINISH]
        )
        await ada.do(verb, chance.choice(before.table.fitting_places()) if verb is Verb.PLAY else 0)
