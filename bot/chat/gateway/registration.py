"""Keeps Discord's list of the commands equal to ours.

`CommandTree.sync` would register at every start, and fail once the application has an Activity.
"""

import asyncio
import logging
from typing import Any, TypeAlias

import discord
from discord import app_commands
from discord.http import Route

from bot.chat.core.languages import Translator

log = logging.getLogger(__name__)

Payload: TypeAlias = dict[str, Any]

ENTRY_POINT = 4  # The type of the command that Discord adds for an Activity, and will not drop.
FIRST_WAIT_SECONDS = 2
LONGEST_WAIT_SECONDS = 15 * 60

# What we can set of a command, an option or a choice. Discord adds others, such as ids.
_TEXTS = ("name", "description", "name_localizations", "description_localizations")
_VALUES = ("type", "handler", "nsfw", "required", "autocomplete", "value")
_BOUNDS = ("min_value", "max_value", "min_length", "max_length")
_SETS = ("contexts", "integration_types", "channel_types")
_CHILDREN = ("options", "choices")


async def keep_registered(tree: app_commands.CommandTree[Any]) -> None:
    """Returns once Discord has the tree's commands, and tries again after any failure.

    Run it as a task after logging in: meanwhile buttons work, and so do the commands from before.
    """
    backoff: float = FIRST_WAIT_SECONDS
    while True:
        try:
            await _register(tree)
        except Exception as error:
            wait = max(backoff, getattr(error, "retry_after", 0))
            log.warning(
                "Could not register the commands, and will try again in %.0f s. %s: %s",
                wait,
                type(error).__name__,
                " ".join(str(error).split())[:300],
            )
            await asyncio.sleep(wait)
            backoff = min(2 * backoff, LONGEST_WAIT_SECONDS)
        else:
            return


async def registered(client: discord.Client) -> list[Payload]:
    """Raw, since discord.py's own call leaves out translations and an Entry Point's handler."""
    route = Route("GET", "/applications/{id}/commands", id=client.application_id)
    commands: list[Payload] = await client.http.request(
        route, params={"with_localizations": "true"}
    )
    return commands


async def wanted(
    tree: app_commands.CommandTree[Any], application: discord.AppInfo
) -> list[Payload]:
    """Returns the tree's commands, for the kinds of install that the application supports."""
    translator = tree.translator or Translator()
    commands = [await each.get_translated_payload(tree, translator) for each in tree.get_commands()]
    configs = (application.guild_integration_config, application.user_integration_config)
    supported = [kind for kind, config in enumerate(configs) if config is not None]
    for command in commands:
        if supported and (asked := command["integration_types"]):
            command["integration_types"] = [kind for kind in asked if kind in supported]
    return [command for command in commands if command["integration_types"] != []]


async def _register(tree: app_commands.CommandTree[Any]) -> None:
    client: discord.Client = tree.client
    application = await client.application_info()  # Afresh: the host may be mending it.
    present = await registered(client)
    commands = await wanted(tree, application)
    commands += [_essence(each) for each in present if each.get("type") == ENTRY_POINT]
    if _comparable(commands) != _comparable(present):
        await client.http.bulk_upsert_global_commands(application.id, commands)
        log.info("Registered %d commands.", len(commands))


def _comparable(commands: list[Payload]) -> dict[tuple[int, str], Payload]:
    return {(command["type"], command["name"]): _essence(command) for command in commands}


def _essence(payload: Payload) -> Payload:
    """Returns one spelling for what Discord takes as the same, since it does not echo what it is
    sent.
    """
    essence = {key: payload.get(key) for key in (*_TEXTS, *_VALUES, *_BOUNDS)}
    essence |= {key: sorted(payload.get(key) or ()) for key in _SETS}
    essence |= {key: [_essence(each) for each in payload.get(key) or ()] for key in _CHILDREN}
    if (permissions := payload.get("default_member_permissions")) is not None:
        essence["default_member_permissions"] = str(permissions)
    return {
        key: value
        for key, value in essence.items()
        if value is not False and value not in (None, "", [], {})
    }
