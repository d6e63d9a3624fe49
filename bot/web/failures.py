"""What the page is told when a request cannot be carried out."""

from collections.abc import Callable
from datetime import timedelta

from babel.dates import format_timedelta

from bot.hosting.faults import log_fault
from bot.hosting.workers import BusyError
from bot.play.context import Services
from bot.play.refusals import RefusedError, StoreError
from bot.web.messages import RequestError, plain
from bot.words.language import _, current
from bot.words.refusals import refusal

_LIMITS = {"malformed", "no_hello", "too_fast", "too_many_tables"}


def explain(error: Exception, services: Services) -> RequestError:
    metrics = services.metrics
    match error:
        case RequestError():
            if error.code in _LIMITS:
                metrics.count("table_refusals")
            return error
        case RefusedError():
            return RequestError(
                error.code.name.lower(), plain(refusal(error, moments_from(services.clock.now())))
            )
        case BusyError():
            metrics.count("busy")
            return RequestError("busy", _("The game is very busy. Try again in a moment."))
    log_fault(metrics, "a request from the live table", error)
    if isinstance(error, StoreError):
        away = _(
            "I can't reach my saved games just now. Your earlier moves are kept: try again soon."
        )
        return RequestError("unavailable", away)
    return RequestError("failed", _("Something went wrong on our side. Please try again."))


def moments_from(now: int) -> Callable[[int], str]:
    """Writes a time as chat shows one, such as "in 5 hours", which is what sentences expect."""

    def moment(at: int) -> str:
        away = timedelta(milliseconds=at - now)
        return format_timedelta(away, threshold=2, add_direction=True, locale=current().locale)

    return moment
