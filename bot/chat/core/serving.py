"""The one way in for every command and press: admission, the deadline, and what errors say."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.chat.core import languages
from bot.chat.core.failures import UNDELIVERED, logged
from bot.chat.core.request import BUSY, Chat, Request, State
from bot.chat.parts import links
from bot.chat.parts.screen import Row, Screen
from bot.chat.parts.text import timestamp
from bot.hosting.faults import log_fault
from bot.hosting.workers import BusyError
from bot.play.refusals import Code, RefusedError, StoreError
from bot.play.shared import communities
from bot.words.language import Language, _, current, speaking
from bot.words.refusals import refusal

LATE_SECONDS = 2.0  # Leaves a second of Discord's three for the two journeys.

log = logging.getLogger(__name__)

Handle = Callable[[Request], Awaitable[None]]


async def serve(chat: Chat, interaction: discord.Interaction[Any], handle: Handle) -> None:
    traffic, metrics = chat.traffic, chat.services.metrics
    if traffic.is_repeat(interaction.id):
        log.info("Ignored interaction %s, which was delivered twice", interaction.id)
        return
    if traffic.swamped:
        metrics.count("busy")
        return
    if task := asyncio.current_task():
        traffic.track(task)
    message = interaction.message or interaction
    doing = _describe(interaction)
    with chat.edit_order.of(message.id) as edits, logged(metrics, doing):
        request = Request(chat, interaction, edits)
        with speaking(languages.likely(chat.services, request.caller)):
            await _in_time(request, handle, doing)


async def _in_time(request: Request, handle: Handle, doing: str) -> None:
    loop = asyncio.get_running_loop()
    arrived, interaction = loop.time(), request.interaction.id
    traffic, metrics = request.chat.traffic, request.services.metrics
    request.services.clock.observe(request.caller.at)
    if traffic.full or not traffic.within_rate(request.caller.player, arrived):
        await request.say_busy()
        return

    async def answer_late() -> None:
        log.warning("Slow to answer %s", doing)
        with logged(metrics, doing):
            await request.when_late(request)

    def check() -> None:
        if request.state is State.WAITING and interaction in traffic.working:
            traffic.track(asyncio.create_task(answer_late()))

    traffic.working.add(interaction)
    deadline = loop.call_later(LATE_SECONDS, check)
    try:
        with speaking(await _language(request)):
            await _explaining(request, handle, doing)
    finally:
        deadline.cancel()
        traffic.working.discard(interaction)
        if request.answered_at is not None:
            metrics.answered(request.answered_at - arrived)


async def _language(request: Request) -> Language:
    is_command = request.message_id is None
    try:
        return await languages.of_player(request.services, request.caller, afresh=is_command)
    except StoreError:  # The handler meets the same trouble, and explains it.
        return current()


async def _explaining(request: Request, handle: Handle, doing: str) -> None:
    try:
        request.hidden = await communities.is_hidden(request.services, request.caller)
        await handle(request)
    except RefusedError as refused:
        screen = Screen(refusal(refused, timestamp), _way_out(request, refused))
        if refused.code in (Code.GONE, Code.NO_SUCH_CHALLENGE):
            await request.update(screen)  # Or its buttons would stay live for ever.
        else:
            await request.send(screen, private=True)
    except BusyError:
        await (request.say_busy() if request.state is State.WAITING else request.whisper(_(BUSY)))
    except UNDELIVERED:
        raise
    except Exception as error:
        log_fault(request.services.metrics, doing, error)
        await request.apologise(
            _("I can't reach my saved games just now. Your earlier moves are kept: try again soon.")
            if isinstance(error, StoreError)
            else _("Something went wrong on my side. Your earlier moves are kept: try again.")
        )


def _way_out(request: Request, refused: RefusedError) -> Row:
    features = request.chat.features
    if refused.code is Code.NOT_YOURS:
        return [features.invitation(str(refused.values["mode"]))]
    if refused.code is Code.GONE:
        return [links.own_game()]
    offer = features.ways_out.get(refused.code) if isinstance(refused.code, Code) else None
    return [button] if offer and (button := offer(refused.values)) else []


def _describe(interaction: discord.Interaction[Any]) -> str:
    data = dict(interaction.data or {})
    what = f"button {data['custom_id']!r}" if "custom_id" in data else f"/{data.get('name')}"
    return f"{what} from player {interaction.user.id}"
