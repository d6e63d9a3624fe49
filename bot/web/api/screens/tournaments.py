"""The tournaments of the server from which the table was opened."""

from bot.model.tournaments import Phase, Tournament
from bot.play.contests import tournaments
from bot.web.api.screens.leaderboards import page_json
from bot.web.failures import moments_from
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words import tournaments as words
from bot.words.games import points


async def listed(request: Request) -> Reply:
    found = await tournaments.listed(request.services, request.caller)
    return {"tournaments": [_summary(each, request.caller.at) for each in found]}


async def show(request: Request) -> Reply:
    caller, wanted = request.caller, request.identifier("tournament")
    number = request.whole("page") if request.has("page") else 0
    view = await tournaments.view(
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
                "label": f"{words.which_deal(deal, deals)} · {points(result.score)}",
            }
            for deal, result in view.finished.items()
        ],
        "board": page_json(view.page) if view.phase in (Phase.RUNNING, Phase.ENDED) else None,
    }


async def play(request: Request) -> Reply:
    """The game to open: the player's unfinished deal, or their next."""
    wanted = request.identifier("tournament")
    reply, number, deals = await tournaments.play(request.services, request.caller, wanted)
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
