"""Runs the simulated clock, and shows what the bot does by itself, such as ending a race."""

import asyncio
from collections import OrderedDict
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

import simcord
from simcord.preview import Preview

TICK_SECONDS = 0.5
_REMEMBERED_PAGES = 50


async def catch_up(env: simcord.Env) -> None:
    await env.advance_time(max(0, (datetime.now(UTC) - env.now()).total_seconds()))


class Ticker:
    """simcord drops a press that arrives during a tick, or after any message has changed.

    So presses and ticks take turns, and a press stands if its own control is still the same.
    """

    def __init__(self, env: simcord.Env, preview: Preview) -> None:
        self._env = env
        self._preview = preview
        self._turn = asyncio.Lock()
        self._shown = len(env.http_requests)
        self._earlier: OrderedDict[tuple[str, object], Any] = OrderedDict()
        self._act = preview._action
        preview._action = self._act_in_turn  # type: ignore[method-assign]

    async def run(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._turn:
                await self._tick()

    async def _tick(self) -> None:
        await catch_up(self._env)
        if self._shown != len(self._env.http_requests):
            self._remember_pages()
            await self._preview.refresh()
            self._shown = len(self._env.http_requests)

    async def _act_in_turn(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            await self._tick()  # Or two presses in one tick would pass for a double tap.
            self._remember_pages()
            page, key = self._preview._get_page(context_id), body.get("control_key")
            seen = self._earlier.get((page.id, body.get("published_revision")))
            if seen is not None and _control(seen, key) == _control(page.snapshot["messages"], key):
                body = {**body, "published_revision": page.revision}
            result = await self._act(context_id, body)
            self._shown = len(self._env.http_requests)
        return result

    def _remember_pages(self) -> None:
        for page in self._preview._pages.values():
            self._earlier[page.id, page.revision] = page.snapshot.get("messages", {})
        while len(self._earlier) > _REMEMBERED_PAGES:
            self._earlier.popitem(last=False)


def _control(shown: object, key: object) -> object:
    """Returns the button or menu with that key, anywhere in what a page shows."""
    if isinstance(shown, dict):
        if key and shown.get("control_key") == key:
            return shown
        shown = list(shown.values())
    inside = (_control(each, key) for each in shown) if isinstance(shown, list) else ()
    return next(filter(None, inside), None)
