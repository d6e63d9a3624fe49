"""Requests about the connection itself."""

from datetime import date

from bot.model.games import Origin
from bot.play.core import dealing
from bot.play.core.listed import read_origin
from bot.play.core.mode import DealRequest
from bot.play.core.submit import submit
from bot.play.core.view import Command, Verb
from bot.play.core.view import Reply as GameReply
from bot.play.events import OnlyMove
from bot.play.refusals import Code
from bot.play.shared import players
from bot.web.api.core import game_words
from bot.web.api.core.game_changes import GameChanges
from bot.web.api.core.game_view import look_json, view_json
from bot.web.failures import explain
from bot.web.feature import Feature
from bot.web.messages import Reply, RequestError
from bot.web.request import Request
from bot.words.language import _
from deals import Level


async def ping(request: Request) -> Reply:
    """Shows that the socket is alive, and gives the server's time."""
    return {"now": request.caller.at}


_LEVELS = [level.value for level in Level]


async def home(request: Request) -> Reply:
    player = await players.look_up(request.services, request.caller.player)
    others = [await each.home(request) for each in request.features if each.home]
    return {
        **{name: value for fields in others for name, value in fields.items()},
        "look": look_json(player),
        "coins": player.coins,
        "level": player.level.value,
        "today": str(await players.today(request.services, request.caller)),
        "unfinished": [
            {
                "game": str(view.game),
                "mode": view.mode,
                "title": game_words.short_title(view),
                "day": view.origin.day and str(view.origin.day),
            }
            for view in await dealing.unfinished(request.services, request.caller)
        ],
    }


async def deal(request: Request) -> Reply:
    """`game` and `revision` name the game that offered this one, if any did."""
    wanted = DealRequest(request.choice("mode", request.services.modes), _origin(request))
    source = None
    if request.has("game"):
        source = dealing.Source(
            request.identifier("game"), request.whole("revision"), request.flag("confirmed")
        )
    return _answer(request, await dealing.deal(request.services, request.caller, wanted, source))


async def act(request: Request) -> Reply:
    """A tap that is sent before the last was answered says what it saw, in `held` and `deck`."""
    game, verb = request.identifier("game"), request.choice("verb", tuple(Verb))
    place = request.whole("place") if verb is Verb.PLAY else 0
    revision = 0 if verb is Verb.LOOK else request.whole("revision")
    seen = (request.identifier("held"), request.whole("deck")) if request.has("held") else None
    command = Command(verb, place, request.flag("confirmed"), seen)
    return _answer(request, await submit(request.services, request.caller, game, revision, command))


def _origin(request: Request) -> Origin:
    if request.has("stage"):
        return Origin(stage=request.whole("stage"))
    if request.has("day"):
        try:
            return Origin(day=date.fromisoformat(request.text("day")))
        except ValueError:
            sentence = _("“{field}” must be a date such as 2026-03-14.", field="day")
            raise RequestError("malformed", sentence) from None
    level = Level(request.choice("level", _LEVELS)) if request.has("level") else None
    return read_origin(level, request.text("deal") if request.has("deal") else None)


def _answer(request: Request, reply: GameReply) -> Reply:
    only_move = next((event.move for event in reply.events if isinstance(event, OnlyMove)), None)
    answer = {"view": view_json(request, reply.view, only_move), "now": request.caller.at}
    if reply.refusal and reply.refusal.code is Code.STALE:
        answer["refusal"] = _("This game has moved on elsewhere. Here it is as it stands.")
    elif reply.refusal:
        answer["refusal"] = str(explain(reply.refusal, request.services))
    if reply.question:
        answer["question"] = game_words.question(reply.question, reply.view)
    return answer


FEATURE = Feature({"ping": ping, "home": home, "deal": deal, "act": act}, pushes=GameChanges)
