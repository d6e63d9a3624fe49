"""The few requests that the table's server makes of Discord, within Discord's rate limits."""

import asyncio
import time
from importlib.metadata import version
from typing import Any, NamedTuple

import aiohttp

from bot.hosting.settings import Settings

_TOO_MANY_REQUESTS = 429
_LOOKED_AT = (400, 401, 403, 404)  # Refusals that tell the caller something.


class Answer(NamedTuple):
    status: int
    body: Any

    @property
    def found(self) -> Any:
        """Returns None if it is not there, or not ours to see."""
        return None if self.status in _LOOKED_AT else self.body


class DiscordApi:
    """A rate limit is waited out, so a caller has to set its own time limit."""

    def __init__(self, http: aiohttp.ClientSession, settings: Settings) -> None:
        self._http = http
        self._settings = settings
        self._agent = f"DiscordBot ({settings.web_url}, {version('threepeaks')})"
        self._quiet_until: dict[str, float] = {}  # By a path's first part, or "" for all paths.

    async def get(self, path: str, authorization: str | None = None) -> Answer:
        """Asks as the bot, unless told otherwise."""
        headers = {"Authorization": authorization or f"Bot {self._settings.token}"}
        return await self._request("GET", path, headers)

    async def post_form(self, path: str, form: dict[str, str | None]) -> Answer:
        return await self._request("POST", path, {}, form)

    async def _request(
        self, method: str, path: str, headers: dict[str, str], form: object = None
    ) -> Answer:
        address, route = self._settings.api_url + path, path.split("/")[1]
        headers = headers | {"User-Agent": self._agent}
        while True:
            until = max(self._quiet_until.get(each, 0) for each in ("", route))
            await asyncio.sleep(max(0, until - time.monotonic()))
            async with self._http.request(method, address, headers=headers, data=form) as response:
                if response.status not in (*_LOOKED_AT, _TOO_MANY_REQUESTS):
                    response.raise_for_status()
                body = await response.json() if response.content_type == "application/json" else {}
                if response.status != _TOO_MANY_REQUESTS:
                    return Answer(response.status, body)
                wait = float(body.get("retry_after") or response.headers.get("Retry-After", 1))
            self._quiet_until["" if body.get("global") else route] = time.monotonic() + wait
