"""Stands in for Discord's side of an Activity: the frame around it, and who is in it."""

import secrets
from pathlib import Path

from aiohttp import web

from bot.play.account.sessions import Identity
from bot.web.activity import Participant, not_confirmed

FRAME = Path(__file__).parent / "frame"
_POLICY = {"Content-Security-Policy": "default-src 'self' data:; frame-ancestors 'none'"}


class SimulatedActivity:
    client_id = 1

    def __init__(self) -> None:
        self._codes: dict[str, Identity] = {}

    def routes(self) -> list[web.AbstractRouteDef]:
        async def page(_: web.Request) -> web.FileResponse:
            return web.FileResponse(FRAME / "index.html", headers=_POLICY)

        return [web.get("/discord/", page), web.static("/discord", FRAME)]

    def launch(self, identity: Identity) -> str:
        """Returns the path of a frame that opens the table as this player."""
        code = secrets.token_urlsafe()
        self._codes[code] = identity
        return f"/discord/?code={code}"

    async def identify(self, code: str, instance: str) -> Participant:
        if code not in self._codes:
            raise not_confirmed()
        return Participant(self._codes[code], access_token="simulated")
