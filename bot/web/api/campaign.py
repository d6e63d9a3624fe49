"""The world map, the trail of one range, and the way round a stage."""

from bot.model.campaign import StageBest
from bot.model.games import Origin
from bot.play.campaign import climb
from bot.play.campaign.climb import Progress
from bot.play.campaign.mode import CAMPAIGN, StageEnding
from bot.play.core.view import View
from bot.play.shared import players, rankings
from bot.web.api.core.game_outcome import medal_json
from bot.web.api.core.game_view import look_json, range_backdrop
from bot.web.feature import Additions, Feature
from bot.web.messages import Reply, plain
from bot.web.request import Request
from bot.words import campaign, games
from bot.words.language import _
from deals.campaign import STAGE_COUNT, Range, ranges, stage
from engine import Medal

_STARS_PER_STAGE = 3


async def world(request: Request) -> Reply:
    progress = await climb.progress(request.services, request.caller.player)
    player = progress.player
    return {
        "look": look_json(player),
        "stars": player.stars,
        "progress": _("{won} of {stages} stages", won=player.stages_won, stages=STAGE_COUNT),
        "title": _(games.GRAND_MASTER) if rankings.is_grand_master(player.golds) else None,
        "ranges": [_range(each, progress) for each in ranges()],
    }


async def trail(request: Request) -> Reply:
    """Gives the trail of `stage`, or else of the stage that is being played or comes next."""
    progress = await climb.progress(request.services, request.caller.player)
    offered = progress.unfinished or progress.furthest
    wanted = request.whole("stage") if request.has("stage") else offered
    shown = climb.open_stage(progress.player, wanted).range
    price, furthest = progress.bypass_price, progress.furthest
    return {
        "look": look_json(progress.player),
        "range": _range(shown, progress),
        "stages": [_stage(number, progress) for number in shown.stage_numbers],
        "offered": _stage(offered, progress),
        "furthest": furthest,
        "coins": progress.player.coins,
        "bypass": price and {"price": price, "text": plain(campaign.bypass(furthest, price))},
    }


async def bypass(request: Request) -> Reply:
    number, confirmed = request.whole("stage", 1, STAGE_COUNT), request.flag("confirmed")
    await climb.bypass(request.services, request.caller, number, confirmed=confirmed)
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
    """Only the outline of the stage's deal is given."""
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


async def _home(request: Request) -> Reply:
    number = climb.furthest_stage(await players.look_up(request.services, request.caller.player))
    title = games.title(CAMPAIGN.key, Origin(stage=number))
    return {"stage": {"title": title, "backdrop": range_backdrop(number)}}


def _additions(view: View) -> Additions:
    can_bypass = (ended := view.details(StageEnding)) and ended.bypass_price
    remark = _("You can now skip this stage from the map.") if can_bypass else None
    return Additions(remarks=[campaign.stars(view), remark], news=campaign.honours(view))


FEATURE = Feature(
    {"world": world, "trail": trail, "bypass": bypass}, {CAMPAIGN.key: _additions}, _home
)
