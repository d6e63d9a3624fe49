"""Has the campaign's own questions and honours."""

from bot.catalogue import RANGE_BACKDROPS
from bot.play.campaign.mode import StageEnding
from bot.play.core.view import View
from bot.words.games import GRAND_MASTER, coins
from bot.words.language import _
from bot.words.shop import backdrop_name


def stars(view: View) -> str | None:
    if not view.outcome:
        return None
    return _("Stars: {stars} of 3, one for each peak cleared.", stars=view.outcome.result.peaks)


def honours(view: View) -> list[str]:
    ended = view.details(StageEnding) or StageEnding()
    if ended.grand_master:
        return [_("🏔️ Gold on every stage: you are a **{title}**.", title=_(GRAND_MASTER))]
    if number := ended.finished_range:
        name = backdrop_name(RANGE_BACKDROPS[number - 1].key)
        return [_("🏔️ **{range}** is climbed, and its backdrop is yours in the shop.", range=name)]
    return []


def bypass(stage: int, price: int) -> str:
    return _(
        "Skip stage {stage} for **{price}**? The next stage opens, and this one "
        "has no medal until you come back and win it.",
        stage=stage,
        price=coins(price),
    )
