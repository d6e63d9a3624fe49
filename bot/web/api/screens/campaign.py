"""The world map, the trail of one range, and the way round a stage."""

from bot.model.players import StageBest
from bot.play.people import campaign
from bot.play.people.campaign import Progress
from bot.web.api.game_outcome import medal_json
from bot.web.api.game_view import look_json, range_backdrop
from bot.web.messages import Reply, plain
from bot.web.request import Request
from bot.words import games, questions
from bot.words.language import _
from deals.campaign import STAGE_COUNT, Range, ranges, stage
from engine import Medal

_STARS_PER_STAGE = 3


async def world(request: Request) -> Reply:
    progress = await campaign.progress(request.services, request.caller.player)
    player = progress.player
    return {
        "look": look_json(player),
        "stars": player.stars,
        "progress": _("{won} of {stages} stages", won=player.stages_won, stages=STAGE_COUNT),
        "title": _(games.GRAND_MASTER) if campaign.is_grand_master(player.golds) else None,
        "ranges": [_range(each, progress) for each in ranges()],
    }


async def trail(request: Request) -> Reply:
    """That of `stage`, or else of the stage that is being played or comes next."""
    progress = await campaign.progress(request.services, request.caller.player)
    offered = progress.unfinished or progress.furthest
    wanted = request.whole("stage") if request.has("stage") else offered
    shown = campaign.open_stage(progress.player, wanted).range
    price, furthest = progress.bypass_price, progress.furthest
    return {
        "look": look_json(progress.player),
        "range": _range(shown, progress),
        "stages": [_stage(number, progress) for number in shown.stage_numbers],
        "offered": _stage(offered, progress),
        "furthest": furthest,
        "bypass": price and {"price": price, "text": plain(questions.bypass(furthest, price))},
    }


async def bypass(request: Request) -> Reply:
    number, confirmed = request.whole("stage", 1, STAGE_COUNT), request.flag("confirmed")
    await campaign.bypass(request.services, request.caller, number, confirmed=confirmed)
    return {}


def _range(shown: Range, progress: Progress) -> Reply:
    bests = [progress.bests[each] for each in shown.stage_numbers if each in progress.bests]
    return {
        "number": shown.number,
        "name": _(shown.name),
        "blurb": _(shown.blurb),
        "backdrop": range_backdrop(shown.first),
        "first": shown.first,
        "stages": len(shown.stage_numbers),
        "won": sum(best.won for best in bests),
        "stars": sum(best.stars for best in bests),
        "mostStars": _STARS_PER_STAGE * len(shown.stage_numbers),
        "golds": sum(best.medal is Medal.GOLD for best in bests),
        "open": shown.first <= progress.furthest,
        "here": progress.furthest in shown.stage_numbers,
    }


def _stage(number: int, progress: Progress) -> Reply:
    """Of its deal, only the outline."""
    shown = stage(number)
    best = progress.bests.get(number, StageBest(won=False, stars=0, medal=None, score=0))
    layout = shown.deal.layout
    return {
        "number": number,
        "name": _(shown.name),
        "open": number <= progress.furthest,
        "unfinished": number == progress.unfinished,
        "won": best.won,
        "stars": best.stars,
        "medal": medal_json(best.medal),
        "score": best.score,
        "places": layout.places,
        "ice": layout.ice,
        "locks": [lock for _key, lock in layout.locks],
    }
