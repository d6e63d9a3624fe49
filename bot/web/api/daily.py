"""Adds the daily's own lines to its game, and says on Home whether today's is done."""

from bot.play.core.view import View
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import PRACTICE, DailyEnding
from bot.play.shared import players
from bot.web.feature import Additions, Feature
from bot.web.messages import Reply
from bot.web.request import Request
from bot.words import daily
from bot.words.questions import assistance


async def _home(request: Request) -> Reply:
    services, caller = request.services, request.caller
    review = None
    if game := await DAILY.last_to_review(services, caller):
        label = daily.review_label(game.day, await players.today(services, caller))
        review = {"game": str(game.id), "label": label}
    return {"daily": {"done": not await DAILY.waits_for(services, caller), "review": review}}


def _additions(view: View) -> Additions:
    ended = view.details(DailyEnding)
    return Additions(
        fields={"offersReminder": bool(ended and ended.offers_reminder)},
        remarks=[daily.guide(view)],
        news=daily.earned(view),
        note=(assistance(view) or daily.one_try())
        if view.stakes.rank and not view.outcome
        else None,
    )


FEATURE = Feature(modes={DAILY.key: _additions, PRACTICE.key: _additions}, home=_home)
