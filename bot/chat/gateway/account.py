"""What Discord knows of the bot, asked without connecting to the gateway."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.chat.core.tree import Tree
from bot.chat.gateway import registration
from bot.hosting.clock import Clock
from bot.hosting.logins import Allowance
from bot.hosting.settings import Settings, SettingsError

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    read_message_history=True,
)
NO_TOKEN = "DISCORD_TOKEN is not set. Put the bot's token in the environment or in .env."
REFUSED = "Discord refused DISCORD_TOKEN. Reset the token on the developer portal's Bot page."
BAD_TOKEN = 4004  # The gateway's close code.
PATIENCE_SECONDS = 60


class DiscordError(Exception):
    """Discord cannot be reached, or has ended the connection. The message is one line."""


@dataclass(frozen=True)
class Account:
    name: str
    application_id: int
    public: bool
    takes_presses_by_http: bool  # With an Interactions Endpoint URL, none reach the gateway.
    privacy_policy: str | None
    shards: int
    allowance: Allowance

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(
            self.application_id, permissions=PERMISSIONS, scopes=("bot", "applications.commands")
        )


@contextmanager
def explained(settings: Settings) -> Iterator[None]:
    """Turns what discord.py raises on the way in into one line for the operator."""
    host = urlsplit(settings.api_url).hostname
    try:
        yield
    except discord.LoginFailure:
        raise SettingsError(REFUSED) from None
    except discord.ConnectionClosed as error:
        if error.code == BAD_TOKEN:
            raise SettingsError(REFUSED) from None
        raise DiscordError(f"Discord closed the gateway with code {error.code}.") from None
    except (discord.HTTPException, discord.GatewayNotFound, discord.RateLimited) as error:
        answer = " ".join(str(error).split())[:300]
        raise DiscordError(f"Discord, at {host}, answered: {answer}") from None
    except aiohttp.ClientConnectorCertificateError:
        raise DiscordError(
            f"Cannot verify the certificate of {host}. With python.org's Python on macOS, run"
            " Install Certificates.command; elsewhere, install the system's CA certificates."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise DiscordError(f"Cannot reach Discord at {host}: {cause}.") from None


async def look_up(settings: Settings, clock: Clock | None = None) -> Account:
    """It also aims this process's clients at the addresses in the settings, and sets `clock`."""
    async with signed_in(settings, _reading_dates(clock) if clock else None) as client:
        shards, gateway_url, limit = await client.http.get_bot_gateway()
        application = client.application
    assert application
    DiscordWebSocket.DEFAULT_GATEWAY = URL(settings.gateway_url or gateway_url)
    resets_at = time.time() + limit["reset_after"] / 1000
    return Account(
        name=application.name,
        application_id=application.id,
        public=application.bot_public,
        takes_presses_by_http=bool(application.interactions_endpoint_url),
        privacy_policy=application.privacy_policy_url,
        shards=shards,
        allowance=Allowance(
            limit["total"], limit["remaining"], resets_at, limit["max_concurrency"]
        ),
    )


async def command_names(
    settings: Settings, add_commands: Callable[[Tree], None]
) -> tuple[set[str], set[str]]:
    """Returns the commands that Discord has for the bot, and those that it should have."""
    async with signed_in(settings) as client:
        assert client.application
        tree = Tree(client)
        add_commands(tree)
        present = await registration.registered(client)
        wanted = await registration.wanted(tree, client.application)
    return (
        {each["name"] for each in present if each.get("type") != registration.ENTRY_POINT},
        {each["name"] for each in wanted},
    )


def _reading_dates(clock: Clock) -> aiohttp.TraceConfig:
    async def read(_session: Any, _context: Any, ended: aiohttp.TraceRequestEndParams) -> None:
        with suppress(ValueError):
            sent = parsedate_to_datetime(ended.response.headers.get("Date", ""))
            # It is cut to the second, so a clock that agrees with it is the more exact.
            if not 0 <= clock.now() - (stamp := round(1000 * sent.timestamp())) < 1500:
                clock.observe(stamp)

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(read)
    return trace


@asynccontextmanager
async def signed_in(
    settings: Settings, trace: Any = None, patience: float = PATIENCE_SECONDS
) -> AsyncIterator[discord.Client]:
    if not settings.token:
        raise SettingsError(NO_TOKEN)
    Route.BASE = settings.api_url
    with explained(settings):
        async with (
            asyncio.timeout(patience),
            discord.Client(intents=discord.Intents(guilds=True), http_trace=trace) as client,
        ):
            try:
                await client.login(settings.token)
            except (KeyError, TypeError):
                raise SettingsError(
                    "THREEPEAKS_API_URL does not answer as Discord does. It should end in /api/v10."
                ) from None
            yield client
