"""Failures that no player can be told of."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.hosting.faults import log_fault
from bot.hosting.metrics import Metrics

UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
FILE_REFUSALS = (400, 403, 413)  # With these statuses, Discord may take the message without it.

log = logging.getLogger(__name__)


@contextmanager
def logged(metrics: Metrics, doing: str) -> Iterator[None]:
    """Swallow a failure, leaving the operator one line."""
    try:
        yield
    except UNDELIVERED as error:
        metrics.count("errors")
        log.warning("Discord did not take the reply to %s: %s", doing, reason(error))
    except Exception as error:
        log_fault(metrics, doing, error)


def reason(error: Exception) -> str:
    """It never gives a connection error's text, which can hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {' '.join(error.text.split())[:200]}"
    return "no answer in time" if isinstance(error, TimeoutError) else type(error).__name__
