"""Spares a press the work that discord.py would do on it for nothing.

Both shortcuts reach below the library's public names. The bot is the same without them, but slower.
"""

import secrets
from typing import Any, cast

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context
from yarl import URL

_READ_OF_A_MESSAGE = ("id", "channel_id", "type", "flags")
_CALLBACK = "/interactions/{webhook_id}/{webhook_token}/callback"
_UPDATE = f'{{"type":{discord.InteractionResponseType.message_update.value},'
_BOUNDARY = secrets.token_hex(16)
_FORM = f"multipart/form-data; boundary={_BOUNDARY}"
_UNTIMED = aiohttp.ClientTimeout()  # A request times its own replies.


def skip_pressed_components(client: discord.Client) -> None:
    """A press comes with its whole message, of which only the id and flags are ever read."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def parse_less(data: dict[str, Any]) -> None:
        if message := data.get("message"):
            bare = {name: message[name] for name in _READ_OF_A_MESSAGE if name in message}
            data = data | {"message": bare | {"content": ""}}
        parse(data)

    parsers["INTERACTION_CREATE"] = parse_less


def send_updates_whole() -> None:
    """For this task, and those that it starts."""
    async_context.set(_Adapter())  # type: ignore[no-untyped-call]


class _Adapter(AsyncWebhookAdapter):
    """Sends a press's new picture in one write, and never reads a message back."""

    async def create_interaction_response(
        self, interaction_id: int, token: str, *, params: MultipartParameters, **way: Any
    ) -> Any:
        if not (params.multipart and params.multipart[0]["value"].startswith(_UPDATE)):
            receipt = await super().create_interaction_response(
                interaction_id, token, params=params, **way
            )
            return {"interaction": receipt["interaction"]}
        session = _SessionWithBody(way.pop("session"), _body(params.multipart))
        route = Route("POST", _CALLBACK, webhook_id=interaction_id, webhook_token=token)
        await self.request(route, cast(aiohttp.ClientSession, session), **way)
        return {"interaction": {"id": interaction_id}}


class _SessionWithBody:
    """The library's `request`, with its retries and errors, has no way to take a finished body."""

    def __init__(self, session: aiohttp.ClientSession, body: bytes) -> None:
        self._session = session
        self._body = body

    def request(self, method: str, url: str, **options: Any) -> Any:
        options.update(data=aiohttp.BytesPayload(self._body, content_type=_FORM), timeout=_UNTIMED)
        return self._session.request(method, URL(url, encoded=True), **options)


def _body(parts: list[dict[str, Any]]) -> bytes:
    """File names are our own, so they need no escaping."""
    pieces = []
    for part in parts:
        head = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{part["name"]}"'
        if "filename" in part:
            head += f'; filename="{part["filename"]}"\r\nContent-Type: {part["content_type"]}'
            content = part["value"].read()
        else:
            head += "\r\nContent-Type: application/json"
            content = part["value"].encode()
        pieces += [head.encode(), b"\r\n\r\n", content, b"\r\n"]
    return b"".join([*pieces, f"--{_BOUNDARY}--\r\n".encode()])
