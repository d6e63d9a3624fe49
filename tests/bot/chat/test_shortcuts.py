"""The stand-in splits a body itself, so here ours is given to a whole reader of forms."""

import json
from io import BytesIO

import aiohttp
import discord
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.chat.gateway.shortcuts import send_updates_whole
from bot.chat.parts.screen import Screen

PICTURES = {"one.jpg": bytes(range(256)) * 200, "two.jpg": b"\r\n--\r\n"}


async def test_an_update_arrives_as_the_library_would_have_sent_it(monkeypatch):
    forms, queries = [], []

    async def take(request):
        form = await request.post()
        body = json.loads(form["payload_json"])
        files = {name: (f.filename, f.file.read()) for name, f in form.items() if "[" in name}
        forms.append((request.path, body, files))
        queries.append(request.query_string)
        return web.Response(status=204)

    app = web.Application()
    app.router.add_post("/{path:.*}", take)
    async with Server(app) as server, aiohttp.ClientSession() as session:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}")
        library = async_context.get()
        send_updates_whole()
        ours = async_context.get()
        async_context.set(library)
        for adapter in (library, ours):
            params = interaction_message_response_params(
                type=discord.InteractionResponseType.message_update.value,
                view=Screen('Ада "10♧"\r\n').view(),
                attachments=[discord.File(BytesIO(data), name) for name, data in PICTURES.items()],
            )
            await adapter.create_interaction_response(5, "token", session=session, params=params)
    assert forms[0] == forms[1] and dict(forms[1][2].values()) == PICTURES
    assert queries == ["with_response=1", ""]
