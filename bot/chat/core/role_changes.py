"""Tells Discord who gains and who loses a role."""

import asyncio
import logging

import discord

from bot.chat.core.failures import UNDELIVERED, logged, reason
from bot.chat.core.roles import is_known, obstacle
from bot.model.servers import RoleChange
from bot.play.context import Services
from bot.play.shared import roles

_SECONDS = 10
_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013

log = logging.getLogger(__name__)


async def deliver(client: discord.Client, services: Services, change: RoleChange, at: int) -> None:
    doing = f"changing role {change.role} in server {change.server}"
    with logged(services.metrics, doing):
        if not await roles.claim(services, change, at):
            return
        try:
            await _try(client, services, change, at)
        except UNDELIVERED as error:
            log.warning("Failed at %s: %s", doing, reason(error))
            if isinstance(error, discord.NotFound):
                left = error.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER)
                await roles.drop(services, change, role_is_gone=not left)
            elif isinstance(error, discord.Forbidden):
                await roles.refused(services, change, at)


async def _try(client: discord.Client, services: Services, change: RoleChange, at: int) -> None:
    guild = client.get_guild(change.server)
    if guild is None:
        await roles.refused(services, change, at)
    elif not is_known(guild):
        return  # An outage. It is tried again, like any try that does not report back.
    elif (role := guild.get_role(change.role)) is None:
        await roles.drop(services, change, role_is_gone=True)
    elif change.wanted and obstacle(guild, role):  # It may have gained rights since it was chosen.
        await roles.refused(services, change, at)
    else:
        # By ids, since members are not cached.
        call = client.http.add_role if change.wanted else client.http.remove_role
        async with asyncio.timeout(_SECONDS):
            await call(change.server, change.player, change.role)
        await roles.made(services, change)
