"""Requests about games: which there are, dealing one, and acting on one."""

from contextvars import ContextVar
from datetime import date

from bot.model.games import Origin
from bot.play.contests import tournaments
from bot.play.events import OnlyMove
from bot.play.games import dealing
from bot.play.games.submit import submit
from bot.play.games.view import Command, Verb
from bot.play.games.view import Reply as GameReply
from bot.play.modes.campaign import CAMPAIGN
from bot.play.modes.daily import DAILY
from bot.play.modes.listed import read_origin
from bot.play.modes.mode import DealRequest
from bot.play.modes.registry import MODES
from bot.play.people import campaign, players
from bot.play.refusals import Code
from bot.web.api import game_words
from bot.web.api.game_view import look_json, range_backdrop, view_json
from bot.web.failures import explain
from bot.web.messages import Reply, RequestError
from bot.web.request import Request
from bot.words import games
from bot.words.language import _
from deals import Level

_LEVELS = [level.value for level in Level]
# Each socket is served by one task, and so has its own: the game and revision that it last made.
_last_carried_out: ContextVar[tuple[int, int] | None] = ContextVar("carried_out", default=None)


async def home(request: Request) -> Reply:
    player = await players.look_up(request.services, request.caller.player)
    stage = campaign.furthest_stage(player)
    held = await tournaments.listed(request.services, request.caller)
    return {
        "look": look_json(player),
        "coins": player.coins,
        "stars": player.stars,
        "level": player.level.value,
        "stage": {
            "title": games.title(CAMPAIGN.key, Origin(stage=stage)),
            "backdrop": range_backdrop(stage),
        },
        "today": str(await players.today(request.services, request.caller)),
        "tournament": next((each.name for each in held), None),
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
    wanted = DealRequest(request.choice("mode", MODES), _origin(request))
    if wanted.mode == DAILY.key and wanted.origin.day:
        wanted = DAILY.request_for(wanted.origin.day, request.caller.at)
    source = None
    if request.has("game"):
        source = dealing.Source(
            request.identifier("game"), request.whole("revision"), request.flag("confirmed")
        )
    return _answer(request, await dealing.deal(request.services, request.caller, wanted, source))


async def act(request: Request) -> Reply:
    """With `follows`, the page sent it before the last was answered, and counts on that one.

    If that was not carried out, this only looks: its revision could match a move made elsewhere.
    """
    game, verb = request.identifier("game"), request.choice("verb", tuple(Verb))
    place = request.whole("place") if verb is Verb.PLAY else 0
    revision = 0 if verb is Verb.LOOK else request.whole("revision")
    command = Command(verb, place, request.flag("confirmed"))
    if request.flag("follows") and _last_carried_out.get() != (game, revision):
        command = Command(Verb.LOOK)
    reply = await submit(request.services, request.caller, game, revision, command)
    if command.verb is not Verb.LOOK and not (reply.refusal or reply.question):
        _last_carried_out.set((game, reply.view.revision))
    return _answer(request, reply)


async def compass(request: Request) -> Reply:
    await players.prefer(request.services, request.caller, compass=request.flag("on"))
    return {}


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
    answer = {"view": view_json(reply.view, only_move), "now": request.caller.at}
    if reply.refusal and reply.refusal.code is Code.STALE:
        answer["refusal"] = _("This game has moved on elsewhere. Here it is as it stands.")
    elif reply.refusal:
        answer["refusal"] = str(explain(reply.refusal, request.services))
    if reply.question:
        answer["question"] = game_words.question(reply.question, reply.view)
    return answer
