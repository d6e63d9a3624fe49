"""How a failure reaches the operator."""

import logging

from bot.hosting.metrics import Metrics
from bot.hosting.workers import BusyError
from bot.store.errors import StoreError

log = logging.getLogger(__name__)


def log_fault(metrics: Metrics, doing: str, error: Exception) -> None:
    """Logs a traceback only if the fault is in our code."""
    metrics.count("errors")
    expected = isinstance(error, StoreError | BusyError)
    log.error("Failed at %s: %r", doing, error, exc_info=None if expected else error)
