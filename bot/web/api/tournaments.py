"""The tournaments of the server from which the table was opened."""

from bot.model.tournaments import Phase, Progress, Tournament
from bot.play.core.view import View
from bot.play.tournaments import overview
from bot.play.tournaments.mode import TOURNAMENT
from bot.web.api.leaderboards import page_json
from bot.web.failures import moments_from
from bot.web.feature import Additions, Feature
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words import games
from bot.words import tournaments as words


async def listed(request: Request) -> Reply:
    found = await overview.listed(request.services, request.caller)
    return {"tournaments": [_summary(each, request.caller.at) for each in found]}


async def show(request: Request) -> Reply:
    caller, wanted = request.caller, request.identifier("tournament")
    number = request.whole("page") if request.has("page") else 0
    view = await overview.view(
        request.services, caller.server, wanted, caller.at, number, caller.player
    )
    deals = view.tournament.deals
    return {
        **_summary(view.tournament, caller.at),
        "verdict": words.verdict(view, str),
        "rule": words.rule(view.phase),
        "play": view.next_deal and words.play_label(view.next_deal, deals),
        "games": [
            {
                "game": str(result.game),
                "label": f"{words.which_deal(deal, deals)} · {games.score(result.score)}",
            }
            for deal, result in view.finished.items()
        ],
        "board": page_json(view.page) if view.phase in (Phase.RUNNING, Phase.ENDED) else None,
    }


async def play(request: Request) -> Reply:
    """Returns the game to open: the player's unfinished deal, or their next."""
    wanted = request.identifier("tournament")
    reply, number, deals = await overview.play(request.services, request.caller, wanted)
    return {"game": str(reply.view.game), "note": words.which_deal(number, deals)}


def _summary(tournament: Tournament, now: int) -> Reply:

    phase = tournament.phase_at(now)
    return {
        "id": str(tournament.id),
        "name": tournament.name,
        "phase": phase,
        "terms": words.terms(tournament),
        "status": words.status(tournament, phase, moments_from(now)),
    }


async def _home(request: Request) -> Reply:
    held = await overview.listed(request.services, request.caller)
    return {"tournament": next((each.name for each in held), None)}


def _additions(view: View) -> Additions:
    if (progress := view.details(Progress)) is None:
        return Additions()
    onward = {"id": str(progress.tournament.id), "more": progress.has_next}
    return Additions({"tournament": onward}, [words.earned(progress)])


FEATURE = Feature(
    {"tournaments": listed, "tournament": show, "tournament_deal": play},
    {TOURNAMENT.key: _additions},
    _home,
)
