"""Lists the daily's modes and timers."""

from bot.play.core.feature import Feature, Timer
from bot.play.daily import champions, daily_deals, recaps
from bot.play.daily.mode import DAILY
from bot.play.daily.practice import PRACTICE

_HOUR = 60 * 60

FEATURE = Feature(
    modes=[DAILY, PRACTICE],
    timers=[
        Timer(champions.close_seasons),
        Timer(recaps.queue_recaps),
        Timer(daily_deals.prepare_dailies, seconds=_HOUR, first_after=_HOUR),
    ],
    warm_up=daily_deals.prepare_dailies,
)
