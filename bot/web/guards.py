"""Keeps other sites from using the table, and the page from using other sites."""

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.web.site import Site

# The default is not 'none', as Firefox before 132 judges a <use> of our own icons by it.
_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; frame-src 'none';"
    " worker-src 'none'; base-uri 'none'; form-action 'none'"
)


def guard(application: web.Application, site: Site) -> None:
    @web.middleware
    async def check_origin(request: web.Request, handler: Handler) -> web.StreamResponse:
        # Another site's name can be made to resolve to this machine.
        if site.sole_player and f"http://{request.host}" not in site.origins:
            raise web.HTTPForbidden(text="This table answers only at its own address.")
        only_reads = request.method in ("GET", "HEAD") and "Upgrade" not in request.headers
        if not only_reads and request.headers.get("Origin") not in site.origins:
            raise web.HTTPForbidden(text="This table answers only its own page.")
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
