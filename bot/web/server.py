"""Puts the table's server together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

import aiohttp
from aiohttp import web
from yarl import URL

from bot.hosting.listening import listening
from bot.hosting.settings import Settings
from bot.hosting.tuning import allow_open_files
from bot.play.context import Services
from bot.web import limits
from bot.web.activity import DiscordActivity
from bot.web.discord_api import DiscordApi
from bot.web.feature import Feature
from bot.web.files import Files
from bot.web.guards import guard
from bot.web.membership import Membership
from bot.web.sign_in import SignIns
from bot.web.site import Site
from bot.web.sockets import Sockets

log = logging.getLogger(__name__)


async def build(site: Site) -> web.Application:
    files = await asyncio.to_thread(Files)
    sockets = Sockets(site)
    application = web.Application(client_max_size=limits.MESSAGE_BYTES)
    application.add_routes(
        [*files.routes(), *SignIns(site).routes(), web.get("/socket", sockets.serve)]
    )
    application.on_shutdown.append(sockets.close)
    site.services.on_sign_out.append(site.clients.sign_out)
    site.services.on_changes_missed.append(sockets.drop)
    guard(application, site)
    return application


@asynccontextmanager
async def live_table(
    services: Services, features: Sequence[Feature], settings: Settings, client_id: int
) -> AsyncIterator[None]:
    """Serves it, if the settings ask for one."""
    if not (settings.web_port and settings.web_url):
        yield
        return
    allow_open_files(2 * limits.SOCKETS)
    site = Site(services, features, {str(URL(settings.web_url).origin())})
    advice = "Change THREEPEAKS_WEB_HOST or THREEPEAKS_WEB_PORT."
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        api = DiscordApi(http, settings)
        site.is_member = Membership(api).is_member
        if settings.client_secret:
            site.activity = DiscordActivity(api, settings, client_id)
            site.origins.add(f"https://{client_id}.discordsays.com")
        async with listening(await build(site), settings.web_host, settings.web_port, advice):
            log.info("The live table is at %s", settings.web_url)
            yield
