"""Asks Discord who has opened the Activity, and where. The page's own word counts for nothing."""

import asyncio
import logging
import re
from typing import Any, NamedTuple, Protocol

import aiohttp

from bot.hosting.settings import Settings
from bot.play.account.sessions import Identity
from bot.web.discord_api import DiscordApi
from bot.web.messages import RequestError
from bot.words.language import _

PATIENCE_SECONDS = 10
# Discord can list a player in the instance a moment after their page has loaded.
RETRY_SECONDS = (0, 0.5, 1.0)
_INSTANCE = re.compile(r"[A-Za-z0-9_-]+")  # It becomes part of an address, with the bot's token.

log = logging.getLogger(__name__)


class Participant(NamedTuple):
    identity: Identity
    access_token: str  # The page hands it to the Discord client. We keep no copy.


class Activity(Protocol):
    client_id: int

    async def identify(self, code: str, instance: str) -> Participant:
        """Raises `RequestError` unless the code's owner is in that instance."""


class DiscordActivity:
    def __init__(self, api: DiscordApi, settings: Settings, client_id: int) -> None:
        self.client_id = client_id
        self._api = api
        self._settings = settings

    async def identify(self, code: str, instance: str) -> Participant:
        if not _INSTANCE.fullmatch(instance):
            raise not_confirmed()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                access_token = await self._exchange(code)
                user = (await self._api.get("/users/@me", f"Bearer {access_token}")).found
                if not user:
                    raise not_confirmed()
                place = await self._location(instance, user["id"])
                server = int(place["guild_id"]) if place.get("guild_id") else None
                name = await self._name(user, server)
        except (aiohttp.ClientError, TimeoutError) as error:
            cause = getattr(error, "status", type(error).__name__)
            log.warning("Discord did not answer an Activity's sign-in: %s", cause)
            raise RequestError("unavailable", _("Discord is not answering. Try again.")) from None
        channel = int(place["channel_id"])
        identity = Identity(int(user["id"]), name, server, channel, user.get("locale"))
        return Participant(identity, access_token)

    async def _exchange(self, code: str) -> str:
        form = {
            "client_id": str(self.client_id),
            "client_secret": self._settings.client_secret,
            "grant_type": "authorization_code",
            "code": code,
        }
        answer = await self._api.post_form("/oauth2/token", form)
        if answer.status == 401:
            log.error("Discord refused DISCORD_CLIENT_SECRET. Copy it from the OAuth2 page.")
        if not answer.found:
            raise not_confirmed()
        return str(answer.body["access_token"])

    async def _location(self, instance: str, user: str) -> Any:
        for pause in RETRY_SECONDS:
            await asyncio.sleep(pause)
            path = f"/applications/{self.client_id}/activity-instances/{instance}"
            found = (await self._api.get(path)).found
            if found and user in found["users"]:
                return found["location"]
        raise not_confirmed()

    async def _name(self, user: Any, server: int | None) -> str:
        """Gives the name as chat would show it. A server that lacks the bot tells no nicknames."""
        member = server and (await self._api.get(f"/guilds/{server}/members/{user['id']}")).found
        return str((member or {}).get("nick") or user.get("global_name") or user["username"])


def not_confirmed() -> RequestError:
    return RequestError(
        "not_confirmed", _("Discord did not confirm who you are. Close this and open it again.")
    )
