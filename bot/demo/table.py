"""The demo's live table, and the launching of it that simcord lacks."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from simcord.http.router import _ROUTES, RequestContext
from simcord.http.routes.interactions import interaction_callback

from bot import features
from bot.demo.activity import SimulatedActivity
from bot.hosting.listening import listening
from bot.hosting.settings import Settings
from bot.play.account.sessions import Identity
from bot.play.context import Services
from bot.web.server import build
from bot.web.site import Site

_REPLY, _LAUNCH = 4, 12
_PRIVATE = 1 << 6


@asynccontextmanager
async def serving_table(services: Services, settings: Settings) -> AsyncIterator[Settings]:
    """Gives the settings of a bot that has this table."""
    activity = SimulatedActivity()
    site = Site(services, features.WEB, activity=activity)
    application = await build(site)
    application.add_routes(activity.routes())
    async with listening(application, "127.0.0.1", 0, "Check this machine's network.") as port:
        url = f"http://127.0.0.1:{port}"
        site.origins.add(url)
        _answer_launches(activity, url)
        yield replace(settings, web_port=port, web_url=url, client_secret="simulated")


def _answer_launches(activity: SimulatedActivity, url: str) -> None:
    """Where Discord would open the Activity, the player gets a link to our frame."""

    def callback(context: RequestContext) -> Any:
        if context.body()["type"] == _LAUNCH:
            asked = context.backend.interactions[context.int_arg("interaction_id")]
            user = context.backend.users[asked.user_id]
            who = Identity(user.id, user.global_name or user.name, asked.guild_id, asked.channel_id)
            link = {
                "type": 2,
                "style": 5,
                "label": "Open the frame",
                "url": url + activity.launch(who),
            }
            message = {
                "content": "Discord would open the Activity here. The demo has a simulated frame.",
                "components": [{"type": 1, "components": [link]}],
                "flags": _PRIVATE,
            }
            context = replace(context, json={"type": _REPLY, "data": message})
        return interaction_callback(context)

    for routes in _ROUTES.values():
        routes[:] = [(path, callback if f is interaction_callback else f) for path, f in routes]
