"""Keeps other sites from using the table, and the page from using other sites."""

import logging

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.web.site import Site

# The default is not 'none', as Firefox before 132 judges a <use> of our own icons by it.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; frame-src 'none';"
    " worker-src 'none'; base-uri 'none'; form-action 'none'"
)


_OTHER_SCHEME = (
    "A page at %r was refused, because THREEPEAKS_WEB_URL is %s. If your proxy adds HTTPS, the"
    " setting has to start with https://, as the page does."
)
_OTHER_ORIGIN = (
    "A page at %r was refused, because THREEPEAKS_WEB_URL is at %s. If players come by that"
    " address, change the setting to it."
)
_NO_UPGRADE = (
    "A table's socket arrived with no Upgrade header, so your proxy is not passing WebSockets. In"
    " nginx, add: proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;"
    ' proxy_set_header Connection "upgrade";'
)

log = logging.getLogger(__name__)


def guard(application: web.Application, site: Site) -> None:
    told: set[str] = set()

    def tell_once(advice: str, *values: str) -> None:
        """Anyone can cause these, so nobody can fill the log with them."""
        if advice not in told and not site.sole_player:
            told.add(advice)
            log.warning(advice, *values)

    def explain_refusal(origin: str) -> None:
        address = origin.partition("://")[2]
        alike = [each for each in site.origins if each.partition("://")[2] == address]
        allowed = " or ".join(alike or sorted(site.origins))
        tell_once(_OTHER_SCHEME if alike else _OTHER_ORIGIN, origin[:200], allowed)

    @web.middleware
    async def check_origin(request: web.Request, handler: Handler) -> web.StreamResponse:
        # Another site's name can be made to resolve to this machine.
        if site.sole_player and f"http://{request.host}" not in site.origins:
            raise web.HTTPForbidden(text="This table answers only at its own address.")
        only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
        origin = request.headers.get("Origin")
        if not only_reads and origin not in site.origins:
            if origin:
                explain_refusal(origin)
            raise web.HTTPForbidden(text="This table answers only its own page.")
        if "Sec-WebSocket-Key" in request.headers and not web.WebSocketResponse().can_prepare(
            request
        ):
            tell_once(_NO_UPGRADE)
        return await handler(request)

    async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
        # Discord's phone apps frame an Activity from no origin that a policy could name. A page
        # with `frame_id` ignores the browser's session, so whoever else frames it gains nothing.
        framed = site.activity and "frame_id" in request.query
        policy = _POLICY if framed else f"{_POLICY}; frame-ancestors 'none'"
        response.headers.setdefault("Content-Security-Policy", policy)
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["Referrer-Policy"] = "same-origin"
        response.headers["Server"] = "threepeaks"

    application.middlewares.append(check_origin)
    application.on_response_prepare.append(add_headers)
