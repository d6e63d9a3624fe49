"""One page's socket: a greeting, and then requests, answered in the order they came.

The page opens with `{type: "hello", token}` and is pushed `{type: "welcome", ...}`. Then each
`{id, type, ...}` gets `{id, ...}` or `{id, error: {code, message}}`. A push has a type and no id.
"""

import asyncio
import time
from contextlib import ExitStack, suppress

from aiohttp import WSMsgType, web

from bot.hosting.connections import Allowance
from bot.play.account import sessions
from bot.play.account.sessions import Identity
from bot.play.shared import languages
from bot.web import limits
from bot.web.clients import Client, signed_out
from bot.web.failures import explain
from bot.web.feature import Pushes
from bot.web.messages import Fields, Reply, RequestError, decode
from bot.web.request import Request
from bot.web.site import Site
from bot.words.catalogues import for_page, language_for
from bot.words.language import Language, _, current, speaking

_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_PINGS = (WSMsgType.PING, WSMsgType.PONG)
_RESTARTING = 1012


class Sockets:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._open: dict[web.WebSocketResponse, asyncio.Transport] = {}
        self._pushes = [each.pushes(site.services) for each in site.features if each.pushes]
        site.services.metrics.table_sockets.set_function(lambda: len(self._open))

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if len(self._open) >= limits.SOCKETS or request.transport is None:
            self._site.services.metrics.count("table_refusals")
            raise web.HTTPServiceUnavailable(text="Too many tables are open.")
        socket = web.WebSocketResponse(
            timeout=1,
            heartbeat=limits.HEARTBEAT_SECONDS,
            autoping=False,  # Or it would answer any number of pings, unseen by our limits.
            max_msg_size=limits.MESSAGE_BYTES + 1,  # It refuses a message of this very size.
            compress=False,  # Its state would cost more memory than all else about a socket.
        )
        client = Client(socket, request.transport, self._site.services.database.synced)
        self._open[socket] = request.transport
        try:
            await socket.prepare(request)
            await _Conversation(self._site, self._pushes, socket, client).hold()
        finally:
            del self._open[socket]
        return socket

    def drop(self) -> None:
        """Each page connects again, signs in afresh and catches up."""
        for transport in self._open.values():
            transport.close()

    async def close(self, _: web.Application) -> None:
        prepared = [socket for socket in self._open if socket.prepared]
        await asyncio.gather(*(socket.close(code=_RESTARTING, drain=False) for socket in prepared))


class _Conversation:
    def __init__(
        self, site: Site, pushes: list[Pushes], socket: web.WebSocketResponse, client: Client
    ) -> None:
        self._pushes = pushes
        self._site = site
        self._socket = socket
        self._client = client
        self._metrics = site.services.metrics
        self._too_fast = 0
        self._pings = Allowance(limits.PINGS_PER_SECOND, limits.PINGS_AT_ONCE)
        self._language = current()

    async def hold(self) -> None:
        try:
            hello = await self._hello()
            self._language = language_for(hello.text("language") if hello.has("language") else None)
            await self._converse(hello)
        except Exception as error:
            with speaking(self._language):
                self._client.close(explain(error, self._site.services))
        if self._client.closing:
            await self._client.closing

    async def _hello(self) -> Fields:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                data = await self._receive()
        except TimeoutError:
            raise RequestError("no_hello", _("The page did not sign in in time.")) from None
        hello = Fields(decode(data or ""))
        hello.choice("type", ["hello"])
        return hello

    async def _receive(self) -> str | bytes | None:
        """Returns the next message, or None once the socket has ended."""
        while (message := await self._socket.receive()).type in _PINGS:
            if not self._pings.take():
                self._metrics.count("table_refusals")
                self._client.cut_off()
                return None
            if message.type is WSMsgType.PING:
                with suppress(ConnectionError):
                    await self._socket.pong(message.data)
        return message.data if message.type in _DATA else None

    async def _converse(self, hello: Fields) -> None:
        identity, checked = await self._identify(hello), time.monotonic()
        self._language = await self._language_of(identity)
        caller = identity.calling(self._site.services.clock.now())
        with (
            speaking(self._language),
            self._site.clients.opened(identity.player, self._client),
            ExitStack() as listening,
        ):
            for pushes in self._pushes:
                listening.enter_context(pushes.pushing(caller, self._client))
            await self._client.send(self._welcome(identity))
            for pushes in self._pushes:
                await pushes.catch_up(caller)
            while (data := await self._receive()) is not None:
                began = time.monotonic()
                if began - checked > limits.RECHECK_SECONDS:
                    identity, checked = await self._identify(hello), began
                # With another server it has another room, so the page has to connect again.
                if self._client.closing or identity.server != caller.server:
                    break
                await self._client.send(await self._answer(data, identity))
                self._metrics.table_answers.observe(time.monotonic() - began)

    async def _identify(self, hello: Fields) -> Identity:
        identity = self._site.sole_player
        if not identity and hello.has("token"):
            token = hello.text("token")
            identity = await sessions.identify(self._site.services, token, self._site.is_member)
        if not identity:
            raise signed_out()
        if not identity.language and hello.has("language"):
            return identity._replace(language=hello.text("language"))
        return identity

    async def _language_of(self, identity: Identity) -> Language:
        chosen = await languages.chosen(self._site.services, identity.player, afresh=True)
        return language_for(chosen, identity.language)

    def _welcome(self, identity: Identity) -> Reply:
        return {
            "type": "welcome",
            "name": identity.name,
            "language": identity.language,
            "words": for_page(self._language),
            "inServer": identity.server is not None,
            "alone": self._site.sole_player is not None,
            "now": self._site.services.clock.now(),
        }

    async def _answer(self, data: str | bytes, identity: Identity) -> Reply:
        site, number = self._site, None
        allowed = site.clients.allowance(identity.player).take()
        self._too_fast = 0 if allowed else self._too_fast + 1
        if self._too_fast > limits.REFUSALS_IN_A_ROW:
            raise _too_fast()
        try:
            request = Request(decode(data), site.services, site.features, identity)
            number = request.whole("id")
            if not allowed:
                raise _too_fast()
            with site.admitting():
                reply = await site.handlers[request.choice("type", site.handlers)](request)
        except Exception as error:
            reply = explain(error, self._site.services).reply
        return {**reply, "id": number}


def _too_fast() -> RequestError:
    return RequestError("too_fast", _("That was too fast. Wait a moment."))
