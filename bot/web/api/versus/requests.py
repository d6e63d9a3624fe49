"""Requests about a live race. Each but `board` is answered with the race as it then stands."""

from bot.model.versus import Versus
from bot.play.versus import lobby
from bot.play.versus.mode import VERSUS
from bot.web.api.core.game_view import view_json
from bot.web.api.versus.changes import RaceChanges
from bot.web.api.versus.view import for_player, race_json
from bot.web.feature import Additions, Feature
from bot.web.messages import Reply
from bot.web.request import Request


async def enter(request: Request) -> Reply:
    """A latecomer watches the race that is on. With `again`, they wait for the next instead."""
    services, caller = request.services, request.caller
    running = [] if request.flag("again") else await lobby.under_way(services, caller)
    own = [race for race in running if race.racer(caller.player)]
    if own or (running and not await lobby.waiting(services, caller)):
        return _answer(request, (own or running)[0])
    return _answer(request, await lobby.enter(services, caller))


async def look(request: Request) -> Reply:
    return _answer(request, await _race(request))


async def start(request: Request) -> Reply:
    race = await lobby.start(request.services, request.caller, (await _race(request)).id)
    return _answer(request, race)


async def leave(request: Request) -> Reply:
    race = await lobby.leave(request.services, request.caller, (await _race(request)).id)
    return _answer(request, race)


async def board(request: Request) -> Reply:
    reply = await lobby.board(request.services, request.caller, await _race(request))
    return {"view": view_json(request, reply.view) if reply else None}


async def _race(request: Request) -> Versus:
    return await lobby.watch(request.services, request.caller, request.identifier("race"))


def _answer(request: Request, race: Versus) -> Reply:
    return {"race": for_player(race_json(race), race, request.caller.player)}


FEATURE = Feature(
    {
        "versus": enter,
        "versus_look": look,
        "versus_start": start,
        "versus_leave": leave,
        "versus_board": board,
    },
    {VERSUS.key: lambda view: Additions({"race": str(view.contest)})},
    pushes=RaceChanges,
)
