"""Trades a link, or an Activity's code, for the token that a socket opens with."""

from aiohttp import web

from bot.hosting.connections import Allowance
from bot.hosting.workers import BusyError
from bot.play.account import sessions
from bot.web import limits
from bot.web.failures import explain
from bot.web.messages import Fields, Reply, RequestError, decode, encode
from bot.web.site import Site
from bot.words.catalogues import for_page, language_for
from bot.words.language import Language, _, speaking

_STATUSES = {"malformed": 400, "busy": 429, "failed": 500, "unavailable": 503}
_LONGEST_TAG = 35


class SignIns:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._links = Allowance(limits.LINKS_PER_SECOND, limits.LINKS_AT_ONCE)
        self._launches = Allowance(limits.LAUNCHES_PER_SECOND, limits.LAUNCHES_AT_ONCE)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/session", self._sign_in),
            web.get("/activity", self._describe_activity),
            web.get("/words", _words),
        ]

    async def _describe_activity(self, request: web.Request) -> web.Response:
        if activity := self._site.activity:
            return _json({"clientId": str(activity.client_id)})
        with speaking(_browser_language(request)):
            return _json(_no_activity().reply)

    async def _sign_in(self, request: web.Request) -> web.Response:
        with speaking(_browser_language(request)):
            return await self._trade(request)

    async def _trade(self, request: web.Request) -> web.Response:
        metrics = self._site.services.metrics
        try:
            proof = Fields(decode(await request.read()))
            reply = await (self._by_activity if proof.has("code") else self._by_link)(proof)
            await self._site.services.database.synced()
        except Exception as error:
            refusal = explain(error, self._site.services)
            return _json(refusal.reply, _STATUSES.get(refusal.code, 403))
        metrics.count("table_sign_ins")
        return _json(reply)

    async def _by_link(self, proof: Fields) -> Reply:
        link = proof.text("link")
        if not self._links.take():
            raise BusyError
        if signed_in := await sessions.follow_link(self._site.services, link):
            return _session(signed_in)
        raise RequestError(
            "link_spent",
            _("That link has been used, or is too old. Type /play in Discord for a new one."),
        )

    async def _by_activity(self, proof: Fields) -> Reply:
        code, instance = proof.text("code"), proof.text("instance")
        if not self._site.activity:
            raise _no_activity()
        if not self._launches.take():
            raise BusyError
        identity, access_token = await self._site.activity.identify(code, instance)
        signed_in = await sessions.enter_activity(self._site.services, identity)
        return {**_session(signed_in), "accessToken": access_token}


async def _words(request: web.Request) -> web.Response:
    """Only a page that could not sign in asks. The others get theirs with the welcome."""
    return _json(for_page(_browser_language(request)))


def _browser_language(request: web.Request) -> Language:
    first = request.headers.get("Accept-Language", "").partition(",")[0].partition(";")[0]
    return language_for(first.strip()[:_LONGEST_TAG])


def _session(signed_in: sessions.SignIn) -> Reply:
    return {"token": signed_in.token, "game": str(signed_in.game) if signed_in.game else None}


def _no_activity() -> RequestError:
    return RequestError(
        "no_activity", _("This bot is not set up to run inside Discord. Type /play for a link.")
    )


def _json(reply: Reply, status: int = 200) -> web.Response:
    return web.json_response(
        text=encode(reply), status=status, headers={"Cache-Control": "no-store"}
    )
