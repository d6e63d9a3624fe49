"""A move is made on the game as it was last shown, and must notice whatever has changed since."""

import asyncio

import pytest

from bot.play import privacy
from bot.play.games import recent, saved
from bot.play.games.view import Verb
from bot.play.refusals import Code, RefusedError
from bot.play.servers import server_settings
from bot.store.community import servers
from bot.store.people import players
from bot.store.playing import games
from tests.bot.play.playing import SERVER, Climber


@pytest.fixture
async def ada(services):
    ada = Climber(services)
    await ada.deal("classic")
    return ada


@pytest.mark.parametrize("mode", ["classic", "daily", "race", "zen", "campaign"])
async def test_a_move_in_an_unchanged_game_reads_nothing(services, mode, monkeypatch):
    ada = Climber(services)
    await ada.deal(mode)
    monkeypatch.setattr(games, "find", None)
    for verb in [Verb.START] * (mode == "race") + [Verb.DRAW] * 2:
        assert (await ada.do(verb)).events
    monkeypatch.undo()
    stored = await games.find(services.database.quick, ada.view.game)
    kept = recent.find(ada.view.game)
    recent.keep(kept.row._replace(open=False), kept.player, kept.game)
    assert saved.SavedGame.of(stored).game == kept.game


@pytest.mark.parametrize("change", [{"coins": 7}, {"card_back": "owl"}, {"last_server": None}])
async def test_a_move_shows_what_has_changed_of_its_player(services, ada, change):
    async with services.database.statement() as session:
        await players.change(session, 1, **change)
    view = (await ada.do(Verb.DRAW)).view
    assert view.revision == 1 and view.player._asdict().items() >= change.items()


async def test_a_game_made_private_elsewhere_is_not_shown_as_public(services, ada):
    assert ada.view.public
    async with services.database.statement() as session:
        await games.change(session, ada.view.game, private=True)
    view = (await ada.do(Verb.DRAW)).view
    assert (view.revision, view.public) == (1, False)


async def test_a_move_made_in_another_process_is_not_overwritten(ada):
    shown, kept = ada.view, recent.find(ada.view.game)
    moved = (await ada.do(Verb.DRAW)).view
    recent.keep(*kept)
    ada.view = shown
    reply = await ada.do(Verb.DRAW)
    assert (reply.refusal.code, reply.view) == (Code.STALE, moved)


async def test_a_deleted_players_game_is_gone(services, ada):
    await privacy.delete(services, ada.caller)
    with pytest.raises(RefusedError, match="GONE"):
        await ada.do(Verb.DRAW)


async def test_a_player_hidden_during_a_look_up_is_hidden_after_it(services, ada, monkeypatch):
    read, go_on, hidden = asyncio.Event(), asyncio.Event(), servers.hidden

    async def slowly(*arguments):
        found = await hidden(*arguments)
        read.set()
        await go_on.wait()
        return found

    with monkeypatch.context() as patch:
        patch.setattr(servers, "hidden", slowly)
        looking = asyncio.create_task(server_settings.is_hidden(services, ada.caller))
        await read.wait()
    for now in (True, False, True):
        await server_settings.hide(services, SERVER, ada.caller.at, 1, now)
        go_on.set()
        await looking
        assert await server_settings.is_hidden(services, ada.caller) == now
